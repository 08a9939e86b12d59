"""Global War's answers to `zone_war.pilot.Pilot`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from maproom.bots.zone_war.pilot import Way
from maproom.games.global_war.movement import air, sea
from maproom.games.global_war.movement.land import plan_marches
from maproom.games.global_war.movement.legs import fence_for, moves_left
from maproom.games.global_war.movement.shipping import landing_way
from maproom.systems.zone_war.plans import Entry, Plans
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.bots.quick.global_war.mind import Mind


class GlobalWarPilot:
    def __init__(self, mind: Mind, nation: str) -> None:
        self._mind, self._nation = mind, nation
        self._fence = fence_for(mind.war, Unit(0, "infantry", nation))

    def ways(self, origin: str, unit: Unit) -> dict[str, Way]:
        war = self._mind.war
        plans: Plans = {}
        if war.realm(unit) == "air":
            air.plan_flights(war, origin, [unit], [], plans)
        else:
            plan = sea.plan_voyages if war.realm(unit) == "sea" else plan_marches
            plan(war, origin, [unit], plans)
        return {
            to: Way(each.path[-2:][0], each.entry.attack, each.legs[0].left if each.legs else 0)
            for to, each in plans.items()
        }

    def may_march(self, zone: str, target: str) -> bool:
        return not self._fence(zone, target)

    def voyages(self, zone: str, /, ship: Unit) -> Iterable[str]:
        war = self._mind.war
        return sea.voyages(war, ship, zone, moves_left(war, ship, zone))

    def is_blocked(self, zone: str, /, ship: Unit) -> bool:
        return self._mind.war.blocked(zone, ship.nation)

    def is_contested(self, zone: str, /, ship: Unit) -> bool:
        return sea.is_contested(self._mind.war, ship.nation, zone)

    def has_targets(self, zone: str, /) -> bool:
        return sea.has_targets(self._mind.war, self._nation, zone)

    def landing_seas(self, zone: str) -> tuple[str, ...]:
        war = self._mind.war
        reefs = war.data.reefs.get(zone, ())
        return tuple(s for s in war.map.coast[zone] if s not in reefs and self.may_march(s, zone))

    def may_assault(self, zone: str, /, shore: str, ship: Unit) -> bool:
        way = landing_way(self._mind.war, Unit(0, "infantry", ship.nation), zone, shore)
        return isinstance(way, Entry) and way.attack

    def airfields(self, origin: str, plane: Unit) -> list[str]:
        war = self._mind.war
        return [z for z in self._flights(origin, plane) if air.is_airfield(war, plane.nation, z)]

    def free_deck(self, origin: str, plane: Unit) -> str:
        war = self._mind.war
        reach = self._flights(origin, plane) if "carrier-borne" in war.type(plane).traits else ()
        decks = (s for s in reach if s in war.map.seas and s in war.state.units)
        return next((s for s in decks if air.deck_room(war, plane, s, [])), "")

    def is_absent(self, unit: Unit) -> bool:
        return self._mind.war.is_absent(unit)

    def _flights(self, origin: str, plane: Unit) -> Iterable[str]:
        war = self._mind.war
        return air.flights(war, plane, origin, moves_left(war, plane, origin))
