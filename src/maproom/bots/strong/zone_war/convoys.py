"""The errands of transports, and of the troops that could board them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from maproom.bots.strong.zone_war.arms import force_of, freight, price, together
from maproom.bots.strong.zone_war.book import Draws, Errand, Voyage
from maproom.bots.strong.zone_war.errands import BOTHER, Errands
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.strong.zone_war.situation import Piece
from maproom.bots.strong.zone_war.staff import Arm

LANES_WEIGHED = 3


class Convoys:
    """A voyage's holds are pools, which transports fill with room and troops draw on."""

    def __init__(self, errands: Errands, troops: Sequence[Piece]) -> None:
        self._errands, self._board, self._book = errands, errands.board, errands.book
        self._quays = {piece.at for piece in troops if _may_board(piece)}
        self._voyages: dict[int, dict[Voyage, None]] = defaultdict(dict)
        self._contested: set[int] = set()

    def transports(self, piece: Piece) -> list[Errand]:
        errands, at = self._errands, piece.at
        calm, contested = self._seas(piece)
        cargo = [each.arm for each in errands.cargo(piece.unit)]
        if cargo:
            return list(self._deliveries(piece, cargo, calm, contested))
        guard = self._book.force(force_of(piece.arm, False))
        found = [
            errand._replace(value=errand.value - BOTHER * (sea != at))
            for sea in calm
            for errand in self.idle(piece.arm, sea, guard)
        ]
        return found + list(self._trips(piece, calm, contested))

    def _seas(self, piece: Piece) -> tuple[list[int], list[int]]:
        """Where it can end its move, its own sea first; and where it could after a battle."""
        errands, board = self._errands, self._board
        pilot, found = errands.staff.outlook.pilot, []
        for combat in (False, True) if errands.attacking else (False,):
            with errands.staff.supposing(combat=combat):
                seas = pilot.voyages(board.zones[piece.at], piece.unit)
            found.append([board.index[sea] for sea in seas])
        calm = [
            piece.at,
            *(s for s in found[0] if s != piece.at and not errands.is_blocked(piece, s)),
        ]
        contested = [sea for sea in found[-1] if errands.is_blocked(piece, sea)]
        self._contested.update(contested)
        return calm, [sea for sea in contested if sea != piece.at]

    def idle(self, arm: Arm, sea: int, guard: int) -> list[Errand]:
        """An empty transport lies ready for one of the lanes."""
        lanes = self._errands.lanes.serving(sea)[:LANES_WEIGHED]
        found = [Errand(max((later for _, later, _ in lanes), default=0.0), sea, guard)]
        for lane, later, lateness in lanes:
            draws = ((self._errands.lift(lane.quay), -arm.hold),)
            found.append(Errand(later - lateness, sea, guard, draws=draws, aim=lane.beach))
        return found

    def _shores(self, piece: Piece, sea: int) -> Iterator[int]:
        """Where troops could land from a sea, or NOWHERE for staying aboard."""
        errands, board = self._errands, self._board
        peaceful = sea not in self._contested
        if peaceful:
            yield NOWHERE
        for shore in board.shores(sea):
            if board.held[shore]:
                if peaceful:
                    yield shore
            elif errands.targets[shore] and self._may_assault(piece, sea, shore):
                errands.stormed.add(shore)
                yield shore

    def _may_assault(self, piece: Piece, sea: int, shore: int) -> bool:
        staff, zones = self._errands.staff, self._board.zones
        with staff.supposing(combat=True):
            return staff.outlook.pilot.may_assault(zones[sea], zones[shore], piece.unit)

    def _sailing(self, piece: Piece, voyage: Voyage) -> list[Errand]:
        """The ship's own part: where it ends, and what it can do next."""
        book, (_, sea, shore) = self._book, voyage
        guard = book.force(force_of(piece.arm, False))
        if shore == NOWHERE:
            return [Errand(self._errands.lanes.laden, sea, guard, voyage=voyage)]
        found = [each._replace(voyage=voyage) for each in self.idle(piece.arm, sea, guard)[:2]]
        if sea not in self._contested:
            return found
        board = self._board
        landing = board.prizes[shore] + board.stakes[shore] + price(board.defenders[shore])
        risked = book.force(freight(2 * piece.arm.cost + landing))
        return [each._replace(strait=sea, risked=risked) for each in found]

    def _deliveries(
        self, piece: Piece, cargo: list[Arm], calm: list[int], contested: list[int]
    ) -> Iterator[Errand]:
        errands, book = self._errands, self._book
        party, blow = book.force(together(cargo, False)), book.force(together(cargo, True))
        laden = book.force(errands.ship_guard(piece))
        might = sum(map(errands.fronts.might, cargo))
        if piece.at in self._contested:
            yield Errand(0.0, piece.at, laden)
        for sea in calm + contested:
            for shore in self._shores(piece, sea):
                for ship in self._sailing(piece, Voyage(NOWHERE, sea, shore)):
                    if shore == NOWHERE:
                        value = ship.value + might * errands.lanes.afloat[sea]
                        yield ship._replace(value=value - BOTHER * (sea != piece.at), guard=laden)
                        continue
                    value = ship.value + sum(errands.ashore(arm, shore) for arm in cargo)
                    ship = ship._replace(value=value, shore=shore, party=party)
                    if errands.targets[shore]:
                        ship = ship._replace(target=shore, blow=blow, entered_from=sea)
                    yield ship

    def _trips(self, piece: Piece, calm: list[int], contested: list[int]) -> Iterator[Errand]:
        board, staff = self._board, self._errands.staff
        steps, moves = board.sailing(), piece.unit.left
        moves = staff.range_of(board.zones[piece.at], piece.unit) if moves is None else moves
        shores = {sea: list(self._shores(piece, sea)) for sea in calm + contested}
        for pickup in calm:
            quays = self._quays.intersection(board.shores(pickup))
            for sea in shores if quays and pickup not in self._contested else ():
                if int(steps[piece.at, pickup]) + int(steps[pickup, sea]) > moves:
                    continue
                for shore in shores[sea]:
                    if quays != {shore}:
                        voyage = Voyage(pickup, sea, shore)
                        self._voyages[pickup][voyage] = None
                        holds = self._holds(voyage, -piece.arm.hold, -1)
                        for ship in self._sailing(piece, voyage):
                            yield ship._replace(value=ship.value - BOTHER, draws=holds + ship.draws)

    def _holds(self, voyage: Voyage, room: float, heavy: float) -> Draws:
        holds: Draws = ((self._book.pool(("hold", voyage)), room),)
        return (*holds, (self._book.pool(("heavy", voyage)), heavy)) if heavy else holds

    def passengers(self, piece: Piece) -> Iterator[Errand]:
        """To be called once every transport has its errands."""
        errands, book, (at, _, arm) = self._errands, self._book, piece
        guard, blow = book.force(force_of(arm, False)), book.force(force_of(arm, True))
        for pickup in self._board.shores(at) if _may_board(piece) else ():
            for voyage in self._voyages.get(pickup, ()):
                _, sea, shore = voyage
                if shore == NOWHERE:
                    value = errands.fronts.might(arm) * errands.lanes.afloat[sea]
                    errand = Errand(value, sea, book.force(freight(arm.cost)))
                elif errands.targets[shore] and arm.attack:
                    errand = Errand(errands.ashore(arm, shore), shore, guard, shore, blow)
                elif shore != at and self._board.held[shore]:
                    errand = Errand(errands.worth(arm)[shore] - 2 * BOTHER, shore, guard)
                else:
                    continue
                holds = self._holds(voyage, 1, arm.heavy)
                yield errand._replace(draws=holds, voyage=voyage, entered_from=sea)


def _may_board(piece: Piece) -> bool:
    return piece.arm.boards and piece.unit.left is None
