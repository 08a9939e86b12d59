"""A ladder as Markdown."""

from collections.abc import Iterable, Sequence

from msgspec.structs import astuple

from maproom.bots.arena.ladder import Rung
from maproom.bots.statistics import Estimate


def markdown(rungs: Sequence[Rung]) -> str:
    ladder = _table(
        "Scenario|Bot|Rival|Pairs|Better score|Tied|Bot wins|Rival wins|Gain in lead",
        (
            (
                *_names(rung),
                rung.pairs,
                _rate(rung.better),
                f"{rung.total.tied / rung.pairs:.0%}",
                _rate(rung.wins),
                _rate(rung.rival_wins),
                _gain(rung.gain),
            )
            for rung in rungs
        ),
        texts=3,
    )
    sides = _table(
        "Scenario|Bot|Rival|Side|Better|Tied|Worse|Tied, but ahead|Bot wins|Rival wins",
        (
            (*_names(rung), side, *astuple(tally))
            for rung in rungs
            for side, tally in rung.sides.items()
        ),
        texts=4,
    )
    return f"{ladder}\n\nIn brackets are 95% intervals. By side, in pairs:\n\n{sides}"


def _names(rung: Rung) -> tuple[str, str, str]:
    others = "" if rung.opponents == rung.rival else f", both against `{rung.opponents}`"
    return rung.scenario, f"`{rung.bot}`", f"`{rung.rival}`{others}"


def _rate(rate: Estimate) -> str:
    return f"{rate.value:.0%} ({100 * rate.low:.0f} to {100 * rate.high:.0f})"


def _gain(gain: Estimate) -> str:
    return f"{gain.value:+.1f} ({gain.low:+.1f} to {gain.high:+.1f})"


def _table(heading: str, rows: Iterable[Sequence[object]], texts: int) -> str:
    columns = heading.split("|")
    rule = ["---"] * texts + ["--:"] * (len(columns) - texts)
    lines = ([str(cell).replace("|", "\\|") for cell in row] for row in (columns, rule, *rows))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
