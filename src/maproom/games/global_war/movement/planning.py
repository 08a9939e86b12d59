"""From the pieces that a player picks up to the moves that they can make."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from maproom.engine.decisions import Go, Item, Move, Route, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.games.global_war.movement.air import plan_flights
from maproom.games.global_war.movement.land import plan_marches
from maproom.games.global_war.movement.legs import Plan, Plans, carry_out
from maproom.games.global_war.movement.refusals import why_not
from maproom.games.global_war.movement.sea import plan_voyages
from maproom.games.global_war.movement.shipping import plan_embarking, plan_landings
from maproom.games.global_war.show.pieces import item_for
from maproom.games.global_war.war import War
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

Planner = Callable[[str, list[Unit]], Plans]


def plan_moves(war: War, origin: str, units: list[Unit]) -> Plans:
    """Every zone that some of these units can reach in this phase."""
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
    for rule in war.hooks.plans:
        rule(war, origin, units, plans)
    return plans


def move_prompt(
    war: War,
    ask: Ask,
    ready: dict[str, list[Unit]],
    planner: Planner,
    then: Callable[[Plan], object] | None = None,
) -> Prompt:
    """Let a seat move some of the ready units of one zone by one of the planner's plans."""
    stacks = {zone: stack_up(units, war.state.at(zone)) for zone, units in ready.items() if units}
    sources: dict[str, tuple[Item, ...]] = {
        zone: tuple(item_for(war, zone, id, stack) for id, stack in here.items())
        for zone, here in stacks.items()
    }

    def routes(origin: str, pieces: Tally) -> dict[str, Route]:
        plans = planner(origin, pick_up(stacks[origin], pieces))
        found = {to: _route(war, origin, stacks[origin], pieces, p) for to, p in plans.items()}
        return {to: route for to, route in found.items() if route.pieces}

    def move(go: Go) -> None:
        here = stacks[go.origin]
        plan = planner(go.origin, pick_up(here, go.pieces)).get(go.to)
        going = _going(war, go.origin, here, plan) if plan else {}
        for item in Counter(go.pieces) - Counter(going):
            raise why_not(war, here[item][0], go.origin, go.to, going.get(item, 0)).refusal()
        assert plan is not None
        (then or partial(carry_out, war))(plan)

    return ask.move(Move(sources), routes, move)


def _going(war: War, origin: str, stacks: Stacks, plan: Plan) -> Tally:
    units = plan.units
    ships = {u.id for leg in plan.legs if len(leg.path) > 1 for u in leg.units}
    cargo = [unit for unit in war.state.at(origin) if unit.aboard in ships]
    return tally(stacks, [*units, *cargo])


def _route(war: War, origin: str, stacks: Stacks, pieces: Tally, plan: Plan) -> Route:
    going = Counter(pieces) & Counter(_going(war, origin, stacks, plan))
    entry = plan.entry
    return Route(plan.path, dict(going), entry.attack, plan.note or entry.note, entry.confirm)
