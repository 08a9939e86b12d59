import gc
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text
from sqlalchemy.exc import DBAPIError

from maproom.engine.decisions import Action, Go, Share
from maproom.engine.errors import InputError, RefusedError
from maproom.engine.state import dump_state
from maproom.store import schema
from maproom.store.database import open_database
from maproom.store.library import MOST_OPEN_GAMES, Library
from maproom.store.shelf import Shelf, StaleError
from tests.store.playing import play, wander
from tests.toy import game as toy_rules
from tests.toy.shelf import ORDERS, pick, toy_game

RECRUIT = Action("red", "recruit", Share({"infantry": 1}))
STAY = pick("red", "march", "done")
DURABLE = {
    "sqlite": {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"},
    "postgresql": {"SHOW synchronous_commit": "on"},
}


def reopened(library, stored):
    """The game as another process would find it."""
    return play(Library(library.database).open(stored.id))


def test_every_version_comes_back_byte_for_byte_without_running_a_rule(library, monkeypatch):
    stored = library.start(toy_game(40), {})
    states = wander(stored, 200)
    for step in toy_rules.Step.__subclasses__():
        if step.__module__ == toy_rules.__name__:
            monkeypatch.setattr(step, "run", None)
    again = reopened(library, stored)
    assert len(states) == 200
    assert (again.version, again.table.dice.rolled) == (200, stored.table.dice.rolled)
    assert {v: dump_state(again.still("red", v)._table.state) for v in states} == states


def test_a_log_can_be_read_in_any_parts(library):
    stored = library.start(toy_game(40), {})
    wander(stored, 120)
    standing = [entry for entry in Shelf(library.database, stored.id).history() if not entry.undone]
    for seat in "red", None:
        lines, total = stored.log(seat, -1, None, 10_000)
        seen = [e for entry in standing for e in entry.events if e.is_visible_to(seat)]
        assert [(number, event) for number, _, event in lines] == list(enumerate(seen, 1))
        assert stored.log(seat, 60, None, 10_000) == ([x for x in lines if x[1] > 60], total)
        for before in range(1, total + 2, 3):
            assert stored.log(seat, -1, before, 7)[0] == lines[: before - 1][-7:]


def test_undo_goes_back_to_the_last_reveal_even_after_a_restart(library):
    stored = play(library.start(toy_game(), {}), *ORDERS)
    before = dump_state(stored.table.state), stored.log("red", -1, None, 99)
    stored = reopened(library, play(stored, RECRUIT, STAY))
    stored.undo("red", 4)
    stored = reopened(library, stored)
    stored.undo("red", 5)
    assert (dump_state(stored.table.state), stored.log("red", -1, None, 99)) == before
    assert not stored.can_undo("red") and not stored.can_undo("blue")


@pytest.mark.parametrize(
    "last",
    [Action("red", "march", Go("west", "ford", {"infantry": 1})), pick("blue", "truce", "offer")],
)
def test_undo_stops_at_dice_and_at_another_seats_action(library, last):
    stored = play(library.start(toy_game(), {}), *ORDERS, RECRUIT, last)
    with pytest.raises(RefusedError, match="nothing to undo"):
        stored.undo("red", stored.version)


def test_an_action_that_cannot_be_stored_did_not_happen(library):
    stored = play(library.start(toy_game(), {}), ORDERS[0])
    before = dump_state(stored.table.state)

    def full_disk(connection, cursor, statement, *_):
        if statement.startswith("INSERT"):
            raise library.database.dialect.dbapi.OperationalError("database or disk is full")

    event.listen(library.database, "after_cursor_execute", full_disk)
    with pytest.raises(DBAPIError):
        play(stored, ORDERS[1])
    event.remove(library.database, "after_cursor_execute", full_disk)
    assert (play(stored).version, dump_state(stored.table.state)) == (1, before)
    assert play(stored, ORDERS[1]).version == 2


def test_two_processes_cannot_both_write_one_version(library):
    ours = library.start(toy_game(), {})
    theirs = reopened(library, ours)
    with ours.current():
        play(theirs, pick("red", "order", "raid"))
        with pytest.raises(StaleError):
            ours.act(ORDERS[0], 0)
    assert play(ours).table.state.orders == {"red": "raid"}


def test_a_game_keeps_its_tables_when_the_shipped_ones_change(library, monkeypatch):
    stored = library.start(toy_game(), {})
    monkeypatch.setitem(toy_rules.TABLES["units"]["infantry"], "cost", 9)
    assert reopened(library, stored).game.units["infantry"].cost == 1


def test_a_game_plays_on_when_new_rules_no_longer_ask_its_question(library, monkeypatch):
    stored = play(library.start(toy_game(), {}), *ORDERS)
    monkeypatch.setattr(toy_rules.Recruit, "ask", lambda self, play: ())
    again = reopened(library, stored)
    assert (again.version, again.table.waiting[0].id) == (3, "march")
    assert reopened(library, stored).version == 3


def test_only_a_few_games_stay_in_memory_and_deleting_leaves_no_rows(library, monkeypatch):
    monkeypatch.setattr("maproom.store.library.LIVE_SECONDS", 0)
    ids = [library.start(toy_game(), {}).id for _ in range(MOST_OPEN_GAMES + 3)]
    gc.collect()
    assert len(library._open) == MOST_OPEN_GAMES
    assert play(library.open(ids[0]), *ORDERS).version == 2
    for game_id in ids:
        library.delete(game_id)
    with library.database.connect() as connection:
        assert not [
            t for t in schema.metadata.sorted_tables if connection.execute(t.select()).all()
        ]


def test_the_migrations_build_the_schema_on_durable_settings(library):
    with library.database.connect() as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": schema.FORMAT_TABLE}
        )
        assert compare_metadata(context, schema.metadata) == []
        for query, value in DURABLE[connection.dialect.name].items():
            assert connection.scalar(text(query)) == value


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE maproom_format AS SELECT '99' AS version_num", "format 99.*Upgrade"),
        ("CREATE TABLE recipes (name)", "another program's"),
    ],
)
def test_a_newer_or_foreign_database_is_refused(tmp_path, script, message):
    with closing(sqlite3.connect(tmp_path / "other")) as connection:
        connection.executescript(script)
    with pytest.raises(InputError, match=message):
        open_database(f"sqlite:///{tmp_path}/other")


def test_what_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "letter").write_text("Dear Sir, " * 50)
    for url in f"sqlite:///{tmp_path}/letter", f"sqlite:///{tmp_path}/no/db", "db", "sqlite://":
        with pytest.raises(InputError, match="database"):
            open_database(url)
    assert (tmp_path / "letter").read_text() == "Dear Sir, " * 50
