"""From the pieces that a player picks up to the moves that they can make."""

from collections.abc import Callable
from functools import partial

from maproom.engine.errors import Bar, RefusedError
from maproom.engine.prompts import Ask, Prompt
from maproom.games.axis_allies.deeds import DONE, MISSION, bound_for
from maproom.games.axis_allies.movement.air import plan_flights
from maproom.games.axis_allies.movement.decks import keep_landable
from maproom.games.axis_allies.movement.frontiers import is_combat_move
from maproom.games.axis_allies.movement.land import can_blitz_through, plan_marches
from maproom.games.axis_allies.movement.refusals import why_not
from maproom.games.axis_allies.movement.sea import plan_voyages
from maproom.games.axis_allies.movement.shipping import plan_embarking, plan_landings
from maproom.games.axis_allies.movement.travel import carry_out
from maproom.games.axis_allies.show.pieces import item_for
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import ATTACK, Plans, stack_prompt
from maproom.systems.zone_war.units import Unit


def plan_moves(war: War, origin: str, units: list[Unit]) -> Plans:
    """Every zone that some of these units can reach in this phase."""
    land, air, sea = ([u for u in units if war.domain(u) == d] for d in ("land", "air", "sea"))
    plans: Plans = {}
    if war.is_sea(origin):
        plan_voyages(war, origin, sea, plans)
        plan_landings(war, origin, land, plans)
    else:
        plan_marches(war, origin, land, plans)
        plan_embarking(war, origin, land, plans)
    plan_flights(war, origin, air, plans)
    war.hooks.plans.run(war, origin, units, plans)
    keep_landable(war, units, plans)
    return plans


def ready_units(war: War) -> dict[str, list[Unit]]:
    """The units that can still be picked up in this phase."""
    ready: dict[str, list[Unit]] = {}
    for zone, unit in war.state.units_of(war.active):
        if is_ready(war, zone, unit):
            ready.setdefault(zone, []).append(unit)
    return ready


def is_ready(war: War, zone: str, unit: Unit) -> bool:
    kind = war.kind(unit)
    if not (kind.move or kind.size) or DONE in unit.did or (unit.did and bound_for(unit)):
        return False
    if unit.aboard:
        return kind.domain == "land" and not (kind.captured and is_combat_move(war))
    if is_combat_move(war):
        if kind.noncombat_only or MISSION in unit.did:
            return False
        if ATTACK in unit.did:
            rolls_on = kind.blitz or kind.blitz_with
            return bool(rolls_on and unit.left and can_blitz_through(war, unit.nation, zone))
    return unit.left != 0


def move_prompt(
    war: War,
    ask: Ask,
    ready: dict[str, list[Unit]],
    planner: Callable[[str, list[Unit]], Plans],
    bar: Callable[[Unit, str, str], Bar] | None = None,
) -> Prompt:
    def refusal(unit: Unit, origin: str, to: str, able: int) -> RefusedError:
        special = bar if to in war.map.zones else None
        found = special(unit, origin, to) if special else why_not(war, unit, origin, to)
        some = f"Only {war.count(unit.kind, able)} can go. " if able else ""
        return RefusedError(some + found.reason, found.rule)

    item = partial(item_for, war)
    return stack_prompt(war.state, ask, ready, item, planner, refusal, partial(carry_out, war))
