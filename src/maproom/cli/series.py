"""`maproom simulate`: printing how each game went, and what they add up to."""

import sys
from collections import Counter
from contextlib import closing

from msgspec.structs import asdict

from maproom.bots.simulate import Report
from maproom.cli.printing import print_json
from maproom.cli.running import Aside
from maproom.engine.wording import counted
from maproom.jobs.runner import Runner
from maproom.lab.experiment import Experiment
from maproom.lab.findings import Findings


def print_games(experiment: Experiment, runner: Runner, aside: Aside, as_json: bool) -> Findings:
    findings, compared = experiment.blank_findings(), len(experiment.variants) > 1
    with closing(experiment.play(runner)) as games:
        for variant, played in games:
            label = f"{variant.name}, " if compared else ""
            with aside():
                if played.report is None:
                    lines = played.failure.splitlines()
                    shown = lines if not findings.failures else [f"{lines[0]} {lines[-1]}"]
                    print(label + "\n".join(shown), file=sys.stderr)
                elif as_json:
                    named = {"variant": variant.name} if compared else {}
                    print_json(named | asdict(played.report))
                else:
                    print(label + _line(played.report), flush=True)
            findings.add(variant, played)
    return findings


def print_summary(findings: Findings) -> None:
    if len(findings.series) == 1:
        endings = Counter(map(_ending, findings.reports))
        tally = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
        print(f"{counted(len(findings.reports), 'game')}: {tally}")
    print(f"\n{findings}")


def _ending(report: Report) -> str:
    if not report.finished:
        return "unfinished"
    return f"{report.winner} won" if report.winner else "drawn"


def _line(report: Report) -> str:
    scores = ", ".join(f"{side} {score}" for side, score in report.scores.items())
    return (
        f"seed {report.seed}: {_ending(report)} after {counted(report.rounds, 'round')} "
        f"({scores}); {report.actions:,} actions in {report.seconds:.1f} s"
    )
