import json
import sqlite3
import sys

import pytest
from sqlalchemy import event

from maproom.cli.main import main
from maproom.engine.errors import InputError
from maproom.store import backup, schema
from maproom.store.database import open_database
from maproom.store.library import Library
from tests.store.playing import play, wander
from tests.toy.shelf import ORDERS, toy_game

HELLO = {"seat": "red", "name": "Ann", "side": "", "text": "Hello", "sent": 1}
FULL = "PRAGMA max_page_count=1"


def rows(database):
    with database.connect() as connection:
        tables = schema.metadata.sorted_tables
        return [connection.execute(t.select().order_by(*t.primary_key)).all() for t in tables]


def say(library, stored):
    with library.database.begin() as connection:
        connection.execute(schema.chat.insert(), HELLO | {"game": stored.id})


def test_a_backup_is_restored_row_for_row_and_plays_on(library, database_url, tmp_path, capsys):
    stored = library.start(toy_game(40), {})
    wander(stored, 70)
    say(library, stored)
    before = rows(library.database)
    with pytest.raises(SystemExit, match="0"):
        main(["backup", str(tmp_path), "--database", database_url, "--json"])
    made = json.loads(capsys.readouterr().out)
    assert made["games"] == 1
    with pytest.raises(SystemExit, match="2"):
        main(["restore", made["file"], "--database", database_url])
    assert "has games" in capsys.readouterr().err
    library.delete(stored.id)
    with pytest.raises(SystemExit, match="0"):
        main(["restore", made["file"], "--database", database_url])
    assert rows(library.database) == before
    say(library, stored)
    assert list(wander(Library(library.database).open(stored.id), 2)) == [71, 72]


def test_a_backup_is_of_one_moment_though_play_goes_on(
    library, database_url, tmp_path, monkeypatch
):
    stored = play(library.start(toy_game(), {}))
    before, copy = rows(library.database), backup._copy

    def move_meanwhile(connection, cursor, statement, *_):
        if "FROM headers" in statement or "FROM entries" in statement:
            play(stored, ORDERS[stored.version])

    def watched(source, target):
        event.listen(source, "before_cursor_execute", move_meanwhile)
        return copy(source, target)

    monkeypatch.setattr(backup, "_copy", watched)
    backup.back_up(database_url, tmp_path / "what? 100%.sqlite3")
    (tmp_path / "what? 100%.sqlite3").rename(tmp_path / "copy")
    copied = open_database(f"sqlite:///{tmp_path}/copy")
    assert (stored.version, rows(copied)) == (2, before)
    copied.dispose()


@pytest.mark.only_on("sqlite")
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(
    library, database_url, tmp_path, monkeypatch
):
    wander(library.start(toy_game(40), {}), 100)
    folder = tmp_path / "backups"
    folder.mkdir()
    for url, path, message in (
        (database_url, tmp_path / "games.sqlite3", "exists already"),
        (database_url, folder / "no" / "copy", "no folder"),
        (f"sqlite:///{folder}/typo", folder / "copy", "no database at"),
    ):
        with pytest.raises(InputError, match=message):
            backup.back_up(url, path)
    copy = backup._copy

    def cramped(source, target):
        event.listen(target, "checkout", lambda c, *_: sqlite3.Connection.execute(c, FULL))
        return copy(source, target)

    monkeypatch.setattr(backup, "_copy", cramped)
    with pytest.raises(InputError, match="disk is full"):
        backup.back_up(database_url, folder / "copy")
    assert not list(folder.iterdir())


def test_a_missing_driver_is_named_and_a_password_is_never_shown(tmp_path, monkeypatch):
    url = f"postgres://ann:hunter2@/games?host={tmp_path}&password=hunter2"
    with pytest.raises(InputError, match="Cannot use the database") as refusal:
        open_database(url)
    assert "hunter2" not in str(refusal.value)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(InputError, match="`postgres` extra"):
        open_database(url)
