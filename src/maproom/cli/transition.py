"""`maproom transition`."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from maproom.cli.printing import JsonFlag, print_json, print_table
from maproom.engine.errors import InputError
from maproom.reading import read_text

if TYPE_CHECKING:
    from maproom.games.gathering_storm.transition.form import Form
    from maproom.games.gathering_storm.transition.values import Book


def transition(
    file: Annotated[
        Path | None, typer.Argument(help="A filled-in form, or the save file of a finished game.")
    ] = None,
    as_form: Annotated[
        bool, Option("--form", help="Print the form: FILE's, or with no FILE one to fill in.")
    ] = False,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV alone.")] = False,
    as_json: JsonFlag = False,
    override: Annotated[
        Path | None, Option(metavar="FILE", help="Corrections to the tables, in TOML.")
    ] = None,
) -> None:
    """Turn the end of a game of Gathering Storm into a start sheet for A World at War."""
    from maproom.games.gathering_storm.transition import files, handover

    if as_form + as_csv + as_json > 1:
        raise InputError("Choose one of --form, --csv and --json.")
    if file is None and not as_form:
        raise InputError("Name a form or a save file. `maproom transition --form` prints a form.")
    book, form = _open(file, read_text(override) if override else "")
    if as_form:
        print(files.form_text(book, form), end="")
        return
    sheets = handover.sheets(book, form)
    figures = sheets.start_sheet + sheets.worksheet
    if as_json:
        print_json(sheets)
    elif as_csv:
        typer.echo(files.csv_text(figures).encode(), nl=False)
    else:
        for section, lines in groupby(figures, lambda figure: figure.section):
            rows = [
                (f.who, f.item, str(f.value), f.working, f"{f.rule} {f.standing}") for f in lines
            ]
            print_table((section, "", "", "Working", "Rule"), rows)
            print()


def _open(file: Path | None, override: str) -> "tuple[Book, Form]":
    from maproom.engine.dice import SeededDice
    from maproom.games.gathering_storm.transition import files, handover
    from maproom.games.gathering_storm.transition.values import Book
    from maproom.store.savefile import is_save, read_save

    if file is not None and is_save(file):
        if override:
            raise InputError("A saved game keeps its own tables, so it takes no override.")
        table = read_save(file).table(SeededDice.fresh())
        form = handover.finished_form(table.game, table.state)
        return Book(table.game.tables), form
    game = handover.new_game(override)
    book = Book(game.tables)
    return book, files.parse_form(book, read_text(file)) if file else handover.blank_form(game)
