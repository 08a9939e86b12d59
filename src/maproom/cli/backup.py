"""`maproom backup` and `maproom restore`."""

from pathlib import Path
from typing import Annotated

import typer

from maproom.cli.printing import JsonFlag, print_json
from maproom.engine.wording import counted

Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="SQLite or PostgreSQL. Default: SQLite in the data folder."),
]


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder. Default: this folder.")
    ] = None,
    database: Database = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy every game to one file. The server can go on running."""
    import time

    from maproom.store.backup import back_up

    path = file or Path()
    if path.is_dir():
        path /= time.strftime("maproom-%Y-%m-%d-%H%M%S.sqlite3")
    count = back_up(database, path)
    if as_json:
        print_json({"file": str(path), "games": count})
    else:
        print(f"Backed up {counted(count, 'game')} to {path}. It holds their secrets.")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    database: Database = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy a backup into a database that has no games."""
    from maproom.store import backup

    count = backup.restore(file, database)
    if as_json:
        print_json({"games": count})
    else:
        print(f"Restored {counted(count, 'game')}.")
