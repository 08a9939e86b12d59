"""Chance. It is passed in to the rules and kept outside the state."""

import hashlib
import secrets
from collections import deque
from typing import Protocol

SEED_BYTES = 32


class Dice(Protocol):
    rolled: int
    """How many dice have been rolled. Setting it back takes those rolls back."""

    def roll(self, sides: int) -> int: ...


class SeededDice:
    """The n-th die is a keyed hash of n, so that past rolls say nothing of the next."""

    def __init__(self, seed: bytes, rolled: int = 0) -> None:
        self.seed = seed
        self.rolled = rolled

    @classmethod
    def fresh(cls) -> "SeededDice":
        return cls(secrets.token_bytes(SEED_BYTES))

    @classmethod
    def from_number(cls, number: int) -> "SeededDice":
        """Repeatable dice for simulations. A small number is no secret."""
        return cls(hashlib.blake2b(str(number).encode(), digest_size=SEED_BYTES).digest())

    def roll(self, sides: int) -> int:
        counter = self.rolled.to_bytes(8, "big")
        self.rolled += 1
        digest = hashlib.blake2b(counter, key=self.seed, digest_size=16).digest()
        return int.from_bytes(digest, "big") % sides + 1


class FixedDice:
    """Dice that show the given faces in turn, and then always `then` if it is given."""

    def __init__(self, *faces: int, then: int | None = None) -> None:
        self.faces = deque(faces)
        self.then = then
        self.rolled = 0

    def roll(self, sides: int) -> int:
        face = self.faces.popleft() if self.faces else self.then
        if face is None:
            raise LookupError(f"The rules asked for die number {self.rolled + 1}, a D{sides}.")
        self.rolled += 1
        return min(face, sides)
