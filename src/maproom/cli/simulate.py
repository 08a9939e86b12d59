"""`maproom simulate`: its arguments."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from maproom.cli.printing import JsonFlag
from maproom.cli.reading import read_text
from maproom.engine.errors import InputError

Names = list[str] | None


def simulate(
    scenario: Annotated[str, typer.Argument(help="See `maproom scenarios`.")],
    add: Annotated[Names, Option("--with", metavar="EXPANSION", help="Turn it on.")] = None,
    drop: Annotated[Names, Option("--without", metavar="EXPANSION", help="Turn it off.")] = None,
    option: Annotated[Names, Option(metavar="KEY=VALUE", help="A scenario's option.")] = None,
    override: Annotated[
        Path | None, Option(metavar="FILE", help="Corrections to the tables, in TOML.")
    ] = None,
    bots: Annotated[
        Names, Option(metavar="BOT", help="BOT, SIDE=BOT or SEAT=BOT. Default: quick.")
    ] = None,
    games: Annotated[int, Option(min=1, max=10**6, metavar="N", help="How many games.")] = 1,
    rounds: Annotated[int | None, Option(min=1, metavar="N", help="Stop after N rounds.")] = None,
    seed: Annotated[
        int, Option(min=0, max=2**53, metavar="S", help="The first game's; each next is one more.")
    ] = 1,
    jobs: Annotated[int, Option(min=1, max=256, metavar="N", help="How many processes.")] = 1,
    save: Annotated[Path | None, Option(metavar="DIR", help="Write save files here.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play whole games, and print a line for each."""
    from maproom.bots.simulate import seat_bots
    from maproom.cli.series import Series, print_series
    from maproom.games.catalog import choose_setup
    from maproom.games.overrides import new_game

    setup = choose_setup(scenario, add or (), drop or (), _options(option or []))
    text = read_text(override) if override else ""
    game = new_game(setup, text)
    series = Series(setup, game.tables, text, seat_bots(game.scenario, bots or ()), rounds, save)
    if save:
        save.mkdir(parents=True, exist_ok=True)
    print_series(series, range(seed, seed + games), jobs, as_json)


def _options(pairs: list[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise InputError(f"--option takes KEY=VALUE, not {pair!r}.")
    return dict(pair.split("=", 1) for pair in pairs)
