"""What an experiment has shown."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

from maproom.bots.simulate import Report
from maproom.lab.measures import Figure, measures
from maproom.lab.report.page import page
from maproom.lab.series import Series, Variant
from maproom.lab.trial import Played
from maproom.writing import write_atomically


@dataclass(frozen=True, repr=False)
class Findings:
    series: dict[str, Series]
    """By the variant's name. The others are compared with the first."""
    bots: dict[str, str]
    seeds: range
    rounds: int | None

    def add(self, variant: Variant, played: Played) -> None:
        self.series[variant.name].add(played)

    @property
    def base(self) -> Series:
        return next(iter(self.series.values()))

    @property
    def reports(self) -> list[Report]:
        """Of every game, variant by variant."""
        return [report for each in self.series.values() for report in each.reports.values()]

    @property
    def failures(self) -> list[str]:
        return [text for each in self.series.values() for text in each.failures.values()]

    def figures(self) -> list[Figure]:
        """Win rates, scores and length, each for every variant."""
        return [
            Figure(measure, name, estimate, measure.change(self.base, series))
            for measure in measures(self.base.variant.game.scenario, self.reports)
            for name, series in self.series.items()
            if (estimate := measure.estimate(series))
        ]

    def html(self) -> str:
        """The report: one page that needs no other file."""
        return page(self)

    def write(self, path: str | Path) -> None:
        write_atomically(Path(path).expanduser(), self.html().encode(errors="replace"))

    def __repr__(self) -> str:
        """The figures as a table. Each interval is 95%."""
        rows = [
            (
                each.measure.name if each.variant == self.base.variant.name else "",
                each.variant if len(self.series) > 1 else "",
                each.value,
                f"({each.interval})",
                each.difference,
                f"({each.difference_interval}){' *' * each.change.is_clear}" if each.change else "",
            )
            for each in self.figures()
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = (
            "  ".join(f"{c:{a}{w}}" for c, a, w in zip(row, "<<><><", widths, strict=True) if w)
            for row in rows
        )
        return "\n".join([*map(str.rstrip, lines), *self._notes()])

    def _notes(self) -> list[str]:
        note = "Brackets hold 95% intervals."
        if len(self.series) > 1:
            note += f" * marks a clear change from {self.base.variant.name}, seed by seed."
        failed = [f"Games that failed and are left out: {len(self.failures)}."]
        return [note] * bool(self.reports) + failed * bool(self.failures)

    def _repr_html_(self) -> str:
        return (
            '<iframe sandbox="allow-scripts" style="width:100%;height:80vh;border:0" '
            f'title="Balance report" srcdoc="{escape(self.html())}"></iframe>'
        )
