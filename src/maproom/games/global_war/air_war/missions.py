"""What special missions share: who is free for one, how far things are, and setting out."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial

from msgspec.structs import replace

from maproom.games.global_war.geography import Geography
from maproom.games.global_war.movement.legs import Entry, Leg, Plan
from maproom.games.global_war.movement.phase import is_ready
from maproom.games.global_war.state import COMBAT_MOVEMENT, Track
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path, distances
from maproom.systems.zone_war.units import Unit


@lru_cache(maxsize=8192)
def within(board: Geography, zone: str, reach: int) -> dict[str, int]:
    """The zones this near as the crow flies, nearest first."""
    return distances([zone], board.by_air, most=reach)


def may_give_orders(war: War, nation: str, phase: str = COMBAT_MOVEMENT) -> bool:
    """Nations that share a turn get one order between them, and only in wartime."""
    due = war.state.phase == phase and nation == war.leader
    return due and any(war.relations.enemies(mover) for mover in war.movers)


def kinds_that(war: War, test: Callable[..., object]) -> list[str]:
    return [name for name, kind in war.data.units.items() if test(kind)]


def ready_of(war: War, kinds: Collection[str]) -> dict[str, list[Unit]]:
    """The units of these kinds that can still be picked up."""
    movers, wanted = war.movers, frozenset(kinds)
    ready: dict[str, list[Unit]] = {}
    for zone, units in war.state.units.items():
        for unit in units:
            if unit.kind in wanted and unit.nation in movers and is_ready(war, zone, unit):
                ready.setdefault(zone, []).append(unit)
    return ready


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


def instead(unit: Unit, old: str, *new: str) -> Unit:
    """The unit with one deed exchanged for others."""
    return replace(unit, did=tuple(sorted({*unit.did, *new} - {old})))


def has_radar(war: War, unit: Unit) -> bool:
    return war.has(unit.nation, "radar")
