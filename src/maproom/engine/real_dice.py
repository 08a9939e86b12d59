"""Real dice: an action stops at each throw, and waits for its faces to be typed in.

The position stays as it was before the action, under a `Throwing` step that keeps every result so
far. Each answer runs the action again from its start with those results. Cards and chits are still
drawn by the seed.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from maproom.engine.decisions import Action, Counts, Item, Tally
from maproom.engine.dice import Dice
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Record, Step

THROW = "real-dice"
"""The id of the decision. Each item is a die, and its count the face; the seed rolls a blank."""
HINT = "Roll them on your table, and enter the faces."


class RealDice(Record, tag="real-dice"):
    on: bool = False


class Throw(Struct, frozen=True):
    sides: int
    count: int
    label: str
    nation: str


class ThrowWantedError(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


class TypedDice:
    """Gives the results that are known, in order. After those, draws come from `seeded`."""

    def __init__(self, seeded: Dice, known: Iterable[int]) -> None:
        self.results = list(known)
        self.rolled = 0
        self._seeded = seeded

    def roll(self, sides: int) -> int:
        if self.rolled == len(self.results):
            self.results.append(self._seeded.roll(sides))
        self.rolled += 1
        return min(self.results[self.rolled - 1], sides)

    def expect(self, throw: Throw) -> None:
        if self.rolled + throw.count > len(self.results):
            raise ThrowWantedError(throw)


class Throwing(Step, tag="throwing"):
    seat: str
    throw: Throw
    action: Action
    known: tuple[int, ...]
    """With any hidden draws among them, so a game with secrets must mask its steps."""
    story: str
    """The last that everyone may know of the action so far."""

    def ask(self, play: Any) -> Iterator[Prompt]:
        throw = self.throw
        dice = tuple(
            Item(str(n), f"Die {n}", throw.sides, nation=throw.nation)
            for n in range(1, throw.count + 1)
        )
        title = f"Roll {throw.count} D{throw.sides}" + (f": {throw.label}" if throw.label else "")
        ask = Ask(self.seat, THROW, title, "", self.story or HINT, always_ask=True)
        yield ask.counts(Counts(dice), partial(self._note, play.dice))

    def _note(self, seeded: Dice, faces: Tally) -> None:
        # A typed die uses up one of the seed's too, so that it counts as rolled everywhere.
        rolled = [seeded.roll(self.throw.sides) for _ in range(self.throw.count)]
        self.known += tuple(faces.get(str(n), face) for n, face in enumerate(rolled, 1))
