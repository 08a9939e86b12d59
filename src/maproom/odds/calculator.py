"""Answering a question in words with odds. Each game supplies its units and states the battle."""

import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.names import id_for
from maproom.engine.wording import listed
from maproom.odds.armies import MOST_ENTRIES, Troop, Vocabulary
from maproom.odds.cheapest import Force, cheapest_force
from maproom.odds.options import FULL, Effort, Tactics
from maproom.odds.questions import Armies, Cheapest, Option, Question, Report, System
from maproom.odds.results import Odds
from maproom.odds.solver import Battle, solve, solve_waves

SEARCH_SECONDS = 3.0
SEARCHING = FULL._replace(
    dropped=1e-5, tails=1e-6, work=30_000_000, standard_error=0.007, batch=2048
)

Stater = Callable[[Armies, bool, Tactics], Battle]
"""States the battle of `attack` against `defend`. The flag keeps the order of loss as typed."""


class Calculator:
    def __init__(self, system: System, state: Stater) -> None:
        self.system = system
        self.state = state
        self.vocabulary = Vocabulary(system.kinds, system.marks)

    def answer(self, question: Question, effort: Effort = FULL) -> Report:
        armies = self.read(question)
        if not (armies.attack and armies.defend):
            return Report(armies)
        started = time.perf_counter()
        odds = self.odds(armies, question, effort)
        cheapest = self.cheapest(armies, question, odds) if question.at_least else None
        return Report(armies, odds, cheapest, time.perf_counter() - started)

    def read(self, question: Question) -> Armies:
        self._check_options(question)
        texts = question.attack, question.defend, question.bombard, question.second_wave
        attack, defend, bombard, wave = (self._troops(text, question.in_order) for text in texts)
        kinds = self.vocabulary.kinds
        fighting = [kinds[troop.kind] for troop in attack + defend + wave]
        in_groups = self.system.groups and any(troop.group for troop in attack)
        sea = question.sea or (
            all(kind.at_sea for kind in fighting)
            and (in_groups or not all(kind.on_land for kind in fighting))
        )
        for kind in fighting:
            if not (kind.at_sea if sea else kind.on_land):
                advice = " List it under bombard." if kind.bombards and not sea else ""
                raise InputError(
                    f"No {kind.id} can fight {'at sea' if sea else 'on land'}.{advice}"
                )
        for troop in bombard:
            if sea or not kinds[troop.kind].bombards:
                raise InputError(f"No {troop.kind} can bombard{' in a battle at sea' * sea}.")
        ungrouped = defend + bombard + wave + ([] if sea and self.system.groups else attack)
        if any(troop.group for troop in ungrouped):
            raise InputError("These units cannot come in groups. Part them with commas, not '/'.")
        return Armies(attack, defend, bombard, wave, sea, self._conditions(question, sea))

    def odds(self, armies: Armies, question: Question, effort: Effort) -> Odds:
        tactics = Tactics(
            question.keep_land,
            question.retreat_after,
            question.retreat_at,
            question.low_luck,
            question.by_round,
        )
        first = self.state(armies, question.in_order, tactics)
        if not armies.second_wave:
            return solve(first, effort)
        later = replace(armies, attack=armies.second_wave, bombard=[])
        to_the_end = Tactics(question.keep_land, low_luck=question.low_luck)
        return solve_waves(first, self.state(later, question.in_order, to_the_end), effort)

    def cheapest(self, armies: Armies, question: Question, whole: Odds) -> Cheapest:
        capturing, wanted = whole.captures > 0, question.at_least / 100
        plain = replace(question, by_round=False)

        def troops(force: Force) -> list[Troop]:
            return [replace(t, count=n) for t, n in zip(armies.attack, force, strict=True) if n]

        def chance(force: Force, effort: Effort = SEARCHING) -> float:
            odds = self.odds(replace(armies, attack=troops(force)), plain, effort)
            doubt = odds.error * (3 if odds.method == "sampled" else 1) * (effort is SEARCHING)
            return (odds.captures if capturing else odds.attacker_wins) - doubt + 1e-12

        best = whole.captures if capturing else whole.attacker_wins
        found = Cheapest([], 0, best, "capture" if capturing else "win", proven=True)
        if best < wanted:
            return found
        costs = [t.strength or self.vocabulary.kinds[t.kind].cost for t in armies.attack]
        reach = tuple(troop.count for troop in armies.attack)
        force, proven = cheapest_force(costs, reach, chance, wanted, SEARCH_SECONDS)
        return replace(
            found,
            force=troops(force),
            cost=sum(cost * count for cost, count in zip(costs, force, strict=True)),
            chance=best if force == reach else min(1.0, chance(force, FULL)),
            proven=proven and whole.method == "exact",
        )

    def _troops(self, text: str, in_order: bool) -> list[Troop]:
        troops = self.vocabulary.read(text) if text else []
        if not in_order:
            troops = _gathered(troops)
        if len(troops) > MOST_ENTRIES:
            raise InputError(f"That list has too many entries. The limit is {MOST_ENTRIES}.")
        return troops

    def _check_options(self, question: Question) -> None:
        used: dict[Option, object] = {
            "bombard": question.bombard.strip(),
            "second_wave": question.second_wave.strip(),
            "keep_land": question.keep_land,
            "retreat": question.retreat_after or question.retreat_at,
            "low_luck": question.low_luck,
        }
        for option, value in used.items():
            if value and option not in self.system.options:
                raise InputError(f"{self.system.title} has no {option.replace('_', '-')} option.")

    def _conditions(self, question: Question, sea: bool) -> tuple[str, ...]:
        offered = {condition.id: condition for condition in self.system.conditions}
        what = f"condition in {self.system.title} called"
        titles = {id: condition.title for id, condition in offered.items()}
        chosen = sorted({id_for(what, name, titles) for name in question.conditions})
        for name in chosen:
            condition = offered[name]
            if not (condition.at_sea if sea else condition.on_land):
                raise InputError(f"{name} does not apply {'at sea' if sea else 'on land'}.")
            rivals = [
                c.id
                for c in offered.values()
                if c.heading == condition.heading and c.exclusive and c.id in chosen
            ]
            if len(rivals) > 1:
                raise InputError(f"Choose only one of {listed(rivals)}.")
        return tuple(chosen)


def _gathered(troops: Sequence[Troop]) -> list[Troop]:
    counts: dict[Troop, int] = {}
    for troop in troops:
        like = replace(troop, count=0)
        counts[like] = counts.get(like, 0) + troop.count
    return [replace(like, count=count) for like, count in counts.items()]


def damage_of(troop: Troop, lives: int) -> int:
    """Each "damaged" before a unit's name is one hit that it has taken."""
    damage = troop.marks.count("damaged")
    if damage >= lives:
        raise InputError(
            f"No {troop.kind} can take {'that much ' * (lives > 1)}damage and survive."
        )
    return damage
