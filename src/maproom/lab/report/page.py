"""Gathering what the report shows, and filling its template."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from maproom.engine.game import Game
from maproom.engine.scene import Nation
from maproom.engine.view import opening_scene
from maproom.engine.wording import counted
from maproom.lab.report import charts, silence
from maproom.lab.report.holders import HolderMap
from maproom.lab.series import Series
from maproom.picture.position import NO_NATION, safe_colour

if TYPE_CHECKING:
    from maproom.lab.findings import Findings


def page(findings: "Findings") -> str:
    import jinja2  # noqa: PLC0415 - workers and runs with no report are spared it

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    game = findings.base.variant.game
    every = [series for series in findings.series.values() if series.reports]
    return templates.get_template("report.html").render(
        findings=findings,
        scenario=game.scenario,
        facts=dict(_facts(findings)),
        every=every,
        counted=counted,
        **(_results(findings, every) if every else {}),
    )


def _results(findings: "Findings", every: Sequence[Series]) -> dict[str, Any]:
    game, figures = findings.base.variant.game, findings.figures()
    nations = {n.id: n for series in reversed(every) for n in _nations(series.variant.game)}
    colours = {seat.side: safe_colour(seat.colour) for seat in reversed(game.scenario.seats)}
    holders = HolderMap(every, nations)

    def by_side(figure: str) -> list[charts.Trend]:
        trends = [
            charts.Trend(name, colours.get(side, NO_NATION), every, attrgetter(figure), side)
            for side, name in game.scenario.sides.items()
        ]
        return charts.on_one_scale(trends)

    return {
        "figures": figures,
        "groups": [list(group) for _, group in groupby(figures, attrgetter("measure"))],
        "ruler": charts.ruler,
        "colours": colours,
        "rounds_played": sorted({report.rounds for report in findings.reports}),
        "lengths": charts.lengths(every),
        "scores": by_side("scores"),
        "side_incomes": by_side("side_incomes"),
        "incomes": list(_incomes(every, nations)),
        "holders": holders,
        "layers": [asdict(layer) for layer in holders.layers()],
        "chapters": silence.chapters(every),
        "fired_in_some": silence.fired_in_some(every),
        "same_games": {each.variant.name: _same_games(every[0], each) for each in every[1:]},
    }


def _facts(findings: "Findings") -> Iterator[tuple[str, str]]:
    game, seeds = findings.base.variant.game, findings.seeds
    scenario, setup = game.scenario, game.setup
    yield "Seeds", f"{seeds[0]} to {seeds[-1]}" if len(seeds) > 1 else str(seeds[0])
    bots = {*findings.bots.values()}
    by_seat = (f"{seat.name}: {findings.bots[seat.id]}" for seat in scenario.seats)
    yield "Bots", ", ".join(bots if len(bots) == 1 else by_seat)
    if findings.rounds:
        yield "Stopped after", counted(findings.rounds, "round")
    if scenario.expansions:
        on = [each.title for each in scenario.expansions if each.id in setup.expansions]
        yield "Expansions", ", ".join(on) or "none"
    for setting in scenario.settings:
        if (chosen := setup.options.get(setting.id, setting.choices[0])) != setting.choices[0]:
            yield setting.title, chosen


def _nations(game: Game[Any]) -> Iterator[Nation]:
    for nation in opening_scene(game).nations:
        yield replace(nation, colour=safe_colour(nation.colour))


def _incomes(every: Sequence[Series], nations: Mapping[str, Nation]) -> Iterator[charts.Trend]:
    moments = (moment for series in every for course in series.courses for moment in course)
    earners = {nation for moment in moments for nation, paid in moment.incomes.items() if paid}
    for nation in nations.values():
        if nation.id in earners:
            yield charts.Trend(nation.name, nation.colour, every, attrgetter("incomes"), nation.id)


def _same_games(base: Series, other: Series) -> int:
    digests = {(seed, report.digest) for seed, report in base.reports.items()}
    return sum((seed, report.digest) in digests for seed, report in other.reports.items())
