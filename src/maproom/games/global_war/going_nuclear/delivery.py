"""Moving a bomb, and flying it to its target."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.air_war.raids import Payload
from maproom.games.global_war.going_nuclear.sorties import ARMED, ORDER, Sorties, bombs_bound_for
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.movement.missions import may_give_orders
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import blast, programme
from maproom.systems.going_nuclear.theatre import theatre_of
from maproom.systems.going_nuclear.values import BOMB
from maproom.systems.zone_war.plans import Leg, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

HINT = (
    "Pick a strategic bomber that stands with a bomb, and any escort. It must survive to drop it."
)


@RULES.stays
def bombs_make_no_combat_move(war: War, unit: Unit) -> bool:
    return unit.kind == BOMB and war.state.phase != NON_COMBAT_MOVEMENT


@RULES.plans
def bombs_go_by_air(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """Trains and ships take a bomb as they take any gun."""
    bombs = [unit for unit in units if unit.kind == BOMB and unit.left is None and not unit.aboard]
    if not bombs:
        return
    for to, plan in plans.items():
        for flight in [leg for leg in plan.legs if leg.rule == "GW-move-air"]:
            plane, waiting = flight.units[0], [bomb for bomb in bombs if bomb not in plan.units]
            able = war.type(plane).traits & {"strategic", "ferry"} and plane.left is None
            if able and waiting and to not in war.map.seas:
                plan.legs[plan.legs.index(flight)] = flight._replace(left=0)
                plan.legs.append(Leg(waiting[: len(flight.units)], flight.path, 0, "GN-2.5b"))


def _is_ground_force(war: War, unit: Unit) -> bool:
    return war.realm(unit) == "land" and "partisan" not in unit.kind


def target_bar(war: War, nation: str, zone: str) -> Bar | None:
    side = war.relations.side
    troops = any(
        _is_ground_force(war, unit) and side(unit.nation) == side(nation)
        for unit in war.state.at(zone)
    )
    return blast.target_bar(theatre_of(war), nation, zone, troops=troops)


@RULES.fence
def troops_keep_out(war: War, unit: Unit) -> Fence | None:
    if not war.used(ORDER) or war.state.phase != COMBAT_MOVEMENT:
        return None
    if not _is_ground_force(war, unit) or programme.has_lapsed(theatre_of(war)):
        return None

    def fence(here: str, there: str) -> Bar | None:
        reason = f"Your atomic bomb is to fall on {war.place(there)}."
        return Bar(reason, "GN-3.1b") if bombs_bound_for(war, there) else None

    return fence


@RULES.orders
def order_a_strike(war: War, nation: str) -> Iterable[Prompt]:
    if not may_give_orders(war, nation) or not (bombs := theatre_of(war).bombs(nation)):
        return ()
    draw, bar = partial(_load, war, nation), partial(target_bar, war, nation)
    return Sorties(war, nation, "GN-3.1a", HINT, bombs.__getitem__, draw, bar).prompts()


def _load(war: War, nation: str, zone: str, count: int) -> None:
    force = war.relations.force(nation)
    bombs = [unit for unit in war.state.at(zone) if unit.kind == BOMB and unit.nation in force]
    war.state.remove(zone, bombs[:count])


@RULES.payloads
def a_bomb_that_must_get_through(war: War, unit: Unit) -> Payload | None:
    if ARMED not in unit.did or programme.has_lapsed(theatre_of(war)):
        return None
    intercepted = theatre_of(war).values.intercepted
    return Payload(lambda zone, bomber: blast.Detonate(zone, bomber.nation), "flak", intercepted)
