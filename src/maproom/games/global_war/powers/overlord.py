"""Overlord: once in a game, British forces join an American landing."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.calendar import january
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.marks import LANDING
from maproom.games.global_war.powers.once import is_in_force, is_spent, spend
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

LENT = "overlord"
"""The mark of a British unit that serves the USA this turn."""
ONE_LANDING = Bar("They are lent for one landing on a German Atlantic coast.", "GW-overlord")


def _beaches(war: War) -> list[str]:
    atlantic = (z for z in war.state.zones_of("germany") if war.data.zones[z].region == "europe")
    return [zone for zone in atlantic if any(sea.startswith("a") for sea in war.map.coast[zone])]


def _lendable(war: War, zone: str) -> list[tuple[str, Unit]]:
    """The Commonwealth's units in a zone and its seas."""
    commonwealth = war.relations.force("britain")
    places = (zone, *war.map.coast[zone])
    units = ((place, unit) for place in places for unit in war.state.at(place))
    return [(p, u) for p, u in units if u.nation in commonwealth and not u.marks and not u.lender]


@RULES.orders
def overlord(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "usa" or war.state.phase != COMBAT_MOVEMENT or war.state.date < january(1943):
        return
    relations = war.relations
    if is_spent(war, "overlord") or not relations.at_war(nation, "germany"):
        return
    if "britain" not in relations.friends(nation) or not _beaches(war):
        return
    options = [
        Option(zone, f"From {war.place(zone)}", war.describe(unit for _, unit in units), zone)
        for zone in war.map.home("britain")
        if war.owns("britain", zone) and (units := _lendable(war, zone))
    ]
    if options:
        hint = "Its units there and offshore join one landing on a German Atlantic coast."
        ask = war.ask(nation, "overlord", "Overlord, once in the game", "GW-overlord", hint)
        yield ask.choose(options, partial(_lend, war))


def _lend(war: War, zone: str) -> None:
    spend(war, "usa", "overlord", f"Overlord: the forces in {war.place(zone)} join the Americans.")
    for place, unit in _lendable(war, zone):
        war.state.change(place, [unit], nation="usa", lender=unit.nation, marks=(LENT,))


@RULES.fence
def overlord_has_one_target(war: War, unit: Unit) -> Fence | None:
    if LENT not in unit.marks or war.realm(unit) != "land":
        return None
    landed = [z for z, u in war.state.units_of("usa") if LENT in u.marks and LANDING in u.did]
    beaches = landed[:1] or _beaches(war)
    return lambda here, there: None if there in war.map.seas or there in beaches else ONE_LANDING


@RULES.plans
def lent_ships_and_aircraft_serve_the_landing(
    war: War, origin: str, units: list[Unit], plans: Plans
) -> None:
    if lent := [unit for unit in units if LENT in unit.marks]:
        front = _front(war)
        for to, plan in list(plans.items()):
            if plan.entry.attack and to not in front and any(u in lent for u in plan.units):
                del plans[to]


@RULES.no_missions
def is_lent_for_overlord(war: War, unit: Unit) -> bool:
    return LENT in unit.marks


@RULES.refusal
def lent_for_the_landing_alone(war: War, unit: Unit, origin: str, to: str) -> Bar | None:
    hostile = war.hostile(to, "usa") or war.relations.at_war("usa", war.owner(to))
    strays = LENT in unit.marks and hostile and to not in _front(war)
    return ONE_LANDING if strays else None


def _front(war: War) -> set[str]:
    return {place for zone in _beaches(war) for place in (zone, *war.map.coast[zone])}


@RULES.turn_ends
def lent_units_go_back(war: War) -> None:
    if is_in_force(war, "overlord"):
        for zone, unit in war.state.units_of("usa"):
            if LENT in unit.marks:
                war.state.change(zone, [unit], nation=unit.lender, lender="", marks=())
