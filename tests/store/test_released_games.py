"""Games saved by a release open and play on in every later one. Never change or remove a file.

`python -m tools.released_games` writes one for each shipped scenario that has none.
"""

import pytest

from maproom.store.database import open_database
from maproom.store.library import Library
from maproom.store.savefile import Save, read_save
from maproom.store.verify import verify
from tests.store.playing import play, wander
from tools import released_games

SAVED = sorted(released_games.FOLDER.glob("*.maproom"))


@pytest.fixture
def library(database_url):
    database = open_database(database_url)
    yield Library(database)
    database.dispose()


def opens_and_plays_on(library, path):
    save = read_save(path)
    stored = play(Library(library.database).open(library.restore(save).id))
    assert stored.table.state.result is None and stored.version >= len(save) - 1
    for seat in None, *stored.players:
        assert stored.view(seat).scene().zones
        assert stored.log(seat, -1, None, 50)[0]
    for version in 0, len(save) // 2:
        assert stored.still(None, version).scene().date
    assert len(wander(stored, 40)) == 40 or stored.table.state.result
    assert len(Save(stored.export())) > len(save)


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_released_game_opens_plays_on_and_verifies(library, path):
    opens_and_plays_on(library, path)
    verdict = verify(read_save(path))
    assert verdict.ok, f"{verdict.fault} If the rules have changed, raise their `rules_version`."


@pytest.mark.skipif(not released_games.FOLDER.exists(), reason="nothing has been released")
def test_every_shipped_scenario_has_one():
    assert released_games.missing(released_games.FOLDER) == []


def test_the_script_writes_a_game_in_mid_play(library, tmp_path):
    path = released_games.write("china-1936", tmp_path)
    assert "china-1936" not in released_games.missing(tmp_path)
    opens_and_plays_on(library, path)
