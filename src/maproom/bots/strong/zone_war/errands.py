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
from maproom.bots.strong.zone_war.situation import Piece, Situation, on_guard
from maproom.bots.strong.zone_war.staff import Arm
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

    def __init__(self, board: Situation, *, attacking: bool) -> None:
        self.board, self.staff, self.attacking = board, board.staff, attacking
        self.book = Book()
        self.menaces = Menaces(board)
        self.fronts = Fronts(board, self.menaces)
        self.lanes = SeaLanes(board, self.fronts, self.menaces)
        self.worth = cache(lambda arm: self.lanes.worth(arm).tolist())
        self.fixed, self.committed = board.forces(), board.forces()
        self.targets = board.grid.mask(board.outlook.targets if attacking else ())
        self.threats = self.menaces.strength("land")
        self.deck_seas: dict[int, None] = {}
        self.stormed: set[int] = set()
        self._waiting = cache(self.lanes.waiting)
        self._cargo: dict[int, list[Piece]] = defaultdict(list)
        for piece in (*board.own, *board.allied):
            if piece.unit.aboard:
                self._cargo[piece.unit.aboard].append(piece)

    def cargo(self, ship: Unit) -> list[Piece]:
        return self._cargo.get(ship.id, [])

    def stacks(self, *, moving: bool) -> list[list[Piece]]:
        """The like units that the plan may move. All others are counted where they are."""
        board, staff = self.board, self.staff
        free: set[int] = set()
        if moving:
            with staff.supposing(combat=False):
                units = staff.mind.free_units(staff.nation).values()
            free = {u.id for each in units for u in each if u.left is None or not self.attacking}
        stacks: dict[object, list[Piece]] = defaultdict(list)
        for piece in board.own:
            at, unit, arm = piece
            if unit.id in free and arm.move and not unit.aboard:
                load = sorted((each.unit.nation, each.unit.kind) for each in self.cargo(unit))
                key = at, unit.nation, unit.kind, unit.left, unit.damage, unit.marks, unit.did
                stacks[*key, *load].append(piece)
        afoot = {piece.unit.id for stack in stacks.values() for piece in stack}
        for at, unit, arm in (*board.own, *board.allied):
            if unit.id in afoot or unit.aboard in afoot:
                continue
            fighting = self.attacking and "attack" in unit.did
            if fighting:
                self.committed[at] += force_of(arm, True)
                self.stormed.add(at)
            if not (fighting and arm.realm == "air"):
                self.fixed[at] += on_guard(unit, arm)
                if board.sea[at] and (arm.deck or arm.needs_deck):
                    self.book.rooms[self.deck(at)] += arm.deck - arm.needs_deck
        return list(stacks.values())

    def deck(self, sea: int) -> int:
        self.deck_seas[sea] = None
        return self.book.pool(("deck", sea))

    def ways(self, piece: Piece, *, combat: bool) -> dict[int, Way]:
        if combat and not self.attacking:
            return {}
        index = self.board.index
        with self.staff.supposing(combat=combat):
            ways = self.staff.outlook.pilot.ways(self.board.zones[piece.at], piece.unit)
        return {index[to]: way for to, way in ways.items() if to in index and way.attack == combat}

    def add(self, stack: Sequence[Piece], errands: list[Errand]) -> None:
        units = [piece.unit for piece in stack]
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

    def troops(self, piece: Piece) -> list[Errand]:
        at, _, arm = piece
        board, book = self.board, self.book
        guard, blow = book.force(force_of(arm, False)), book.force(force_of(arm, True))
        errands = list(self.standing(arm, at, guard))
        for to in self.ways(piece, combat=False):
            if board.held[to]:
                errands += self.standing(arm, to, guard, BOTHER)
        errands += self._rides(piece, guard, {errand.end for errand in errands})
        near = (
            self.attacking and arm.attack and (board.marching[at][self.targets] <= arm.move).any()
        )
        for to, way in self.ways(piece, combat=True).items() if near else ():
            if self.targets[to]:
                self.stormed.add(to)
                gate = board.index[way.entered_from]
                errands.append(Errand(self.ashore(arm, to), to, guard, to, blow, entered_from=gate))
                if arm.blitzes and gate == at and not board.defenders[to].any():
                    errands += [
                        Errand(self.worth(arm)[back], back, guard, to, blow, entered_from=at)
                        for back in np.flatnonzero(board.held & (board.marching[to] == 1)).tolist()
                    ]
        return errands

    def _rides(self, piece: Piece, guard: int, on_foot: set[int]) -> Iterator[Errand]:
        board, worth = self.board, self.worth(piece.arm)
        rides = self.staff.rides(board.zones[piece.at], piece.unit)
        ends = [to for zone in rides if (to := board.index[zone]) not in on_foot]
        useful = sorted(ends, key=lambda to: -worth[to])
        hot = sorted((to for to in ends if self.threats[to]), key=lambda to: -board.stakes[to])
        for to in dict.fromkeys(useful[:RIDES] + hot[:RIDES]):
            fares = rides[board.zones[to]].items()
            draws = tuple((self.book.pool(("fare", name), room), 1.0) for name, room in fares)
            yield Errand(worth[to] - 2 * BOTHER, to, guard, draws=draws)

    def ship_guard(self, piece: Piece) -> Force:
        return sum(
            (on_guard(u, arm) for _, u, arm in self.cargo(piece.unit)), force_of(piece.arm, False)
        )

    def warships(self, piece: Piece) -> list[Errand]:
        at, unit, arm = piece
        board, book = self.board, self.book
        aboard = [each.arm for each in self.cargo(unit)]
        guard = book.force(self.ship_guard(piece))
        blow = book.force(together([arm], True) + freight(sum(each.cost for each in aboard)))
        room, worth = arm.deck - sum(each.needs_deck for each in aboard), self.worth(arm)

        def decks(sea: int) -> Draws:
            return ((self.deck(sea), -room),) if room > 0 else ()

        attacks = [
            Errand(worth[to], to, guard, to, blow, draws=decks(to), entered_from=gate)
            for to, way in self.ways(piece, combat=True).items()
            for gate in [board.index[way.entered_from]]
        ]
        ends = [at, *self.ways(piece, combat=False)]
        if self.attacking and self.is_blocked(piece, at):
            ends.remove(at)
            stand = Errand(worth[at], at, guard, at, blow, draws=decks(at), entered_from=at)
            attacks.insert(0, stand)
        moves = [Errand(worth[to] - BOTHER * (to != at), to, guard, draws=decks(to)) for to in ends]
        return moves + attacks if at in ends else attacks + moves

    def is_blocked(self, ship: Piece, sea: int) -> bool:
        board = self.board
        return bool(board.defenders[sea].any()) and self.staff.outlook.pilot.is_blocked(
            board.zones[sea], ship.unit
        )

    def aircraft(self, piece: Piece) -> list[Errand]:
        """To be called last, when it is known where troops may attack and carriers may be."""
        at, unit, arm = piece
        board, book, worth = self.board, self.book, self.worth(piece.arm)
        guard, blow = book.force(force_of(arm, False)), book.force(force_of(arm, True))
        with self.staff.supposing(combat=False):
            fields = self.staff.outlook.pilot.airfields(board.zones[at], unit)
        places = [board.index[zone] for zone in fields if zone in board.index]
        if arm.needs_deck:
            reach = self.ways(piece, combat=False)
            places += [sea for sea in self.deck_seas if sea == at or sea in reach]
        places.sort(key=lambda to: (to != at, -worth[to]))

        def flight(to: int) -> Errand:
            draws = ((self.deck(to), arm.needs_deck),) if board.sea[to] else ()
            return Errand(worth[to] - BOTHER * (to != at), to, guard, draws=draws)

        flights = {to: flight(to) for to in places}
        errands, sortie = list(flights.values()), self.staff.weights.sortie
        for target, way in self.ways(piece, combat=True).items():
            if board.defenders[target].any() and (board.sea[target] or target in self.stormed):
                steps, gate = board.flying[target].tolist(), board.index[way.entered_from]
                errands += [
                    flights[to]._replace(
                        value=worth[to] - sortie, target=target, blow=blow, entered_from=gate
                    )
                    for to in self._shortlist([to for to in places if steps[to] <= way.left])
                ]
        if not self.attacking and all(board.sea[places]):
            errands.append(Errand(-arm.cost))
        return errands or [Errand(0.0)]

    def _shortlist(self, places: list[int]) -> list[int]:
        sea, stakes = self.board.sea, self.board.stakes
        safe = [to for to in places if not sea[to] and not self.threats[to]]
        hot = [to for to in places if not sea[to] and self.threats[to]]
        hot.sort(key=lambda to: -stakes[to] - self.threats[to])
        return safe[:SAFE_FIELDS] + hot[:HOT_FIELDS] + [to for to in places if sea[to]][:DECKS]
