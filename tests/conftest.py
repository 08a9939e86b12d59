import pytest
from hypothesis import settings

from maproom.store.database import open_database
from maproom.store.library import Library
from tests.toy.shelf import shelve

settings.register_profile("maproom", derandomize=True, deadline=None, database=None)
settings.load_profile("maproom")


@pytest.fixture(autouse=True, scope="session")
def _scratch_home(tmp_path_factory):
    """No test touches the games of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAPROOM_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def toy(monkeypatch):
    """A catalog that holds only the toy game."""
    shelve(monkeypatch.setattr)


@pytest.fixture
def library(toy, tmp_path):
    """An empty library of toy games."""
    database = open_database(f"sqlite:///{tmp_path}/games.sqlite3")
    yield Library(database)
    database.dispose()
