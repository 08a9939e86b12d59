"""What special missions share: who is free for one, how far things are, and setting out."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from maproom.games.global_war.geography import within
from maproom.games.global_war.movement.air import landable
from maproom.games.global_war.movement.phase import is_ready
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.tables import UnitType
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry, Leg, Plan
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.tracks import Track
from maproom.systems.zone_war.units import Unit

Ready = dict[str, list[Unit]]
"""The units that can be picked up in each zone."""


def may_give_orders(war: War, nation: str, phase: str = COMBAT_MOVEMENT) -> bool:
    """Nations that share a turn get one order between them, and only in wartime."""
    due = war.state.phase == phase and nation == war.leader
    return due and any(war.relations.enemies(mover) for mover in war.movers)


def kinds_that(war: War, test: Callable[[UnitType], object]) -> list[str]:
    return [name for name, kind in war.data.units.items() if test(kind)]


def free_for_missions(war: War, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if not war.hooks.no_missions.first(war, unit)]


def ready_of(war: War, kinds: Collection[str], *, mission: bool = True) -> Ready:
    """The units of these kinds that can still be picked up, for a mission unless told otherwise."""
    movers, wanted = war.movers, frozenset(kinds)
    ready: Ready = {}
    for zone, units in war.state.units.items():
        for unit in units:
            if unit.kind in wanted and unit.nation in movers and is_ready(war, zone, unit):
                ready.setdefault(zone, []).append(unit)
    return keep_if(ready, lambda _, unit: free_for_missions(war, [unit])) if mission else ready


def keep_if(ready: Ready, test: Callable[[str, Unit], object]) -> Ready:
    """Those of the ready units that pass a test, which is given each with its zone."""
    kept = {zone: [unit for unit in units if test(zone, unit)] for zone, units in ready.items()}
    return {zone: units for zone, units in kept.items() if units}


def has_in_range(war: War, zone: str, plane: Unit, test: Callable[[str], object]) -> bool:
    """A quick guess, which errs towards yes, at whether it could reach such a zone and return."""
    return any(map(test, within(war.map, zone, war.type(plane).move)))


def join_flight(war: War, flights: dict[str, list[Leg]], leg: Leg) -> None:
    """Add as many of a leg's aircraft as could land afterwards, along with those already going."""
    to = leg.path[-1]
    going = [plane for each in flights.get(to, ()) for plane in each.units]
    if planes := landable(war, leg.units, leg, going):
        flights.setdefault(to, []).append(leg._replace(units=planes))


def mission(
    war: War, path: Path, legs: list[Leg], note: str, deed: str, *, attack: bool = True
) -> Plan:
    """A plan that starts no battle. The log reads "NATION sends UNITS `deed` ZONE"."""
    quiet = [leg._replace(quiet=True) for leg in legs if leg.units]
    announce = partial(_announce, war, path, quiet, deed, attack)
    return Plan(Entry(attack, note, on_enter=announce), path, quiet)


def _announce(war: War, path: Path, legs: list[Leg], deed: str, attack: bool) -> None:
    nation, to = legs[0].units[0].nation, path[-1]
    units = war.describe(unit for leg in legs for unit in leg.units)
    war.state.tracks.append(Track(nation, path, attack))
    text = f"{war.name(nation)} sends {units} {deed} {war.place(to)}."
    war.log(text, legs[0].rule, kind="move", nation=nation, zone=to, path=path)


def doing(war: War, zone: str, deed: str) -> list[Unit]:
    return [unit for unit in war.state.at(zone) if deed in unit.did]


def has_radar(war: War, unit: Unit) -> bool:
    return war.has(unit.nation, "radar")
