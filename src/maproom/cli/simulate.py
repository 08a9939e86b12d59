"""`maproom simulate`: its arguments."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from maproom.cli.options import Names, Rounds, ScenarioName, Settings, With, Without, read_setup
from maproom.cli.printing import JsonFlag
from maproom.cli.running import Jobs, Results, Scheduler, running
from maproom.engine.errors import InputError
from maproom.reading import read_text


def simulate(
    scenario: ScenarioName,
    add: With = None,
    drop: Without = None,
    option: Settings = None,
    override: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Changes to the tables, in TOML. Several are compared."),
    ] = None,
    compare: Annotated[
        bool, Option("--compare", help="Play the unchanged game too, on the same seeds.")
    ] = False,
    bots: Annotated[
        Names, Option(metavar="BOT", help="BOT, SIDE=BOT or SEAT=BOT. Default: quick.")
    ] = None,
    games: Annotated[int, Option(min=1, max=10**6, metavar="N", help="Games of each variant.")] = 1,
    rounds: Rounds = None,
    seed: Annotated[
        int, Option(min=0, max=2**53, metavar="S", help="The first game's; each next is one more.")
    ] = 1,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    results: Results = None,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write an HTML report.")] = None,
    save: Annotated[Path | None, Option(metavar="DIR", help="Write save files here.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play whole games, to see who wins and what an override changes."""
    from maproom.cli.series import print_games, print_summary
    from maproom.lab.experiment import Experiment

    files = list(dict.fromkeys(override or ()))
    if compare and not files:
        raise InputError("--compare needs an --override FILE to compare with the unchanged game.")
    experiment = Experiment.plan(
        read_setup(scenario, add, drop, option),
        _overrides(files),
        compare=compare or len(files) > 1,
        bots=bots or (),
        games=games,
        seed=seed,
        rounds=rounds,
        save=save,
    )
    if report:
        _make_way_for(report, [*files, results])
    with running(experiment.games, jobs, scheduler, results) as (runner, aside):
        findings = print_games(experiment, runner, aside, as_json)
    if experiment.games > 1 and not as_json:
        print_summary(findings)
    if report:
        findings.write(report)
        if not as_json:
            print(f"The report is in {report}.")
    if findings.failures:
        raise typer.Exit(1)


def _overrides(files: list[Path]) -> dict[str, str]:
    """Each is named for its file, with the folder and ending only where names would be alike."""
    from maproom.lab.experiment import UNCHANGED

    stems = [UNCHANGED, *(file.stem.casefold() for file in files)]
    return {
        file.stem if stems.count(file.stem.casefold()) == 1 else str(file): read_text(file)
        for file in files
    }


def _make_way_for(report: Path, inputs: list[Path | None]) -> None:
    """A report that cannot be written is refused before the games, and not hours later."""
    from tempfile import TemporaryFile

    if report.is_dir() or report.resolve() in [each.resolve() for each in inputs if each]:
        raise InputError(f"--report needs a file of its own, such as report.html, not {report}.")
    report.parent.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=report.parent).close()
