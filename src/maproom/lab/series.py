"""What the games of one variant add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from maproom.bots.simulate import Report
from maproom.engine.game import Game
from maproom.lab.trial import Moment, Played

Holdings = dict[str, Counter[str]]
"""For each zone, the number of games in which each nation holds it."""


@dataclass(frozen=True)
class Variant:
    name: str
    override: str
    game: Game[Any]


class Series:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.reports: dict[int, Report] = {}
        self.failures: dict[int, str] = {}
        self.courses: list[list[Moment]] = []
        self.fired: Counter[str] = Counter()
        """The number of games in which each rule was cited by an event or a question."""

    def add(self, played: Played) -> None:
        if played.report is None:
            self.failures[played.seed] = played.failure
            return
        self.reports[played.seed] = played.report
        self.courses.append(played.course)
        self.fired.update({*played.report.rules, *played.asked})

    def by_round(self, figures: Callable[[Moment], Mapping[str, int]], key: str) -> list[list[int]]:
        """A figure at the start and after each round, in each game that lasted so long."""
        values: defaultdict[int, list[int]] = defaultdict(list)
        for course in self.courses:
            for number, moment in enumerate(course):
                values[number].append(figures(moment).get(key, 0))
        return list(values.values())

    def holdings(self, rounds: int) -> Iterator[Holdings]:
        """At the start and after each round. A game that has ended keeps its last position."""
        counts: Holdings = defaultdict(Counter)
        positions: list[dict[str, tuple[str, ...]]] = [{} for _ in self.courses]
        for number in range(rounds + 1):
            for course, holders in zip(self.courses, positions, strict=True):
                for zone, now in course[number].taken.items() if number < len(course) else ():
                    counts[zone].subtract(holders.get(zone, ()))
                    counts[zone].update(now)
                    holders[zone] = now
            yield {zone: +held for zone, held in counts.items()}
