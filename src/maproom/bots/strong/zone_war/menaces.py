"""What each enemy could bring against each zone on his next turn, and what would stop him."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from maproom.bots.strong.zone_war.arms import strength, together
from maproom.bots.strong.zone_war.kernels.forces import Force
from maproom.bots.strong.zone_war.kernels.layout import MENACE, NOWHERE, Rows
from maproom.bots.strong.zone_war.situation import Field, Mask, Piece, Situation, Steps
from maproom.bots.strong.zone_war.staff import Arm
from maproom.bots.zone_war.chart import FAR

FORCED_LANDING = 0.4
"""The share of a landing that is feared even where our warships lie offshore."""
CARRIER_MOVE = 2


class Source(NamedTuple):
    at: int
    enemy: str
    force: Force
    realm: str
    reach: Mask
    steps: Steps
    """Between all zones, by its way of travel."""
    lands: int = 0
    """For troops that would come by sea, how far their ships sail."""


class Menaces:
    def __init__(self, board: Situation) -> None:
        self._board = board
        self.sources = [*self._stacks(), *self._landings()]
        count = len(board.zones)
        self._reach = np.array([each.reach for each in self.sources], np.bool_).reshape(-1, count)
        self._strengths = np.array([strength(each.force) for each in self.sources])
        self._shares = self._share_out()

    def strength(self, *realms: str, landing: bool | None = None) -> Field:
        """Against each zone, if the plan stopped nothing."""
        chosen = [s.realm in realms and landing in (None, bool(s.lands)) for s in self.sources]
        total: Field = (self._strengths * chosen) @ self._shares
        return total

    def _stacks(self) -> Iterator[Source]:
        board, staff = self._board, self._board.staff
        stacks: dict[tuple[int, str, str, int, bool], list[Arm]] = defaultdict(list)
        ranges: dict[tuple[int, str, str], tuple[str, int]] = {}
        for at, unit, arm in board.enemy:
            if arm.move and arm.lives and not unit.aboard and (arm.attack or arm.realm == "sea"):
                if (key := (at, unit.nation, unit.kind)) not in ranges:
                    leader = staff.mind.sides.force(unit.nation)[0]
                    ranges[key] = leader, staff.range_of(board.zones[at], unit)
                enemy, moves = ranges[key]
                stacks[at, enemy, arm.realm, moves, bool(arm.needs_deck)].append(arm)
        fields = board.flying[:, board.enemy_land].min(1, initial=FAR)
        carriers = [piece.at for piece in board.enemy if piece.arm.deck]
        decks = board.flying[:, carriers].min(1, initial=FAR).astype(int) - CARRIER_MOVE
        homes = fields, np.minimum(fields, np.maximum(decks, ~board.sea))
        for (at, enemy, realm, moves, seaborne), arms in stacks.items():
            if realm == "air":
                steps = board.flying
                reach = steps[at] + homes[seaborne] <= moves
            else:
                steps = board.sailing(enemy) if realm == "sea" else board.marching
                reach = steps[at] <= moves
            reach[at] = board.sea[at]
            yield Source(at, enemy, together(arms, True), realm, reach, steps)

    def _landings(self) -> Iterator[Source]:
        board, staff = self._board, self._board.staff
        convoys: dict[tuple[int, str], list[Piece]] = defaultdict(list)
        troops: dict[str, list[Piece]] = defaultdict(list)
        for piece in board.enemy:
            if piece.arm.hold:
                convoys[piece.at, piece.unit.nation].append(piece)
            elif piece.arm.boards and piece.arm.attack:
                troops[piece.unit.nation].append(piece)
        for (at, nation), ships in convoys.items():
            enemy = staff.mind.sides.force(nation)[0]
            steps, moves = board.sailing(enemy), staff.range_of(board.zones[at], ships[0].unit)
            shores = board.grid.across_coasts(steps[at])
            near = [
                p.arm
                for p in troops[nation]
                if p.at == at or (not board.sea[p.at] and shores[p.at] < moves)
            ]
            heavy = sorted((a for a in near if a.heavy), key=lambda a: -a.attack)[: len(ships)]
            load = [*heavy, *(a for a in near if not a.heavy)][: sum(s.arm.hold for s in ships)]
            if load:
                reach = (shores <= moves) & ~board.sea
                yield Source(at, enemy, together(load, True), "land", reach, steps, moves)

    def _share_out(self) -> Field:
        """Enemies attack one after another, so only the squares of their strengths add up."""
        board, fears = self._board, self._board.outlook.fears
        enemies = list(dict.fromkeys(each.enemy for each in self.sources))
        if not enemies:
            return self._reach.astype(np.float64)
        whose = np.array([enemies.index(each.enemy) for each in self.sources])
        belongs = whose == np.arange(len(enemies))[:, None]
        feared = self._reach * np.array([fears.get(s.enemy, 1.0) for s in self.sources])[:, None]
        each = (belongs * self._strengths) @ feared
        takes = (belongs * [s.realm != "air" for s in self.sources]) @ feared > 0
        each *= np.where(takes | board.sea, 1.0, 0.01)
        most, total = each.max(0), each.sum(0)
        later = (np.sqrt((each**2).sum(0)) - most) / np.maximum(total - most, 1e-9)
        shares = np.where(np.arange(len(enemies))[:, None] == each.argmax(0), 1.0, later)
        found: Field = (
            feared * shares[whose] * np.where(takes | board.sea | ~takes.any(0), 1, 0)[whose]
        )
        flown = np.array([source.realm == "air" for source in self.sources])[:, None]
        return found * np.where(flown & ~board.sea, board.staff.weights.wings, 1.0)

    def rows(self, watched: Mask, first_force: int) -> tuple[list[int], Rows]:
        """The menaces of these zones, in their order, and the zone of each."""
        zones, rows = [], []
        shares = self._shares.T * watched[:, None]
        threatened, indices = np.nonzero(shares)
        found = zip(threatened.tolist(), indices.tolist(), shares[threatened, indices], strict=True)
        for at, index, share in found:
            source, force = self.sources[index], first_force + index
            gates = self._gates(source, at)
            sure = 1.0 if not 0 < len(gates) <= 2 else FORCED_LANDING if source.lands else 0.0
            if sure:
                zones.append(at)
                rows.append((share * sure, source.at, force, NOWHERE, NOWHERE))
            if sure < 1:
                zones.append(at)
                rows.append((share * (1 - sure), source.at, force, gates[0], gates[-1]))
        return zones, np.array(rows, MENACE)

    def _gates(self, source: Source, at: int) -> list[int]:
        """The zones of which it must pass one."""
        steps = source.steps
        if source.lands:
            return [s for s in self._board.shores(at) if steps[source.at, s] <= source.lands]
        if source.realm == "air" or steps[source.at, at] != 2:
            return []
        between = (steps[source.at] == 1) & (steps[at] == 1)
        gates: list[int] = np.flatnonzero(
            between & (self._board.in_play | self._board.sea)
        ).tolist()
        return gates
