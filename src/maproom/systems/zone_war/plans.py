"""Moves as they are planned, and the question that offers them."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from maproom.engine.decisions import Cautions, Go, Item, Move, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Ask, Prompt
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit, WarState

ATTACK = "attack"
"""The deed of a unit that has been sent into a battle which is not yet over."""


class Entry(NamedTuple):
    """A way into a zone."""

    attack: bool
    note: str = ""
    confirm: Cautions = ()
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

    def leave_out(self, units: Container[Unit]) -> None:
        legs = (leg.without(units) for leg in self.legs)
        self.legs[:] = [leg for leg in legs if leg.units]


Plans = dict[str, Plan]


def add_leg(plans: Plans, leg: Leg, entry: Entry) -> None:
    if leg.units:
        plan = plans.setdefault(leg.path[-1], Plan(entry, leg.path))
        plan.legs.append(leg._replace(deeds=(*leg.deeds, ATTACK)) if entry.attack else leg)
        if entry.attack and not plan.entry.attack:
            plan.entry = entry


def bound_for(plans: Plans, zone: str) -> list[Unit]:
    """The units that are so far planned to go there."""
    return plans[zone].units if zone in plans else []


def alike(units: Iterable[Unit]) -> list[list[Unit]]:
    """Units that move in the same way."""
    groups: dict[object, list[Unit]] = {}
    for unit in units:
        key = unit.nation, unit.kind, unit.left, unit.damage, unit.marks, unit.did, unit.lender
        groups.setdefault(key, []).append(unit)
    return list(groups.values())


def shift(state: WarState, leg: Leg) -> list[Unit]:
    """Move a leg's units, and return them as they arrive."""
    origin, to = leg.path[0], leg.path[-1]
    present = {unit.id: unit for unit in state.at(origin)}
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
    state.move(origin, to, arrived)
    return arrived


def stack_prompt(
    state: WarState,
    ask: Ask,
    ready: dict[str, list[Unit]],
    item_for: Callable[[str, str, list[Unit]], Item],
    planner: Callable[[str, list[Unit]], Plans],
    why_not: Callable[[Unit, str, str, int], RefusedError],
    carry_out: Callable[[Plan], object],
) -> Prompt:
    """Let a seat move some of the ready units of one zone by one of the planner's plans.

    `why_not` is given a unit that cannot go, the two zones, and how many like it can.
    """
    stacks = {zone: stack_up(units, state.at(zone)) for zone, units in ready.items() if units}
    sources: dict[str, tuple[Item, ...]] = {
        zone: tuple(item_for(zone, id, stack) for id, stack in here.items())
        for zone, here in stacks.items()
    }

    # A move mostly follows a look at its routes, and nothing changes while a prompt lives.
    latest: dict[object, Plans] = {}

    def plans_for(origin: str, pieces: Tally) -> Plans:
        if (key := (origin, *pieces.items())) not in latest:
            latest.clear()
            latest[key] = planner(origin, pick_up(stacks[origin], pieces))
        return latest[key]

    def routes(origin: str, pieces: Tally) -> dict[str, Route]:
        plans = plans_for(origin, pieces)
        found = {to: _route(state, origin, stacks[origin], pieces, p) for to, p in plans.items()}
        return {to: route for to, route in found.items() if route.pieces}

    def move(go: Go) -> None:
        here = stacks[go.origin]
        plan = plans_for(go.origin, go.pieces).get(go.to)
        going = _going(state, go.origin, here, plan) if plan else {}
        if item := next(iter(Counter(go.pieces) - Counter(going)), None):
            raise why_not(here[item][0], go.origin, go.to, going.get(item, 0))
        assert plan is not None
        carry_out(plan)

    return ask.move(Move(sources), routes, move)


def _going(state: WarState, origin: str, stacks: Stacks, plan: Plan) -> Tally:
    units = plan.units
    ships = {u.id for leg in plan.legs if len(leg.path) > 1 for u in leg.units}
    cargo = [unit for unit in state.at(origin) if unit.aboard in ships]
    return tally(stacks, [*units, *cargo])


def _route(state: WarState, origin: str, stacks: Stacks, pieces: Tally, plan: Plan) -> Route:
    going = Counter(pieces) & Counter(_going(state, origin, stacks, plan))
    entry = plan.entry
    return Route(plan.path, dict(going), entry.attack, plan.note or entry.note, entry.confirm)
