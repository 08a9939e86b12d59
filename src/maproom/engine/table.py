"""A game in progress: it lists the open decisions and applies actions to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic

from msgspec.structs import replace

from maproom.engine.answers import only_answer, pieces_fault
from maproom.engine.decisions import Action, Agree, Decision, Move, Route, Tally
from maproom.engine.dice import Dice
from maproom.engine.editing import SWITCH, is_interlude, switches
from maproom.engine.errors import RefusedError
from maproom.engine.events import Event
from maproom.engine.game import Game
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.real_dice import THROW, RealDice, Throwing, ThrowWantedError, TypedDice
from maproom.engine.state import Offer, S, clone

MOST_AUTOMATIC_STEPS = 100_000


@dataclass(frozen=True, slots=True)
class Outcome(Generic[S]):
    events: list[Event]
    before: S
    sealed: bool
    """Dice were rolled or a secret was shown, so the action is not free to undo."""


class Table(Generic[S]):
    def __init__(self, game: Game[S], dice: Dice, state: S | None = None) -> None:
        """Start a game, or resume one from `state`, which the table then owns and changes."""
        self.game = game
        self._play = game.play(game.start() if state is None else state, dice)
        self._advance()
        self.opening = self._play.events
        """The events that led up to the first decision."""

    @property
    def state(self) -> S:
        return self._play.state

    @property
    def dice(self) -> Dice:
        return self._play.dice

    @dice.setter
    def dice(self, dice: Dice) -> None:
        self._play.dice = dice

    @property
    def waiting(self) -> list[Decision]:
        """The decisions that play waits for, of all seats. Empty once the game is over."""
        return [prompt.decision for prompt in self._waiting]

    @property
    def in_interlude(self) -> bool:
        """Whether play stands still while the board is edited or real dice are rolled."""
        return bool(self.state.steps) and is_interlude(self.state.steps[-1])

    def optional(self, seat: str) -> Iterator[Decision]:
        """What a seat may do without being waited for."""
        for prompt in self._optional(seat):
            yield replace(prompt.decision, optional=True)

    def with_warnings(self, seat: str) -> list[Decision]:
        """A seat's required decisions, each button with what pressing it would waste."""
        return [each.with_warnings() for each in self._waiting if each.decision.seat == seat]

    def offers(self, seat: str) -> list[Decision]:
        """The optional decisions that another seat hopes to have answered."""
        return [replace(prompt.decision, optional=True) for prompt in self._offers(seat)]

    def routes(self, seat: str, decision: str, origin: str, pieces: Tally) -> dict[str, Route]:
        prompt = self._find(seat, decision)
        form = prompt.decision.form
        if prompt.router is None or not isinstance(form, Move):
            raise RefusedError("Nothing moves in that decision.", prompt.decision.rule)
        if fault := pieces_fault(form, origin, pieces):
            raise RefusedError(fault, prompt.decision.rule)
        return prompt.router(origin, pieces)

    def apply(self, action: Action) -> Outcome[S]:
        """Carry an action out and play on to the next decision, or raise and change nothing."""
        prompt = self._find(action.seat, action.decision)
        play, before, rolled = self._play, clone(self.state), self.dice.rolled
        play.events, play.revealed = [], False
        try:
            if self.state.read(RealDice).on:
                self._with_real_dice(prompt, action)
            else:
                prompt.carry_out(action.answer)
                self._advance()
        except BaseException:
            play.dice.rolled = rolled
            self._play = self.game.play(before, play.dice)
            self._advance()
            raise
        play = self._play
        return Outcome(play.events, before, play.revealed or play.dice.rolled != rolled)

    def _with_real_dice(self, prompt: Prompt, action: Action) -> None:
        paused = self.state.steps[-1] if action.decision == THROW else None
        if not isinstance(paused, Throwing):
            self._up_to_a_throw(prompt, action, ())
            return
        prompt.carry_out(action.answer)
        self.state.steps.pop()
        self._advance()
        start, action = clone(self.state), paused.action
        try:
            self._up_to_a_throw(self._find(action.seat, action.decision), action, paused.known)
        except RefusedError as refusal:
            # The faces are not at fault, and the game must not wait on them for ever.
            self._play = self.game.play(start, self.dice)
            self._play.tell([action.seat], refusal.reason, refusal.rule)
            self._advance()

    def _up_to_a_throw(self, prompt: Prompt, action: Action, known: tuple[int, ...]) -> None:
        play, start, seeded = self._play, clone(self.state), self.dice
        typed = play.dice = TypedDice(seeded, known)
        try:
            prompt.carry_out(action.answer)
            self._advance()
        except ThrowWantedError as wanted:
            throw, nations = (
                wanted.throw,
                self.game.scene(self.game.mask(start, None), None).nations,
            )
            seat = next((each.seat for each in nations if each.id == throw.nation), "")
            if not any(seat == each.id for each in self.game.scenario.seats):
                seat = action.seat
            story = [event.text for event in play.events if event.seen_by is None][-2:]
            self._play = self.game.play(start, seeded)
            self._play.then(Throwing(seat, throw, action, tuple(typed.results), " ".join(story)))
            self._play.reveal()
            self._advance()
        finally:
            play.dice = seeded

    def _advance(self) -> None:
        play, state = self._play, self.state
        self._waiting: list[Prompt] = []
        for _ in range(MOST_AUTOMATIC_STEPS):
            if state.result is not None:
                state.steps.clear()
                state.offers.clear()
                return
            step = state.steps[-1]
            prompts = list(step.ask(play))
            if not prompts:
                state.steps.pop()
                step.run(play)
            elif not self._answer_foregone(prompts):
                self._waiting = prompts
                return
        raise RuntimeError(f"The rules loop without end at {state.steps[-1]!r}")

    def _answer_foregone(self, prompts: list[Prompt]) -> bool:
        """Answer a question that has one answer, unless its seat has something else to do first."""
        for prompt in prompts:
            answer = None if prompt.always_ask else only_answer(prompt.decision)
            seat = prompt.decision.seat
            if (
                answer is not None
                and sum(other.decision.seat == seat for other in prompts) == 1
                and not any(self.state.steps[-1].allow(self._play, seat))
            ):
                prompt.carry_out(answer)
                return True
        return False

    def _find(self, seat: str, decision: str) -> Prompt:
        if self.state.result is not None:
            raise RefusedError("The game is over.")
        if decision == SWITCH and any(seat == each.id for each in self.game.scenario.seats):
            return switches(self._play, seat)
        for prompts in self._waiting, self._optional(seat):
            for prompt in prompts:
                if prompt.decision.seat == seat and prompt.decision.id == decision:
                    return prompt
        raise RefusedError("That decision is not open to you now.")

    def _optional(self, seat: str) -> Iterator[Prompt]:
        if self.state.result is None and any(seat == s.id for s in self.game.scenario.seats):
            yield from self._offers(seat)
            yield from self.state.steps[-1].allow(self._play, seat)
            if not self.in_interlude:
                yield from self.game.anytime(self._play, seat)

    def _offers(self, seat: str) -> Iterator[Prompt]:
        for offer in () if self.in_interlude else self.state.offers:
            if offer.to == seat:
                ask = Ask(seat, f"offer:{offer.sender}:{offer.topic}", offer.text, offer.rule)
                yield ask.agree(Agree(offer.sender, offer.topic), partial(self._reply, offer))

    def _reply(self, offer: Offer, accept: bool) -> None:
        self.state.offers.remove(offer)
        if accept:
            self._play.then(offer.terms)
            return
        name = next(seat.name for seat in self.game.scenario.seats if seat.id == offer.to)
        seen_by = None if offer.public else (offer.sender, offer.to)
        self._play.events.append(Event(f"{name} declines the offer.", offer.rule, seen_by=seen_by))
