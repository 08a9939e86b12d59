"""All that each piece could do with the rest of the turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from maproom.bots.strong.zone_war.arms import force_of, freight, together
from maproom.bots.strong.zone_war.book import Book, Draws, Errand, Group
from maproom.bots.strong.zone_war.fronts import Fronts
from maproom.bots.strong.zone_war.kernels.forces import Force
from maproom.bots.strong.zone_war.menaces import Menaces
from maproom.bots.strong.zone_war.sea_lanes import SeaLanes
from maproom.bots.strong.zone_war.staff import Arm
from maproom.bots.strong.zone_war.theatre import Post, Theatre, on_guard
from maproom.bots.zone_war.pilot import Way
from maproom.systems.zone_war.units import Unit

BOTHER = 0.002
"""What a move costs, so that nothing moves without a reason."""
SAFE_FIELDS, HOT_FIELDS, DECKS = 2, 6, 6
"""How many places to land, of each sort, are weighed for one sortie."""
RIDES = 3
"""How many rides are weighed for one stack: to the most useful places, and to the threatened."""


class Errands:
    """Fills a book. `fixed` and `committed` sum the units that the plan cannot move."""

    def __init__(self, theatre: Theatre, *, attacking: bool) -> None:
        self.theatre, self.staff, self.attacking = theatre, theatre.staff, attacking
        self.book = Book()
        self.menaces = Menaces(theatre)
        self.fronts = Fronts(theatre, self.menaces)
        self.lanes = SeaLanes(theatre, self.fronts, self.menaces)
        self.worth = cache(lambda arm: self.lanes.worth(arm).tolist())
        self.fixed, self.committed = theatre.forces(), theatre.forces()
        self.targets = theatre.grid.mask(theatre.outlook.targets if attacking else ())
        self.threats = self.menaces.strength("land")
        self.deck_seas: dict[int, None] = {}
        self.stormed: set[int] = set()
        self._waiting = cache(self.lanes.waiting)
        self._cargo: dict[int, list[Post]] = defaultdict(list)
        for post in (*theatre.own, *theatre.allied):
            if post.unit.aboard:
                self._cargo[post.unit.aboard].append(post)

    def cargo(self, ship: Unit) -> list[Post]:
        return self._cargo.get(ship.id, [])

    def stacks(self, *, moving: bool) -> list[list[Post]]:
        """The like units that the plan may move. All others are counted where they are."""
        theatre, staff = self.theatre, self.staff
        free: set[int] = set()
        if moving:
            with staff.supposing(combat=False):
                units = staff.mind.free_units(staff.nation).values()
            free = {u.id for each in units for u in each if u.left is None or not self.attacking}
        stacks: dict[object, list[Post]] = defaultdict(list)
        for post in theatre.own:
            at, unit, arm = post
            if unit.id in free and arm.move and not unit.aboard:
                load = sorted((each.unit.nation, each.unit.kind) for each in self.cargo(unit))
                key = at, unit.nation, unit.kind, unit.left, unit.damage, unit.marks, unit.did
                stacks[*key, *load].append(post)
        afoot = {post.unit.id for stack in stacks.values() for post in stack}
        for at, unit, arm in (*theatre.own, *theatre.allied):
            if unit.id in afoot or unit.aboard in afoot:
                continue
            fighting = self.attacking and "attack" in unit.did
            if fighting:
                self.committed[at] += force_of(arm, True)
                self.stormed.add(at)
            if not (fighting and arm.realm == "air"):
                self.fixed[at] += on_guard(unit, arm)
                if theatre.sea[at] and (arm.deck or arm.needs_deck):
                    self.book.rooms[self.deck(at)] += arm.deck - arm.needs_deck
        return list(stacks.values())

    def deck(self, sea: int) -> int:
        self.deck_seas[sea] = None
        return self.book.pool(("deck", sea))

    def ways(self, post: Post, *, combat: bool) -> dict[int, Way]:
        if combat and not self.attacking:
            return {}
        index = self.theatre.index
        with self.staff.supposing(combat=combat):
            ways = self.staff.outlook.pilot.ways(self.theatre.zones[post.at], post.unit)
        return {index[to]: way for to, way in ways.items() if to in index and way.attack == combat}

    def add(self, stack: Sequence[Post], errands: list[Errand]) -> None:
        units = [post.unit for post in stack]
        self.book.groups.append(Group(stack[0].at, stack[0].arm, units, len(units), errands))

    def standing(self, arm: Arm, at: int, guard: int, bother: float = 0.0) -> Iterator[Errand]:
        """Troops in a zone serve the fronts that they can walk to, or wait for a ship."""
        on_foot = self.worth(arm)[at]
        yield Errand(on_foot - bother, at, guard)
        if arm.boards and (waiting := self._waiting(at)):
            lane, field = waiting
            if (shipped := self.fronts.might(arm) * field) > on_foot:
                draws = ((self.lift(lane.quay), 1.0),)
                yield Errand(shipped - bother, at, guard, draws=draws, aim=lane.beach)

    def lift(self, quay: int) -> int:
        return self.book.pool(("lift", quay), fine=4 * self.staff.weights.position + 2)

    def ashore(self, arm: Arm, at: int) -> float:
        """The worth of troops that take a zone, or land in it."""
        return float(max(self.worth(arm)[at], self.fronts.might(arm) * self.fronts.use[at]))

    def troops(self, post: Post) -> list[Errand]:
        at, _, arm = post
        theatre, book = self.theatre, self.book
        guard, blow = book.force(force_of(arm, False)), book.force(force_of(arm, True))
        errands = list(self.standing(arm, at, guard))
        for to in self.ways(post, combat=False):
            if theatre.held[to]:
                errands += self.standing(arm, to, guard, BOTHER)
        errands += self._rides(post, guard, {errand.end for errand in errands})
        near = (
            self.attacking and arm.attack and (theatre.marching[at][self.targets] <= arm.move).any()
        )
        for to, way in self.ways(post, combat=True).items() if near else ():
            if self.targets[to]:
                self.stormed.add(to)
                gate = theatre.index[way.entered_from]
                errands.append(Errand(self.ashore(arm, to), to, guard, to, blow, entered_from=gate))
                if arm.blitzes and gate == at and not theatre.defenders[to].any():
                    errands += [
                        Errand(self.worth(arm)[back], back, guard, to, blow, entered_from=at)
                        for back in np.flatnonzero(
                            theatre.held & (theatre.marching[to] == 1)
                        ).tolist()
                    ]
        return errands

    def _rides(self, post: Post, guard: int, on_foot: set[int]) -> Iterator[Errand]:
        theatre, worth = self.theatre, self.worth(post.arm)
        rides = self.staff.rides(theatre.zones[post.at], post.unit)
        ends = [to for zone in rides if (to := theatre.index[zone]) not in on_foot]
        useful = sorted(ends, key=lambda to: -worth[to])
        hot = sorted((to for to in ends if self.threats[to]), key=lambda to: -theatre.stakes[to])
        for to in dict.fromkeys(useful[:RIDES] + hot[:RIDES]):
            fares = rides[theatre.zones[to]].items()
            draws = tuple((self.book.pool(("fare", name), room), 1.0) for name, room in fares)
            yield Errand(worth[to] - 2 * BOTHER, to, guard, draws=draws)

    def ship_guard(self, post: Post) -> Force:
        return sum(
            (on_guard(u, arm) for _, u, arm in self.cargo(post.unit)), force_of(post.arm, False)
        )

    def warships(self, post: Post) -> list[Errand]:
        at, unit, arm = post
        theatre, book = self.theatre, self.book
        aboard = [each.arm for each in self.cargo(unit)]
        guard = book.force(self.ship_guard(post))
        blow = book.force(together([arm], True) + freight(sum(each.cost for each in aboard)))
        room, worth = arm.deck - sum(each.needs_deck for each in aboard), self.worth(arm)

        def decks(sea: int) -> Draws:
            return ((self.deck(sea), -room),) if room > 0 else ()

        attacks = [
            Errand(worth[to], to, guard, to, blow, draws=decks(to), entered_from=gate)
            for to, way in self.ways(post, combat=True).items()
            for gate in [theatre.index[way.entered_from]]
        ]
        ends = [at, *self.ways(post, combat=False)]
        if self.attacking and self.is_blocked(post, at):
            ends.remove(at)
            stand = Errand(worth[at], at, guard, at, blow, draws=decks(at), entered_from=at)
            attacks.insert(0, stand)
        moves = [Errand(worth[to] - BOTHER * (to != at), to, guard, draws=decks(to)) for to in ends]
        return moves + attacks if at in ends else attacks + moves

    def is_blocked(self, ship: Post, sea: int) -> bool:
        theatre = self.theatre
        return bool(theatre.defenders[sea].any()) and self.staff.outlook.pilot.is_blocked(
            theatre.zones[sea], ship.unit
        )

    def aircraft(self, post: Post) -> list[Errand]:
        """To be called last, when it is known where troops may attack and carriers may be."""
        at, unit, arm = post
        theatre, book, worth = self.theatre, self.book, self.worth(post.arm)
        guard, blow = book.force(force_of(arm, False)), book.force(force_of(arm, True))
        with self.staff.supposing(combat=False):
            fields = self.staff.outlook.pilot.airfields(theatre.zones[at], unit)
        places = [theatre.index[zone] for zone in fields if zone in theatre.index]
        if arm.needs_deck:
            reach = self.ways(post, combat=False)
            places += [sea for sea in self.deck_seas if sea == at or sea in reach]
        places.sort(key=lambda to: (to != at, -worth[to]))

        def flight(to: int) -> Errand:
            draws = ((self.deck(to), arm.needs_deck),) if theatre.sea[to] else ()
            return Errand(worth[to] - BOTHER * (to != at), to, guard, draws=draws)

        flights = {to: flight(to) for to in places}
        errands, sortie = list(flights.values()), self.staff.weights.sortie
        for target, way in self.ways(post, combat=True).items():
            if theatre.defenders[target].any() and (theatre.sea[target] or target in self.stormed):
                steps, gate = theatre.flying[target].tolist(), theatre.index[way.entered_from]
                errands += [
                    flights[to]._replace(
                        value=worth[to] - sortie, target=target, blow=blow, entered_from=gate
                    )
                    for to in self._shortlist([to for to in places if steps[to] <= way.left])
                ]
        if not self.attacking and all(theatre.sea[places]):
            errands.append(Errand(-arm.cost))
        return errands or [Errand(0.0)]

    def _shortlist(self, places: list[int]) -> list[int]:
        sea, stakes = self.theatre.sea, self.theatre.stakes
        safe = [to for to in places if not sea[to] and not self.threats[to]]
        hot = [to for to in places if not sea[to] and self.threats[to]]
        hot.sort(key=lambda to: -stakes[to] - self.threats[to])
        return safe[:SAFE_FIELDS] + hot[:HOT_FIELDS] + [to for to in places if sea[to]][:DECKS]
