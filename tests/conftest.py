import signal

import pytest
from hypothesis import settings

from maproom.store.database import open_database
from maproom.store.library import Library
from tests import postgres
from tests.toy.shelf import shelve

# A run in the background ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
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


def pytest_generate_tests(metafunc):
    """The store's and the server's tests run on both databases, unless they are marked for one."""
    if "backend" in metafunc.fixturenames:
        both = metafunc.definition.nodeid.startswith(("tests/store/", "tests/server/"))
        only = metafunc.definition.get_closest_marker("only_on")
        usual = ("sqlite", "postgresql") if both else ("sqlite",)
        metafunc.parametrize("backend", only.args if only else usual)


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL is not installed")
    with postgres.cluster() as running:
        running.usual = running.new_database()
        open_database(running.url(running.usual)).dispose()
        yield running


@pytest.fixture
def database_url(backend, request, tmp_path):
    """A database with no games."""
    if backend == "sqlite":
        return f"sqlite:///{tmp_path}/games.sqlite3"
    cluster = request.getfixturevalue("cluster")
    cluster.sql("DELETE FROM games", cluster.usual)
    return cluster.url(cluster.usual)


@pytest.fixture
def library(toy, database_url):
    """An empty library of toy games."""
    database = open_database(database_url)
    yield Library(database)
    database.dispose()
