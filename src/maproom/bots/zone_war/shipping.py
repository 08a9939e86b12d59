"""Carrying troops over the sea in non-combat movement."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from maproom.bots.zone_war.chart import FAR
from maproom.bots.zone_war.convoys import SEAS_A_TURN, Beach, Escorts, best_beach, within_means
from maproom.bots.zone_war.fleets import reach_of
from maproom.bots.zone_war.marching import Post
from maproom.bots.zone_war.mind import Mind
from maproom.engine.decisions import Go
from maproom.systems.zone_war.plans import alike
from maproom.systems.zone_war.units import Unit

LOAD = 4.0
"""The strength that one transport carries, on defence."""
ASSAULT_LOAD = 3.2
BEACHES_WEIGHED = 24
WORTH_THE_VOYAGE = 3.0
INLAND = 4
"""How far from the coast a post can be helped by sea."""


class Shipping:
    def __init__(self, mind: Mind, nation: str, posts: dict[str, Post], escorts: Escorts) -> None:
        self._mind, self._posts, self._escorts = mind, posts, escorts
        self._outlook = mind.outlook(nation)
        self.quays: dict[str, Post] = {}
        """Where troops should gather to board."""
        self._berths: dict[str, str] = {}

    def fetch(self) -> Iterator[Go]:
        """Send each empty transport towards the troops that it would do most good by carrying."""
        mind, outlook = self._mind, self._outlook
        for sea, ships in self._transports(loaded=False):
            reach, courses = reach_of(outlook, sea, ships[0]), defaultdict(list)
            for ship in ships:
                goals = self._next_berth(sea) or outlook.doctrine.stations or (sea,)
                courses[self._escorts.course(reach, goals, outlook.seas)].append(ship)
            for to, sailing in courses.items():
                if to != sea:
                    yield from mind.go(sea, to, sailing)

    def board(self, zone: str, quay: str, troops: list[Unit]) -> Iterator[Go]:
        """Troops bound for a quay board where they stand, if its ships lie off their shore."""
        if self._berths[quay] in self._outlook.map.coast[zone]:
            yield from self._mind.go(zone, self._berths[quay], troops)

    def deliver(self) -> Iterator[Go]:
        mind, outlook = self._mind, self._outlook
        for sea, ships in self._transports(loaded=True):
            reach, courses = reach_of(outlook, sea, ships[0]), defaultdict(list)
            for ship in ships:
                beach, _ = best_beach(sea, self.beaches, outlook.seas)
                if beach:
                    beach.room -= LOAD
                goals = beach.seas if beach else self._home_waters
                to = self._escorts.course(reach, goals, outlook.seas)
                shore = "" if to not in goals else beach.zone if beach else self._haven(to)
                courses[to, shore if shore in outlook.land else ""].append(ship)
            for (to, shore), sailing in courses.items():
                yield from carry(mind, sea, sailing, to, shore)

    def _haven(self, sea: str) -> str:
        outlook = self._outlook
        shores = (zone for zone in outlook.map.coast[sea] if zone in outlook.land)
        return max(shores, key=outlook.worth, default="")

    @cached_property
    def _home_waters(self) -> tuple[str, ...]:
        board = self._outlook.map
        homes = (zone for zone in self._outlook.home if zone in self._outlook.land)
        return tuple(sea for zone in homes for sea in board.coast[zone])

    def _transports(self, loaded: bool) -> list[tuple[str, list[Unit]]]:
        state, kinds = self._mind.state, self._outlook.kinds
        return [
            (sea, group)
            for sea, units in self._mind.free_units(self._outlook.nation).items()
            for group in alike(
                unit
                for unit in units
                if kinds[unit.kind].group == "transport" and bool(state.cargo(sea, unit)) == loaded
            )
        ]

    # Where troops are short, and where they are to spare

    @cached_property
    def _landmass(self) -> dict[str, str]:
        """Each friendly zone, with the first of those joined to it by land."""
        found: dict[str, str] = {}
        for zone in self._outlook.land:
            if zone not in found:
                found |= dict.fromkeys(self._outlook.roads.around(zone), zone)
        return found

    @cached_property
    def _troops(self) -> dict[str, float]:
        outlook, troops = self._outlook, defaultdict[str, float](float)
        for zone, unit in outlook.state.units_of(*outlook.force):
            if zone in outlook.land and outlook.kinds[unit.kind].marches:
                troops[zone] += outlook.kinds[unit.kind].defence
        return troops

    @cached_property
    def _surplus(self) -> dict[str, float]:
        """For each landmass; below 0 it is short."""
        surplus = dict.fromkeys(self._landmass.values(), 0.0)
        for zone, strength in self._troops.items():
            surplus[self._landmass[zone]] += strength
        for zone, post in self._posts.items():
            surplus[self._landmass[zone]] -= post.need
        return surplus

    @cached_property
    def beaches(self) -> list[Beach]:
        outlook = self._outlook
        lift: dict[str, float] = defaultdict(float)
        for sea, unit in outlook.state.units_of(*outlook.force):
            if outlook.kinds[unit.kind].group == "transport":
                lift[sea] += ASSAULT_LOAD
        found = [*self._friendly_beaches(), *within_means(self._hostile(), lift, outlook.seas)]
        return sorted(found, key=lambda beach: -beach.worth)[:BEACHES_WEIGHED]

    def _friendly_beaches(self) -> Iterator[Beach]:
        outlook, coast = self._outlook, self._outlook.map.coast
        worths: dict[str, float] = {}
        for zone, post in self._posts.items():
            if self._surplus[self._landmass[zone]] < -2 and post.need > self._troops.get(zone, 0):
                for shore, away in outlook.roads.around(zone).items():
                    if away > INLAND:
                        break
                    if coast[shore] and shore not in outlook.just_taken:
                        worths[shore] = max(worths.get(shore, 0), post.urgency / (1 + 0.4 * away))
        for zone, worth in worths.items():
            if outlook.threat(zone) < 2 * (outlook.defence(zone) + LOAD):
                yield Beach(zone, coast[zone], worth, 0, -self._surplus[self._landmass[zone]])

    def _hostile(self) -> Iterator[Beach]:
        outlook = self._outlook
        for zone, pull in outlook.pull.items():
            if seas := outlook.pilot.landing_seas(zone):
                fronts = sum(near in outlook.land for near in outlook.map.by_land[zone])
                least = 1.6 * outlook.opposition(zone) + 0.3 * outlook.threat(zone) + 1
                worth = pull / (1 + fronts) / (1 + least / 30)
                yield Beach(zone, seas, worth, least, least + outlook.threat(zone))

    @cached_property
    def _offers(self) -> dict[tuple[str, str], float]:
        """Each quay and sea where troops could board, with the good that they would do."""
        outlook, offers = self._outlook, {}
        elsewhere: dict[tuple[str, str], float] = {}
        for quay in self._supply:
            mass = self._landmass[quay]
            for sea in outlook.map.coast[quay]:
                if (mass, sea) not in elsewhere:
                    beaches = (b for b in self.beaches if self._landmass.get(b.zone) != mass)
                    elsewhere[mass, sea] = best_beach(sea, beaches, outlook.seas)[1]
                if (good := elsewhere[mass, sea]) > self._missed(quay):
                    offers[quay, sea] = good
        return offers

    def _missed(self, quay: str) -> float:
        """What troops here could do without a voyage, if their landmass has none to spare."""
        if self._surplus[self._landmass[quay]] >= 2:
            return 0.0
        away = self._outlook.roads.around(quay)
        return max(
            (
                post.urgency / (1.5 + away[zone])
                for zone, post in self._posts.items()
                if zone in away
            ),
            default=0.0,
        )

    @cached_property
    def _supply(self) -> dict[str, float]:
        """The troops at or near each coastal zone that its own defence does not need."""
        outlook, supply = self._outlook, defaultdict[str, float](float)
        for zone, strength in self._troops.items():
            spare = min(strength, outlook.defence(zone) - 0.8 * outlook.threat(zone))
            for quay, away in outlook.roads.around(zone).items() if spare > 1 else ():
                if away > INLAND:
                    break
                if outlook.map.coast[quay]:
                    supply[quay] += spare / (1 + away) ** 2
        return supply

    def _next_berth(self, sea: str) -> tuple[str, ...]:
        away, supply = self._outlook.seas.around(sea), self._supply

        def promise(offer: tuple[str, str]) -> float:
            quay, berth = offer
            if self._berths.get(quay, berth) != berth or berth not in away:
                return 0.0
            turns = away.get(berth, FAR) / SEAS_A_TURN
            usual = 1.5 if quay in self._outlook.doctrine.ports else 1
            return usual * self._offers[offer] * min(LOAD, supply[quay]) / (1 + turns)

        best = max(self._offers, key=promise, default=None)
        if best is None or promise(best) < WORTH_THE_VOYAGE:
            return ()
        quay, self._berths[quay] = best
        supply[quay] = max(supply[quay] - LOAD, supply[quay] / 4)
        need = self.quays.get(quay, Post(0, 0)).need + LOAD
        self.quays[quay] = Post(need, 2 * self._offers[best])
        return (best[1],)


def carry(mind: Mind, sea: str, ships: list[Unit], to: str, shore: str = "") -> Iterator[Go]:
    """Sail as many loaded transports as these, the same ones if they are still there, and land."""
    state, ids = mind.state, {ship.id for ship in ships}
    force = mind.outlook(ships[0].nation).force
    loaded = [
        unit
        for unit in state.at(sea)
        if unit.nation in force and not unit.did and state.cargo(sea, unit)
    ]
    going = sorted(loaded, key=lambda ship: (ship.id not in ids, ship.left == 0))[: len(ships)]
    if to != sea:
        before = {unit.id for unit in state.at(to)}
        yield from mind.go(sea, to, going)
        going = [unit for unit in mind.state.at(to) if unit.id not in before]
    if shore:
        cargo = [unit for ship in going for unit in mind.state.cargo(to, ship)]
        yield from mind.go(to, shore, cargo)
