"""A position to arrange, and a table at which to play some steps of it."""

from functools import cache

import pytest

from maproom.engine.decisions import Action, Counts, Option, Pick, Select, Share
from maproom.engine.dice import FixedDice
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Ask
from maproom.engine.state import Step
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.games.gathering_storm.sequence import Turn
from maproom.games.gathering_storm.state import Term
from maproom.games.gathering_storm.tables import shipped_tables

PASSES = ("seal", "done", "wait", "peace", "skip", "keep", "0")
NOTHING = {"quiet": {"kind": "quiet", "cards": 1, "titles": ["Nothing"]}}
QUIET = {"general": NOTHING, "national": NOTHING, "trends": {"none": {"amount": 0, "cards": 1}}}


@cache
def storm(quiet=False, **options):
    setup = catalog.choose_setup("gathering-storm", options=options)
    return catalog.open_game(setup, shipped_tables() | (QUIET if quiet else {}))


class Pause(Step, tag="test.gs.pause"):
    def ask(self, play):
        ask = Ask("nobody", "pause", "", "", always_ask=True)
        yield ask.choose([Option("on", "On")], lambda _: None)


class Sitting:
    """Every die shows 1 unless told otherwise. A quiet game's event cards do nothing."""

    def __init__(self, turn=1, quiet=False, **options):
        self.game, self.table, self.events = storm(quiet, **options), None, []
        self._state = state = self.game.start()
        state.round, state.news, state.purge = turn, 1, "military"
        for power in state.powers.values():
            power.ready = power.counters

    @property
    def state(self):
        return self.table.state if self.table else self._state

    @property
    def europe(self):
        return self.game.survey(self.state)

    def __getitem__(self, power):
        return self.state.powers[power]

    def set(self, **fields):
        for name, value in fields.items():
            setattr(self.state, name, value)
        return self

    def took(self, *targets, turn=-9):
        for target in targets:
            self.state.attacked[target] = self.state.taken[target] = turn
        return self

    def support(self, **levels):
        for power, level in levels.items():
            self[power].support = (Term("as arranged", level, "GS-support"),)
        return self

    def deal(self, power, kind, target="", amount=None):
        self[power].hand += (self.card(lambda card: card.national[power], kind, target, amount),)

    def card(self, entry, kind, target="", amount=None):
        return next(
            number
            for number, card in self.game.cards.items()
            if (entry(card).kind, entry(card).target) == (kind, target)
            and amount in (None, entry(card).amount)
        )

    def run(self, *steps, dice=()):
        state = self.state
        state.steps = [Pause(), *reversed(steps)]
        self.table = Table(self.game, FixedDice(*dice, then=1), state)
        self.events += self.table.opening
        return self

    def turns(self, count=1):
        """Play whole turns in which nobody does anything, and stop at the next one's orders."""
        last = self.state.round + count
        if not self.table or self.asked == ["nobody"]:
            self.run(Turn())
        while self.state.round < last or self.table.waiting[0].id != "industry":
            self.pass_()
        return self

    def pass_(self):
        decision = self.table.waiting[0]
        form = decision.form
        if isinstance(form, Counts):
            return self.answer(decision.seat, Share(form.suggested))
        if decision.id == "events":
            return self.answer(decision.seat, Select((form.cards[0].id,)))
        offered = self.options(decision.seat)
        return self.pick(decision.seat, next((p for p in PASSES if p in offered), offered[-1]))

    def finish(self):
        while self.table.waiting and self.asked != ["nobody"]:
            self.pass_()
        return self

    @property
    def asked(self):
        return [decision.seat for decision in self.table.waiting]

    def decision(self, seat):
        return next(decision for decision in self.table.waiting if decision.seat == seat)

    def options(self, seat):
        decision = self.decision(seat)
        return [each.id for each in (*getattr(decision.form, "options", ()), *decision.buttons)]

    def answer(self, seat, answer, decision=""):
        action = Action(seat, decision or self.decision(seat).id, answer)
        self.events += self.table.apply(action).events
        return self

    def pick(self, seat, *options):
        for option in options:
            self.answer(seat, Pick(option))
        return self

    def share(self, seat, counts):
        return self.answer(seat, Share(counts))

    def refuses(self, seat, answer, decision=""):
        with pytest.raises(RefusedError) as refusal:
            self.answer(seat, Pick(answer) if isinstance(answer, str) else Share(answer), decision)
        assert refusal.value.rule in catalog.rules() or decision
        return refusal.value

    def view(self, seat):
        return View(self.table, seat)

    def heard(self, seat):
        return " ".join(event.text for event in self.events if event.is_visible_to(seat))

    def steps(self, alliance):
        return self.state.alliances[alliance].steps
