"""The rules that never fired."""

from collections.abc import Sequence
from dataclasses import dataclass

from maproom.engine.rules import Rule
from maproom.games import catalog
from maproom.lab.series import Series


@dataclass(frozen=True)
class Chapter:
    title: str
    size: int
    silent: list[Rule]
    """Those that fired in no game of any variant."""

    @property
    def is_dormant(self) -> bool:
        return len(self.silent) == self.size


def chapters(every: Sequence[Series]) -> list[Chapter]:
    grouped: dict[str, list[Rule]] = {}
    for rule in _rules(every):
        grouped.setdefault(rule.chapter, []).append(rule)
    fired = {rule for series in every for rule in series.fired}
    return [
        Chapter(title, len(rules), [rule for rule in rules if rule.id not in fired])
        for title, rules in grouped.items()
    ]


def fired_in_some(every: Sequence[Series]) -> list[tuple[Rule, list[int]]]:
    """The rules that one variant wakes or silences, and the games in which each fired."""
    games = ((rule, [series.fired[rule.id] for series in every]) for rule in _rules(every))
    uneven = [(rule, counts) for rule, counts in games if any(counts) and not all(counts)]
    return sorted(uneven, key=lambda each: -max(each[1]))


def _rules(every: Sequence[Series]) -> list[Rule]:
    return list(catalog.rules_of(catalog.box_of(every[0].variant.game.scenario.id)).values())
