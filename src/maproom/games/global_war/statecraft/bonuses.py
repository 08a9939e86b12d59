"""Bonus income."""

from collections.abc import Iterable

from maproom.engine.state import Record
from maproom.games.global_war.geography import waters_off
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.tables import Count
from maproom.games.global_war.war import War

RULES = Hooks()
bonuses = RULES.table("bonuses", dict[str, Count])

AUSTRALIAN_WATERS = 2
IRAN = ("azerbaijan", "northern-iran", "southern-iran")


class Embargo(Record, tag="gw.embargo"):
    turns: int = 0
    """The turns in which Japan has attacked in China."""


@RULES.income
def wartime_bonuses(war: War, nation: str) -> Iterable[Income]:
    if war.relations.fights_a_major(nation):
        for name, source, times in _conditions(war, nation):
            if times:
                yield Income(source, bonuses(war)[name] * times, "GW-bonuses")


def _conditions(war: War, nation: str) -> Iterable[tuple[str, str, int]]:
    side = war.relations.side

    def allied(zone: str) -> bool:
        return side(war.owner(zone)) == "allies"

    if nation == "germany":
        oil = war.owns(nation, "central-romania") and war.owner("bessarabia") != "ussr"
        yield "romanian-oil", "Romanian oil", oil
    elif nation == "fec":
        yield "suez-route", "Aden and Lower Egypt", allied("aden") and allied("lower-egypt")
    elif nation == "anzac":
        waters = waters_off(war.map, tuple(war.map.group("australia")), AUSTRALIAN_WATERS)
        yield "safe-australia", "No enemy warship near Australia", _are_clear(war, nation, waters)
    elif nation == "britain":
        yield "suez-canal", "The Suez Canal", war.owns(nation, "lower-egypt")
        yield "persian-oil", "Persian oil", all(side(war.owner(z)) in ("", "allies") for z in IRAN)
    elif nation == "ussr":
        arctic = [
            s for line in war.data.convoys.values() if line.nation == nation for s in line.seas
        ]
        clear = war.owns(nation, "kola") and _are_clear(war, nation, arctic)
        yield "arctic-convoys", "Arctic convoys", clear
        german = [z for z in war.state.zones_of(nation) if war.data.zones[z].owner == "germany"]
        whole = bool(german) and war.owns(nation, *war.map.home(nation))
        yield "german-zone", "German land", len(german) * whole


def _are_clear(war: War, nation: str, seas: Iterable[str]) -> bool:
    hostile = (unit for sea in seas for unit in war.hostile(sea, nation))
    return not any(war.type(unit).group in ("ship", "submarine") for unit in hostile)


@RULES.income
def american_trade(war: War, nation: str) -> Iterable[Income]:
    if nation == "japan" and war.data.setup.date == 1 and not war.relations.at_war(nation, "usa"):
        full = bonuses(war)["american-trade"]
        if (left := full - war.state.read(Embargo).turns) > 0:
            yield Income("American trade", left, "GW-bonuses")


@RULES.at_end_of(COMBAT_MOVEMENT)
def embargo_tightens(war: War) -> None:
    if war.leader == "japan":
        china = war.map.group("china")
        if any(track.attack and track.path[-1] in china for track in war.state.tracks):
            war.state.edit(Embargo).turns += 1
