import base64
import gzip
import json
from contextlib import suppress
from random import Random

import pytest

from maproom.engine.errors import InputError
from maproom.engine.state import dump_state
from maproom.store import savefile
from maproom.store.journal import pack
from maproom.store.savefile import Save
from maproom.store.verify import verify
from maproom.writing import write_atomically
from tests.store.playing import play, wander
from tests.toy.game import Skirmish
from tests.toy.shelf import toy_game


@pytest.fixture
def stored(library, monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", Random(5).randbytes)
    stored = library.start(toy_game(40), {"blue": "random"}, "Friday")
    wander(stored, 70)
    return stored


@pytest.fixture
def file(stored):
    with stored.current():
        return stored.export()


def edited(file, edit):
    layout = json.loads(gzip.decompress(file))
    edit(layout)
    return gzip.compress(json.dumps(layout).encode(), 1)


def packed(data):
    return base64.b64encode(pack(data)).decode()


def test_an_imported_game_is_whole_and_plays_on_with_the_same_dice(library, stored, file):
    copy = play(library.restore(Save(file)))
    assert (copy.name, copy.players, copy.header) == ("Friday", stored.players, stored.header)
    assert copy.log("red", -1, None, 999) == stored.log("red", -1, None, 999)
    assert dump_state(copy.still(None, 33).state) == dump_state(stored.still(None, 33).state)
    assert wander(copy, 30) == wander(stored, 30)


def test_a_game_with_undos_and_notes_verifies(stored, file):
    assert any(entry.kind == "undo" for entry in Save(file).entries())
    verdict = verify(Save(file))
    assert (verdict.ok, verdict.replayed, verdict.dice) == (True, True, stored.table.dice.rolled)


def load_a_die(layout):
    layout["entries"][0]["dice"][0][1] += 1


def rewrite_the_log(layout):
    layout["entries"][0]["events"][0]["text"] = "Red wins."


def swap_an_order(layout):
    answer = next(e["action"]["answer"] for e in layout["entries"][1:] if "undone" not in e)
    answer["option"] = {"raid": "guard", "guard": "raid"}[answer["option"]]


def take_back_dice(layout):
    next(entry for entry in layout["entries"][1:] if "dice" in entry)["undone"] = True


@pytest.mark.parametrize(
    ("cheat", "fault"),
    [
        (load_a_die, "Version 0: die number 1"),
        (rewrite_the_log, "another log"),
        (swap_an_order, "another position"),
        (take_back_dice, "undone after dice"),
    ],
)
def test_verify_finds_a_cheat(file, cheat, fault):
    verdict = verify(Save(edited(file, cheat)))
    assert not verdict.ok and fault in verdict.fault


def test_under_other_rules_only_dice_and_hashes_are_checked(file, monkeypatch):
    monkeypatch.setattr(Skirmish, "rules_version", 2)
    verdict = verify(Save(edited(file, swap_an_order)))
    assert verdict.ok and not verdict.replayed
    assert not verify(Save(edited(file, load_a_die))).ok


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda s: s.update(version=2, entries=None), "format 2.*Upgrade"),
        (lambda s: s.update(format="other"), "not a Maproom save"),
        (lambda s: s.update(entries=[]), "no position"),
        (lambda s: s["entries"].pop(0), "out of place"),
        (lambda s: s["entries"].pop(5), "state 5"),
        (lambda s: s["entries"][9].update(digest="0"), "state 9 does not match"),
        (lambda s: s["entries"][9].update(change=packed(bytes(5 * 2**20))), "limit of 4 MB"),
        (lambda s: s["game"]["header"].update(commitment="0"), "seed"),
        (lambda s: s["game"]["header"].update(tables=packed(b"{}")), "tables"),
        (lambda s: s["game"]["header"]["setup"].update(scenario="chess"), "no scenario 'chess'"),
        (lambda s: s["game"]["players"].update(red="oracle"), "no player 'oracle'"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(library, file, edit, message):
    with pytest.raises(InputError, match=message):
        library.restore(Save(edited(file, edit)))
    assert len(library.summaries()) == 1


def test_what_is_brought_in_place_of_a_save_is_named(file):
    for data, cause in (
        (b"", "empty"),
        (b"PK\x03\x04" + file, "a zip"),
        (b"SQLite format 3\0", "maproom restore"),
        (gzip.decompress(file), "unpacked"),
        (gzip.compress(b"\xac\xed\0\5"), "TripleA save"),
    ):
        with pytest.raises(InputError, match=cause):
            Save(data)


def test_foreign_and_oversized_files_are_refused(file, monkeypatch):
    for data in b"", b"PK\x03\x04", gzip.compress(b"<game/>"), gzip.compress(b"[" * 99_999):
        with pytest.raises(InputError, match="not a Maproom save"):
            Save(data)
    with pytest.raises(InputError, match="limit of 64 MB"):
        Save(gzip.compress(bytes(2**20)) * 2000)
    for limit in "MOST_FILE_BYTES", "MOST_ENTRIES", "MOST_STATE_BYTES_IN_ALL":
        with monkeypatch.context() as patch, pytest.raises(InputError, match="too large"):
            patch.setattr(savefile, limit, 50)
            Save(file)


def test_fuzzed_files_are_refused_or_give_a_game_that_opens(library, file):
    rng = Random(3)
    junk = [None, -1, 0, 2**70, 1.5, True, "", "\ud800", "red", [], [[0, 0]], {}, packed(b"{}")]

    def spoil(node):
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85:
            spoil(node[key])
        elif rng.random() < 0.3:
            del node[key]
        else:
            node[key] = rng.choice(junk)

    cuts = [rng.randrange(len(file)) for _ in range(50)]
    spoilt = [file[:at] + rng.randbytes(2) + file[at + 2 :] for at in cuts]
    spoilt += [file[:at] for at in cuts] + [edited(file, spoil) for _ in range(300)]
    opened = 0
    for data in spoilt:
        with suppress(InputError):
            verify(Save(data))
        try:
            copy = library.restore(Save(data))
        except InputError:
            continue
        opened += 1
        assert play(copy).log("red", -1, None, 5)[0]
    assert 0 < opened == len(library.summaries()) - 1


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "game.maproom"
    write_atomically(path, b"old")
    monkeypatch.setattr("os.fsync", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        write_atomically(path, b"new")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [(path.name, b"old")]
