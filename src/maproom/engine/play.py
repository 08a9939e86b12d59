"""What a rule works with: the game's tables, the state, the dice and the log."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, Generic, TypedDict, TypeVar, Unpack

from maproom.engine.dice import Dice
from maproom.engine.events import Event, Roll
from maproom.engine.real_dice import Throw, TypedDice
from maproom.engine.state import Offer, Result, S, Step

G = TypeVar("G")
T = TypeVar("T")


class Details(TypedDict, total=False):
    kind: str
    nation: str
    zone: str
    path: tuple[str, ...]
    rolls: tuple[Roll, ...]


class Play(Generic[G, S]):
    """A game may subclass this with the questions that its rules often ask of a position."""

    def __init__(self, game: G, state: S, dice: Dice) -> None:
        self.game = game
        self.state = state
        self.dice = dice
        self.events: list[Event] = []
        self.revealed = False

    def then(self, *steps: Step) -> None:
        """Do these next, in the order given, before anything that is already waiting."""
        self.state.steps.extend(reversed(steps))

    def end(self, step: Step) -> None:
        """Take a waiting step off the stack without running it."""
        self.state.steps[:] = [each for each in self.state.steps if each is not step]

    def finish(self, winner: str | None, reason: str, rule: str) -> None:
        self.state.result = Result(winner, reason)
        self.log(reason, rule, kind="news")

    def log(self, text: str, rule: str, **details: Unpack[Details]) -> None:
        """Tell everyone."""
        self.events.append(Event(text, rule, **details))

    def tell(self, seats: Iterable[str], text: str, rule: str, **details: Unpack[Details]) -> None:
        """Tell only these seats."""
        self.events.append(Event(text, rule, seen_by=tuple(seats), **details))

    def reveal(self) -> None:
        """Note that a seat has learnt a secret, so that this action cannot be undone."""
        self.revealed = True

    def offer(self, offer: Offer) -> None:
        """Make an offer, in place of the sender's last one to that seat on the same topic."""
        key = offer.sender, offer.to, offer.topic
        self.state.offers[:] = [o for o in self.state.offers if (o.sender, o.to, o.topic) != key]
        self.state.offers.append(offer)
        seen_by = None if offer.public else (offer.sender, offer.to)
        self.events.append(Event(offer.text, offer.rule, seen_by=seen_by))

    def roll(
        self,
        sides: int,
        count: int = 1,
        *,
        at: int | None = None,
        high: bool = False,
        label: str = "",
        nation: str = "",
    ) -> Roll:
        if isinstance(self.dice, TypedDice):
            aim = "" if at is None else f" at {at} or {'more' if high else 'less'}"
            self.dice.expect(Throw(sides, count, (label + aim).strip(), nation))
        faces = tuple(self.dice.roll(sides) for _ in range(count))
        return Roll(faces, sides, at, high, label, nation)

    def draw(self, choices: Sequence[T]) -> T:
        return choices[self.dice.roll(len(choices)) - 1]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.dice.roll(last + 1) - 1
            items[last], items[other] = items[other], items[last]
