"""A bot that knows the forms of a decision and nothing of any game."""

from random import Random
from typing import Any

from maproom.engine.answers import counts_fault
from maproom.engine.decisions import (
    Action,
    Agree,
    AnyAnswer,
    Cards,
    Choose,
    Counts,
    Decision,
    Go,
    Move,
    Pick,
    Reply,
    Select,
    Share,
    Tally,
    Zones,
)
from maproom.engine.view import View

OPTIONAL_CHANCE = 0.08
BUTTON_CHANCE = 0.15
SOURCES_TRIED = 4


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def act(self, view: View[Any]) -> Action:
        decisions = view.offers or view.required
        if not view.offers and self.rng.random() < OPTIONAL_CHANCE:
            decisions = list(view.optional()) or decisions
        for decision in [self.rng.choice(decisions), *view.required]:
            answer = self.answer(view, decision)
            if answer is not None:
                return Action(decision.seat, decision.id, answer)
        raise LookupError(f"No answer exists to {view.required}")

    def answer(self, view: View[Any], decision: Decision) -> AnyAnswer | None:
        rng = self.rng
        button = Pick(rng.choice(decision.buttons).id) if decision.buttons else None
        if button and rng.random() < BUTTON_CHANCE:
            return button
        match decision.form:
            case Choose(options):
                return Pick(rng.choice(options).id) if options else button
            case Counts() as form:
                return Share(self._counts(form))
            case Move() as form:
                return self._move(view, decision, form) or button
            case Zones(zones, least, most):
                return self._select(zones, least, most)
            case Cards(cards, least, most):
                return self._select(tuple(card.id for card in cards), least, most)
            case Agree():
                return Reply(rng.random() < 0.5)

    def _select(self, ids: tuple[str, ...], least: int, most: int) -> Select:
        return Select(tuple(self.rng.sample(ids, self.rng.randint(least, min(most, len(ids))))))

    def _counts(self, form: Counts) -> Tally:
        """Wander from the suggestion by adding or swapping one at a time, staying legal."""
        rng, counts = self.rng, dict(form.suggested)
        for _ in range(rng.randint(0, 16) if form.items else 0):
            trial, more = dict(counts), rng.choice(form.items).id
            trial[more] = trial.get(more, 0) + 1
            if counts and counts_fault(form, trial):
                trial[rng.choice(list(counts))] -= 1
            if not counts_fault(form, trial):
                counts = {item: count for item, count in trial.items() if count}
        return counts

    def _move(self, view: View[Any], decision: Decision, form: Move) -> Go | None:
        """A few tries will do if a button ends the decision. Otherwise some move must be found."""
        rng = self.rng
        origins = rng.sample(list(form.sources), len(form.sources))
        for origin in origins[: SOURCES_TRIED if decision.buttons else None]:
            items = form.sources[origin]
            some = {item.id: rng.randint(1, item.most) for item in items if rng.random() < 0.7}
            for pieces in some, {item.id: item.most for item in items}:
                if pieces and (routes := view.routes(decision.id, origin, pieces)):
                    to = rng.choice(list(routes))
                    return Go(origin, to, routes[to].pieces)
        return None
