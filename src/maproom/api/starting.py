"""Starting and loading games, and what needs no game."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from maproom.api.game import Game, Players
from maproom.api.history import History
from maproom.api.showing import Listing
from maproom.bots.bot import Bot
from maproom.bots.choices import checked_choice, chosen_bot
from maproom.bots.roster import bots_for
from maproom.engine.dice import SeededDice
from maproom.engine.errors import unknown
from maproom.engine.game import Game as Rules
from maproom.engine.game import Scenario, Setup
from maproom.engine.rules import Rule
from maproom.games import catalog
from maproom.games.overrides import new_game
from maproom.odds.results import Odds
from maproom.reading import read_text
from maproom.store.journal import Header
from maproom.store.savefile import Cover, read_save

if TYPE_CHECKING:
    from maproom.api.learning.environment import Environment
    from maproom.lab.findings import Findings

Names = str | Iterable[str]
Override = str | PathLike[str]
"""The text of an override, or its file."""


class Scenarios(Listing[Scenario]):
    def _line(self, member: Scenario) -> str:
        return f"{member.id}: {member.title} ({', '.join(seat.id for seat in member.seats)})"


def scenarios() -> Scenarios:
    return Scenarios(catalog.scenarios())


def rule(id: str) -> Rule:
    """The rule that an event or a refusal cites."""
    rules = {key.casefold(): each for key, each in catalog.rules().items()}
    if id.strip().casefold() not in rules:
        raise unknown("rule", id, (each.id for each in rules.values()))
    return rules[id.strip().casefold()]


def start(
    scenario: str,
    expansions: Names = (),
    *,
    without: Names = (),
    options: Mapping[str, object] | None = None,
    override: Override = "",
    seed: int | None = None,
) -> Game:
    """A new game. With a `seed`, the same actions give the same game."""
    text = _override_text(override)
    return _begin(new_game(_setup(scenario, expansions, without, options), text), seed, text)


def _begin(rules: Rules[Any], seed: int | None, override: str = "") -> Game:
    dice = SeededDice.fresh() if seed is None else SeededDice.from_number(seed)
    header = Header.of(rules, dice.seed, override)
    cover = Cover(rules.scenario.title, {}, header)
    return Game(History.begin(rules, dice.seed), cover, header.commitment if seed is None else seed)


def load(path: str | PathLike[str]) -> Game:
    """A save file's game, from the browser, `maproom simulate --save` or `Game.save`."""
    save = read_save(Path(path).expanduser())
    history = History(save.table(SeededDice.fresh()).game, save.header.seed, list(save.entries()))
    return Game(history, Cover(save.name, save.players, save.header), save.header.commitment)


def bot(name: str, game: Game | Rules[Any], seed: int | str = 0) -> Bot:
    """A bot for one seat, named as for `--bots`. Yours can hand it what you leave."""
    rules = game.rules if isinstance(game, Game) else game
    return chosen_bot(checked_choice(name, bots_for(rules.scenario.id)), rules, seed)


def battle_odds(
    system: str, attack: str | Mapping[str, int], defend: str | Mapping[str, int], **options: Any
) -> Odds:
    """The odds of a battle outside any game. The options are those of `maproom odds`."""
    from maproom.games.calculators import odds  # noqa: PLC0415 - it loads Numba

    return odds(system, attack, defend, **options)


def simulate(
    scenario: str,
    expansions: Names = (),
    *,
    without: Names = (),
    options: Mapping[str, object] | None = None,
    overrides: Mapping[str, Override] | None = None,
    bots: str | Mapping[str, str] = "quick",
    games: int = 1,
    rounds: int | None = None,
    seed: int = 1,
    jobs: int | None = None,
    scheduler: str | None = None,
    save: str | PathLike[str] | None = None,
) -> "Findings":
    """As `maproom simulate`. Each of the `overrides` is compared with the unchanged game."""
    from maproom.jobs.runner import Runner  # noqa: PLC0415 - a game alone needs neither
    from maproom.lab.experiment import Experiment  # noqa: PLC0415

    experiment = Experiment.plan(
        _setup(scenario, expansions, without, options),
        {name: _override_text(each) for name, each in (overrides or {}).items()},
        bots=[bots] if isinstance(bots, str) else [f"{who}={bot}" for who, bot in bots.items()],
        games=games,
        seed=seed,
        rounds=rounds,
        save=Path(save).expanduser() if save else None,
    )
    return experiment.run(Runner(jobs, scheduler))


def environment(
    scenario: str,
    expansions: Names = (),
    *,
    without: Names = (),
    options: Mapping[str, object] | None = None,
    override: Override = "",
    bots: Players | None = None,
    rounds: int | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo environment. Its agents are the seats that `bots` leaves."""
    try:
        from maproom.api.learning.environment import Environment  # noqa: PLC0415 - an extra
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"{error}. Install Maproom with its `learning` extra.") from None
    text = _override_text(override)
    rules = new_game(_setup(scenario, expansions, without, options), text)
    return Environment(lambda seed: _begin(rules, seed, text), bots or {}, rounds, render_mode)


def _setup(
    scenario: str, expansions: Names, without: Names, options: Mapping[str, object] | None
) -> Setup:
    add, drop = ([given] if isinstance(given, str) else given for given in (expansions, without))
    words = {key: str(value) for key, value in (options or {}).items()}
    return catalog.choose_setup(scenario, add, drop, words)


def _override_text(override: Override) -> str:
    is_text = isinstance(override, str) and (
        not override.strip() or "=" in override or "\n" in override
    )
    return str(override) if is_text else read_text(Path(override).expanduser())
