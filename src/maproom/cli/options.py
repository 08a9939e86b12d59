"""The arguments that set a game up, for the commands in which bots play it."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from maproom.engine.errors import InputError

if TYPE_CHECKING:
    from maproom.engine.game import Setup

Names = list[str] | None
ScenarioName = Annotated[str, Argument(help="See `maproom scenarios`.")]
With = Annotated[Names, Option("--with", metavar="EXPANSION", help="Turn it on.")]
Without = Annotated[Names, Option("--without", metavar="EXPANSION", help="Turn it off.")]
Settings = Annotated[Names, Option(metavar="KEY=VALUE", help="A scenario's option.")]
Rounds = Annotated[int | None, Option(min=1, metavar="N", help="Stop after N rounds.")]


def read_setup(scenario: str, add: Names, drop: Names, pairs: Names) -> "Setup":
    from maproom.games.catalog import choose_setup

    for pair in pairs or ():
        if "=" not in pair:
            raise InputError(f"--option takes KEY=VALUE, not {pair!r}.")
    options = dict(pair.split("=", 1) for pair in pairs or ())
    return choose_setup(scenario, add or (), drop or (), options)
