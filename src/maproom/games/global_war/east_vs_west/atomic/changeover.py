"""Setting the markers out, in place of Going Nuclear's if that has been played."""

from collections.abc import Collection

from msgspec.structs import replace

from maproom.games.global_war.east_vs_west.atomic.values import (
    PLANT,
    REACTOR,
    RESEARCH,
    URANIUM,
    add_bombs,
    is_early,
    values,
)
from maproom.games.global_war.east_vs_west.sequel import OPENED
from maproom.games.global_war.going_nuclear.industry import SET_UP, install
from maproom.games.global_war.going_nuclear.theatre import KINDS, installed
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import values as before
from maproom.systems.going_nuclear.programme import Programmes

RULES = Hooks()

SUCCESSORS = {before.RESEARCH: RESEARCH, before.PLANT: PLANT, before.REACTOR: REACTOR}


def _set_out(war: War, kinds: Collection[str]) -> None:
    for kind, zones in values(war).setup.items():
        for zone in zones:
            if kind in kinds and all(each.kind != kind for each in war.facilities(zone)):
                printed = war.data.zones.get(zone)
                install(war, zone, kind, printed.owner if printed else "")


@RULES.game_begins
def uranium_from_1936(war: War) -> None:
    if is_early(war):
        _set_out(war, [URANIUM])
        war.log("The race for the atomic bomb is open from the start.", "EVW-9.1.8", kind="news")


@RULES.milestone
def the_atomic_age(war: War, milestone: str) -> None:
    if milestone != OPENED or is_early(war):
        return
    if "going-nuclear" in war.game.setup.expansions:
        _carry_over(war)
    _set_out(war, [RESEARCH, PLANT, REACTOR, URANIUM])
    for nation, count in values(war).stock.get(war.game.scenario.id, {}).items():
        add_bombs(war, nation, count)


def _carry_over(war: War) -> None:
    state = war.state
    record = state.edit(Programmes)
    record.stages, record.points, record.stocks, record.lapsed = {}, {}, {}, True
    for zone, old in installed(war, KINDS):
        built = old.builder != SET_UP and old.kind in SUCCESSORS
        war.refit(zone, old, replace(old, kind=SUCCESSORS[old.kind]) if built else None)
    state.works[:] = [work for work in state.works if work.kind not in KINDS]
    for zone, unit in state.units_of(*war.powers):
        if unit.kind == before.BOMB:
            state.remove(zone, [unit])
            add_bombs(war, unit.nation, 1)
    for nation, tray in state.tray.items():
        add_bombs(war, nation, tray.pop(before.BOMB, 0))
        for product in [each for each in tray if each.rpartition(":")[2] in KINDS]:
            del tray[product]
    text = (
        "East vs West's atomic rules take over. Bombs, radiation and what has been built are kept; "
        "stocks and research stages lapse, and the starting markers are exchanged."
    )
    war.log(text, "EVW-9.1", kind="news")
