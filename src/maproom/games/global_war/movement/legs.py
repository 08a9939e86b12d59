"""Moves as they are planned, and carrying one out."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from maproom.games.global_war.hooks import Bar, Fence
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT, Track
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit


class Entry(NamedTuple):
    """A way into a zone."""

    attack: bool
    note: str = ""
    confirm: str = ""
    on_enter: Callable[[], object] | None = None
    """Called once, after the units have arrived."""


PEACEFUL = Entry(False)
HOSTILE = Entry(True)


class Leg(NamedTuple):
    """Units that go one way together."""

    units: list[Unit]
    path: Path
    left: int
    """The movement that they will have left."""
    rule: str
    deeds: tuple[str, ...] = ()
    aboard: tuple[int, ...] = ()
    """The carrier of each unit at the end; 0 or none given puts it ashore."""
    uses: str = ""
    """An allowance of which each unit spends one."""
    quiet: bool = False
    """Part of a longer move, with no line of its own in the log."""

    def without(self, units: Container[Unit]) -> "Leg":
        places = [place for place, unit in enumerate(self.units) if unit not in units]
        aboard = tuple(self.aboard[place] for place in places) if self.aboard else ()
        return self._replace(units=[self.units[place] for place in places], aboard=aboard)


@dataclass(slots=True)
class Plan:
    """All that happens if the player picks one destination."""

    entry: Entry
    path: Path
    legs: list[Leg] = field(default_factory=list)
    note: str = ""

    @property
    def units(self) -> list[Unit]:
        return [unit for leg in self.legs for unit in leg.units]


Plans = dict[str, Plan]


def add_leg(plans: Plans, leg: Leg, entry: Entry) -> None:
    if leg.units:
        plan = plans.setdefault(leg.path[-1], Plan(entry, leg.path))
        plan.legs.append(leg._replace(deeds=(*leg.deeds, "attack")) if entry.attack else leg)
        if entry.attack and not plan.entry.attack:
            plan.entry = entry


def is_combat_move(war: War) -> bool:
    return war.state.phase in (COMBAT_MOVEMENT, COMBAT)


def alike(units: Iterable[Unit]) -> list[list[Unit]]:
    """Units that move in the same way."""
    groups: dict[object, list[Unit]] = {}
    for unit in units:
        key = unit.nation, unit.kind, unit.left, unit.damage, unit.marks, unit.did, unit.lender
        groups.setdefault(key, []).append(unit)
    return list(groups.values())


def moves_left(war: War, unit: Unit, zone: str) -> int:
    if unit.left is not None:
        return unit.left
    moves = war.type(unit).move
    for rule in war.hooks.movement:
        moves = rule(war, unit, zone, moves)
    return moves


def fence_for(war: War, unit: Unit) -> Fence:
    fences = [fence for rule in war.hooks.fence if (fence := rule(war, unit))]

    def first_bar(here: str, there: str) -> Bar | None:
        return next(filter(None, (fence(here, there) for fence in fences)), None)

    return first_bar if fences else _unfenced


def _unfenced(here: str, there: str) -> Bar | None:
    return None


def carry_out(war: War, plan: Plan) -> None:
    for leg in plan.legs:
        travel(war, leg)
    if plan.entry.on_enter:
        plan.entry.on_enter()
    logged: dict[tuple[str, Path], list[Leg]] = {}
    for leg in plan.legs:
        if not leg.quiet:
            logged.setdefault((leg.units[0].nation, (leg.path[0], leg.path[-1])), []).append(leg)
    moves = len(war.events)
    for (nation, _), legs in logged.items():
        _log(war, nation, legs)
    war.events[:] = [*war.events[moves:], *war.events[:moves]]
    for rule in war.hooks.arrived:
        rule(war, plan)


def travel(war: War, leg: Leg) -> None:
    origin, to = leg.path[0], leg.path[-1]
    present = {unit.id: unit for unit in war.state.at(origin)}
    carriers = leg.aboard or (0,) * len(leg.units)
    arrived = [
        replace(
            unit.having(*leg.deeds),
            left=leg.left,
            aboard=carrier,
            start=unit.start or origin,
            came_from=leg.path[-2] if len(leg.path) > 1 else unit.came_from,
        )
        for unit, carrier in zip((present[u.id] for u in leg.units), carriers, strict=True)
    ]
    war.state.move(origin, to, arrived)
    if leg.uses:
        war.use(leg.uses, len(arrived))
    for rule in war.hooks.moved:
        rule(war, leg._replace(units=arrived))


def _log(war: War, nation: str, legs: list[Leg]) -> None:
    first = legs[0]
    origin, to = war.place(first.path[0]), war.place(first.path[-1])
    units = war.describe(unit for leg in legs for unit in leg.units)
    attack = any("attack" in leg.deeds for leg in legs)
    if attack:
        text = f"attacks {to} with {units}" + (f" from {origin}" if origin != to else "")
    else:
        text = f"moves {units} from {origin} to {to}"
    war.state.tracks.append(Track(nation, first.path, attack))
    zone, path = first.path[-1], first.path
    war.log(
        f"{war.name(nation)} {text}.", first.rule, kind="move", nation=nation, zone=zone, path=path
    )
