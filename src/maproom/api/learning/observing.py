"""A seat's view as numbers. docs/python.md lists the parts."""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maproom.api.learning.spelling import KINDS, Speller, Stroke
from maproom.api.position import Position
from maproom.engine.game import Game

Numbers = NDArray[np.float32]

SLOTS = 128
BUCKETS = 32
"""Kinds of piece, cards and phases are hashed into this many, as each game has its own."""
CODE_BITS = 16
FIGURES = 6
LARGEST = 10_000


class Observer:
    def __init__(self, game: Game[Any]) -> None:
        self.zones = {zone: place for place, zone in enumerate(game.board().zones)}
        self._seats = {seat.id: place for place, seat in enumerate(game.scenario.seats)}
        self._sides = {seat.id: seat.side for seat in game.scenario.seats}
        self._scored = list(dict.fromkeys([*game.scenario.sides, *self._seats]))
        zones, seats = len(self.zones), len(self._seats)
        self.shapes: dict[str, tuple[int, ...]] = {
            "holders": (zones, seats + 1),
            "pieces": (zones, 3, BUCKETS),
            "zones": (zones, 5),
            "figures": (seats, FIGURES),
            "scores": (len(self._scored),),
            "seat": (seats,),
            "round": (1,),
            "phase": (CODE_BITS,),
            "cards": (BUCKETS,),
            "decision": (CODE_BITS,),
            "held": (BUCKETS,),
            "slots": (SLOTS, len(KINDS) + 2 + CODE_BITS),
        }
        self.size = sum(int(np.prod(shape)) for shape in self.shapes.values())

    def parts(self, observation: Numbers) -> dict[str, Numbers]:
        """Views of each part, in its own shape."""
        ends = np.cumsum([np.prod(shape) for shape in self.shapes.values()])
        pieces = zip(self.shapes.items(), np.split(observation, ends[:-1]), strict=True)
        return {name: piece.reshape(shape) for (name, shape), piece in pieces}

    def board(self, position: Position) -> Numbers:
        observation = np.zeros(self.size, np.float32)
        parts, scene = self.parts(observation), position.scene
        self._zones(parts, position)
        for nation in reversed(scene.nations):
            if nation.seat in self._seats and nation.figures:
                known = [n if isinstance(n, int) else 0 for n in nation.figures.values()]
                parts["figures"][self._seats[nation.seat]] = (known + [0] * FIGURES)[:FIGURES]
        parts["scores"][:] = [scene.scores.get(side, 0) for side in self._scored]
        parts["seat"][self._seats[position.seat or ""]] = 1
        parts["round"][0] = position.view.state.round
        parts["phase"][:] = _code(scene.phase)
        for card in (card for section in scene.desk for card in section.cards):
            parts["cards"][_bucket(card.title)] += 1
        return observation.clip(-LARGEST, LARGEST)

    def add_answer(self, observation: Numbers, speller: Speller, slots: Sequence[Stroke]) -> None:
        parts, decision = self.parts(observation), speller.decision
        if decision:
            parts["decision"][:] = _code(decision.id)
        for zone in decision.zone if decision else "", speller.origin, *speller.counts:
            if zone in self.zones:
                parts["zones"][self.zones[zone], 4] = 1
        for item, count in speller.counts.items():
            parts["held"][_bucket(item)] += count
        for row, stroke in zip(parts["slots"], slots, strict=False):
            row[KINDS.index(stroke.kind)] = 1
            taken = speller.counts.get(stroke.id, 0)
            row[len(KINDS) :] = [taken, min(stroke.most, LARGEST), *_code(stroke.id)]

    def _zones(self, parts: dict[str, Numbers], position: Position) -> None:
        nations, side = position.nations, self._sides[position.seat or ""]
        for zone, seen in position.scene.zones.items():
            place, strength = self.zones[zone], 0
            for holder in seen.holders:
                seat = nations[holder].seat if holder in nations else ""
                parts["holders"][place, self._seats.get(seat, -1)] = 1
            for stack in seen.stacks:
                nation = nations[stack.nation]
                whose = 0 if nation.seat == position.seat else 1 if nation.side == side else 2
                parts["pieces"][place, whose, _bucket(stack.icon)] += stack.count
                strength += stack.count * stack.strength
            spent = sum(stack.count for stack in seen.stacks if stack.spent)
            parts["zones"][place, :4] = strength, spent, len(seen.markers), seen.contested


def _bucket(name: str) -> int:
    return zlib.crc32(name.encode()) % BUCKETS


def _code(name: str) -> list[int]:
    checksum = zlib.crc32(name.encode())
    return [checksum >> bit & 1 for bit in range(CODE_BITS)]
