"""The `maproom` command. Each command imports what it needs when it runs, to keep --help quick."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from maproom.cli.arena import arena
from maproom.cli.backup import backup, restore
from maproom.cli.catalog import rules, scenarios
from maproom.cli.maps import maps
from maproom.cli.odds import odds
from maproom.cli.serve import serve
from maproom.cli.simulate import simulate
from maproom.cli.transition import transition
from maproom.cli.verify import verify
from maproom.engine.errors import InputError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"], "token_normalize_func": str.lower},
)
app.command()(serve)
app.command()(scenarios)
app.command()(rules)
app.command()(simulate)
app.command()(arena)
app.command()(verify)
app.command()(backup)
app.command()(restore)
app.command()(transition)
app.command()(odds)
app.add_typer(maps, name="maps")


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    house_rules: Annotated[
        list[Path] | None,
        typer.Option("--house-rule", metavar="FILE", help="Offer your own expansion. Repeatable."),
    ] = None,
) -> None:
    """A table for WWII grand-strategy board games. With no command, opens it in the browser."""
    if version:
        from importlib import metadata

        print(metadata.version("maproom"))
        raise typer.Exit
    from maproom.engine.house_rules import add_house_rule, installed

    installed()  # A faulty file is refused now, and not in the middle of a game.
    for path in house_rules or ():
        add_house_rule(path)
    if context.invoked_subcommand is None:
        serve()


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        app(arguments, prog_name="maproom")
    except InputError as error:
        _refuse(str(error))
    except OSError as error:
        _refuse(f"{error.filename}: {error.strerror}." if error.filename else str(error))


def _refuse(message: str) -> None:
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(2)
