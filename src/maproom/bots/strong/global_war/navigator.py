"""Where the planner may send units: what the rules allow, less what it could not foresee."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from maproom.bots.quick.global_war.pilot import GlobalWarPilot
from maproom.bots.strong.global_war.navy import PACIFIC, fleet_goal
from maproom.bots.zone_war.pilot import Way
from maproom.games.global_war.logistics import rail
from maproom.games.global_war.movement.land import crossing_bar, ways_in
from maproom.games.global_war.statecraft.monroe import security_zone
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL
from maproom.systems.zone_war.units import Unit


class Navigator(GlobalWarPilot):
    def ways(self, origin: str, unit: Unit) -> dict[str, Way]:
        """Narrow crossings take only a few, so out of combat the planner has them as rides."""
        ways, war = super().ways(origin, unit), self._mind.war
        if war.realm(unit) == "land":
            narrows = war.map.crossings[origin]
            return {to: way for to, way in ways.items() if to not in narrows or way.attack}
        if war.realm(unit) == "air":
            return ways
        return {sea: way for sea, way in ways.items() if self._is_open(origin, sea, unit)}

    def voyages(self, zone: str, /, ship: Unit) -> Iterable[str]:
        return [sea for sea in super().voyages(zone, ship) if self._is_open(zone, sea, ship)]

    def _is_open(self, origin: str, sea: str, ship: Unit) -> bool:
        """A ship that is where it should not be may go anywhere."""
        return self._suits(sea, ship) or not self._suits(origin, ship)

    def _suits(self, sea: str, ship: Unit) -> bool:
        counted = self._counts_ships and "capital" in self._mind.war.type(ship).traits
        return sea in self._waters and (sea.startswith(PACIFIC) or not counted)

    @cached_property
    def _counts_ships(self) -> bool:
        return fleet_goal(self._mind.war, self._nation) is not None

    @cached_property
    def _waters(self) -> set[str]:
        """In peace its fleets stay in supply, and the Axis gives the USA no cause for war."""
        war, nation = self._mind.war, self._nation
        relations, seas = war.relations, set(war.map.seas)
        if nation in relations.majors and not relations.fights_a_major(nation):
            seas.intersection_update(war.state.supplied)
        if relations.side(nation) == "axis" and not relations.at_war(nation, "usa"):
            seas.difference_update(security_zone(war))
        return seas

    def may_assault(self, zone: str, /, shore: str, ship: Unit) -> bool:
        """Not past the warships of a neutral that the landing would turn into an enemy."""
        war = self._mind.war
        owner = war.owner(shore)
        guards = (
            u for u in war.state.at(zone) if u.nation == owner and war.type(u).group == "ship"
        )
        if not war.relations.at_war(ship.nation, owner) and any(guards):
            return False
        return super().may_assault(zone, shore, ship)


def rides_from(war: War, zone: str, unit: Unit) -> Iterator[tuple[str, dict[str, int]]]:
    """By rail and over narrow crossings, each with what is left of the allowances that it uses."""
    way, left = ways_in(war, unit), rail.rail_left(war)

    def admits(here: str, there: str) -> bool:
        return way(here, there) is PEACEFUL

    for to, path in rail.journeys(war, zone, admits).items():
        yield to, {region: left[region] for region in rail.regions_on(war, path)}
    for to, name in war.map.crossings[zone].items():
        if admits(zone, to) and not crossing_bar(war, unit, zone, to):
            yield to, {name: war.data.crossings[name].capacity - war.used(f"crossing:{name}")}
