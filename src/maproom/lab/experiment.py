"""Variants of a game, each played on the same seeds."""

import re
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

from maproom.bots.players import Players
from maproom.bots.simulate import seat_bots
from maproom.engine.errors import InputError
from maproom.engine.game import Game, Setup
from maproom.games.overrides import new_game
from maproom.jobs.runner import Job, Runner
from maproom.lab.findings import Findings
from maproom.lab.series import Series, Variant
from maproom.lab.trial import Played, Trial
from maproom.store.savefile import SUFFIX
from maproom.writing import write_atomically

UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Experiment:
    variants: tuple[Variant, ...]
    """The others are compared with the first."""
    players: Players
    seeds: range
    rounds: int | None = None
    save: Path | None = None
    """A folder for a save file of each game."""

    @classmethod
    def plan(
        cls,
        setup: Setup,
        overrides: Mapping[str, str] | None = None,
        *,
        compare: bool = True,
        bots: Iterable[str] = (),
        games: int = 1,
        seed: int = 1,
        rounds: int | None = None,
        save: Path | None = None,
    ) -> "Experiment":
        """`overrides` are the texts of override files, by name. All is checked before any play.

        With `compare`, the unchanged game is played too.
        """
        if games < 1 or (rounds is not None and rounds < 1):
            raise InputError("The numbers of games and rounds must be at least 1.")
        texts = list((overrides or {}).items())
        if compare or not texts:
            texts.insert(0, (UNCHANGED, ""))
        if len({_slug(name) for name, _ in texts}) < len(texts):
            raise InputError(f"Variants need names that differ: {', '.join(n for n, _ in texts)}.")
        variants = tuple(Variant(name, text, _game(setup, name, text)) for name, text in texts)
        players = Players.of(seat_bots(variants[0].game.scenario, bots))
        return cls(variants, players, range(seed, seed + games), rounds, save)

    @property
    def games(self) -> int:
        return len(self.seeds) * len(self.variants)

    def run(self, runner: Runner | None = None) -> Findings:
        findings = self.blank_findings()
        for variant, played in self.play(runner):
            findings.add(variant, played)
        return findings

    def blank_findings(self) -> Findings:
        series = {variant.name: Series(variant) for variant in self.variants}
        return Findings(series, self.players.choices, self.seeds, self.rounds)

    def play(self, runner: Runner | None = None) -> Generator[tuple[Variant, Played], None, None]:
        """Each game in turn: every variant on the first seed, then on the next."""
        if self.save:
            self.save.mkdir(parents=True, exist_ok=True)
        with closing((runner or Runner()).run(self._jobs(), Played)) as results:
            for variant, played in zip(cycle(self.variants), results):
                if self.save:
                    write_atomically(self.save / self._save_name(variant, played), played.save)
                yield variant, played

    def _jobs(self) -> Iterator[Job[Played]]:
        terms = self.players, self.rounds, self.save is not None
        trials = [Trial(variant.game, variant.override, *terms) for variant in self.variants]
        keys = [trial.key() for trial in trials]
        for seed in self.seeds:
            for key, trial in zip(keys, trials, strict=True):
                yield Job(f"{key}:{seed}", partial(trial.play, seed))

    def _save_name(self, variant: Variant, played: Played) -> str:
        label = "" if variant is self.variants[0] else f"-{_slug(variant.name)}"
        return f"{variant.game.setup.scenario}{label}-{played.seed}{SUFFIX}"


def _game(setup: Setup, name: str, override: str) -> Game[Any]:
    try:
        return new_game(setup, override)
    except InputError as error:
        raise InputError(str(error).replace("Override file", f"Override file {name}", 1)) from None


def _slug(name: str) -> str:
    return re.sub(r"[^\w+.]+", "-", name.casefold())[:100]
