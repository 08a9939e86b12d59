"""Axis & Allies' answers to `zone_war.pilot.Pilot`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from maproom.bots.zone_war.pilot import Way
from maproom.games.axis_allies.movement import air, frontiers, sea
from maproom.games.axis_allies.movement.decks import spare_room
from maproom.games.axis_allies.movement.land import plan_marches
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.bots.quick.axis_allies.mind import Mind


class AxisAlliesPilot:
    def __init__(self, mind: Mind, nation: str) -> None:
        self._mind, self._nation = mind, nation

    def ways(self, origin: str, unit: Unit) -> dict[str, Way]:
        war = self._mind.war
        plans: Plans = {}
        planners = {"land": plan_marches, "air": air.plan_flights, "sea": sea.plan_voyages}
        planners[war.domain(unit)](war, origin, [unit], plans)
        ways = {
            to: Way(plan.path[-2:][0], plan.entry.attack, plan.legs[0].left)
            for to, plan in plans.items()
        }
        if war.domain(unit) == "air" and war.is_sea(origin):
            # It is planned for only where it could fly back to its carrier, or on to land.
            moves = frontiers.moves_left(war, unit, origin)
            return {
                to: way
                for to, way in ways.items()
                if 2 * way.left >= moves or air.reaches_land(war, unit.nation, to, way.left)
            }
        return ways

    def may_march(self, zone: str, target: str) -> bool:
        war = self._mind.war
        closed = war.map.zones[target].impassable
        return not closed and not frontiers.out_of_bounds(war, self._nation, target)

    def voyages(self, zone: str, /, ship: Unit) -> Iterable[str]:
        war = self._mind.war
        return sea.voyages(war, ship, zone, combat=frontiers.is_combat_move(war))

    def is_blocked(self, zone: str, /, ship: Unit) -> bool:
        return bool(sea.blockers(self._mind.war, ship.nation, zone))

    def is_contested(self, zone: str, /, ship: Unit) -> bool:
        return any("attack" in unit.did for unit in self._mind.war.own(zone))

    def has_targets(self, zone: str, /) -> bool:
        return bool(sea.enemy_ships(self._mind.war, self._nation, zone))

    def landing_seas(self, zone: str) -> tuple[str, ...]:
        return self._mind.map.coast[zone]

    def may_assault(self, zone: str, /, shore: str, ship: Unit) -> bool:
        return not frontiers.attack_bar(self._mind.war, ship.nation, shore)

    def airfields(self, origin: str, plane: Unit) -> list[str]:
        war = self._mind.war
        reach = self._flights(origin, plane)
        return [zone for zone in reach if frontiers.is_airfield(war, plane.nation, zone)]

    def free_deck(self, origin: str, plane: Unit) -> str:
        war = self._mind.war
        size = war.kind(plane).deck_size
        seas = (z for z in self._flights(origin, plane) if war.is_sea(z)) if size else ()
        own = (zone for zone in seas if any(war.kind(ship).deck for ship in war.own(zone)))
        return next((zone for zone in own if spare_room(war, plane.nation, zone) >= size), "")

    def is_absent(self, unit: Unit) -> bool:
        return bool(unit.aboard)

    def _flights(self, origin: str, plane: Unit) -> Iterable[str]:
        war = self._mind.war
        return air.flights(war, plane.nation, origin, frontiers.moves_left(war, plane, origin))
