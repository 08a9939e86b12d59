"""Moves as they are planned, and carrying one out."""

from maproom.engine.errors import Bar
from maproom.games.global_war.hooks import Fence
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import (
    ATTACK,
    Leg,
    Plan,
    shift,
)
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.tracks import Track
from maproom.systems.zone_war.units import Unit


def is_combat_move(war: War) -> bool:
    return war.state.phase in (COMBAT_MOVEMENT, COMBAT)


def moves_left(war: War, unit: Unit, zone: str) -> int:
    if unit.left is not None:
        return unit.left
    moves = war.type(unit).move
    for rule in war.hooks.movement:
        moves = rule(war, unit, zone, moves)
    return moves


def fence_for(war: War, unit: Unit) -> Fence:
    """The first thing, of all that other rules put up, that stops it between two zones."""
    fences = [fence for rule in war.hooks.fence if (fence := rule(war, unit))]

    def first_bar(here: str, there: str) -> Bar | None:
        for fence in fences:
            if bar := fence(here, there):
                return bar
        return None

    return first_bar


def carry_out(war: War, plan: Plan) -> None:
    for leg in plan.legs:
        travel(war, leg)
    if plan.entry.on_enter:
        plan.entry.on_enter()
    logged: dict[tuple[str, Path], list[Leg]] = {}
    for leg in plan.legs:
        if not leg.quiet:
            logged.setdefault((leg.units[0].nation, (leg.path[0], leg.path[-1])), []).append(leg)
    consequences = len(war.events)
    for (nation, _), legs in logged.items():
        _log(war, nation, legs)
    # The move is told before all that it has brought about.
    war.events[:] = [*war.events[consequences:], *war.events[:consequences]]
    war.hooks.arrived.run(war, plan)


def travel(war: War, leg: Leg) -> None:
    arrived = shift(war.state, leg)
    if leg.uses:
        war.use(leg.uses, len(arrived))
    war.hooks.moved.run(war, leg._replace(units=arrived))


def _log(war: War, nation: str, legs: list[Leg]) -> None:
    first = legs[0]
    origin, to = war.place(first.path[0]), war.place(first.path[-1])
    units = war.describe(unit for leg in legs for unit in leg.units)
    attack = any(ATTACK in leg.deeds for leg in legs)
    if attack:
        text = f"attacks {to} with {units}" + (f" from {origin}" if origin != to else "")
    else:
        text = f"moves {units} from {origin} to {to}"
    war.state.tracks.append(Track(nation, first.path, attack))
    zone, path = first.path[-1], first.path
    war.log(
        f"{war.name(nation)} {text}.", first.rule, kind="move", nation=nation, zone=zone, path=path
    )
