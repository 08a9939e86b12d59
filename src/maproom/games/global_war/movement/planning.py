"""From the pieces that a player picks up to the moves that they can make."""

from collections.abc import Callable
from functools import partial

from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Ask, Prompt
from maproom.games.global_war.movement.air import plan_flights
from maproom.games.global_war.movement.land import plan_marches
from maproom.games.global_war.movement.legs import carry_out
from maproom.games.global_war.movement.refusals import why_not
from maproom.games.global_war.movement.sea import plan_voyages
from maproom.games.global_war.movement.shipping import plan_embarking, plan_landings
from maproom.games.global_war.show.pieces import item_for
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL, Plan, Plans, stack_prompt
from maproom.systems.zone_war.units import Unit

ORDINARY_MOVES = ("move", "pass-on")
Planner = Callable[[str, list[Unit]], Plans]


def plan_moves(war: War, origin: str, units: list[Unit]) -> Plans:
    """Every zone that some of these units can reach in this phase.

    A major and its minor each move by their own rights, and go together only in peace.
    """
    forces: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        forces.setdefault(war.relations.force(unit.nation), []).append(unit)
    plans: Plans = {}
    for force in forces.values():
        for to, plan in _plan_for_one_force(war, origin, force).items():
            if to not in plans:
                plans[to] = plan
            elif _is_plain(plan) and _is_plain(plans[to]):
                plans[to].legs += plan.legs
    return plans


def _is_plain(plan: Plan) -> bool:
    return plan.entry == PEACEFUL and not plan.note


def _plan_for_one_force(war: War, origin: str, units: list[Unit]) -> Plans:
    land, air, sea = ([u for u in units if war.realm(u) == r] for r in ("land", "air", "sea"))
    plans: Plans = {}
    if origin in war.map.seas:
        plan_voyages(war, origin, sea, plans)
        plan_landings(war, origin, land, plans)
        plan_flights(war, origin, air, [], plans)
    else:
        plan_marches(war, origin, land, plans)
        plan_embarking(war, origin, land, plans)
        plan_flights(war, origin, air, land, plans)
    war.hooks.plans.run(war, origin, units, plans)
    return plans


def move_prompt(
    war: War,
    ask: Ask,
    ready: dict[str, list[Unit]],
    planner: Planner,
    then: Callable[[Plan], object] | None = None,
) -> Prompt:
    """Let a seat move some of the ready units of one zone by one of the planner's plans."""

    def refusal(unit: Unit, origin: str, to: str, able: int) -> RefusedError:
        if ask.id in ORDINARY_MOVES or to not in war.map.in_play:
            return why_not(war, unit, origin, to, able).refusal()
        # A special order has rules of its own, which its hint tells.
        name = war.type(unit).name
        who = f"Only {war.count(unit.kind, able)} can" if able else f"Your {name} cannot"
        return RefusedError(f"{who} go to {war.place(to)} by this order. {ask.hint}", ask.rule)

    item, carry = partial(item_for, war), then or partial(carry_out, war)
    return stack_prompt(war.state, ask, ready, item, planner, refusal, carry)
