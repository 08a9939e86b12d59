import json

import pytest

from maproom.cli.main import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Added maps would otherwise show in other tests' catalogs."""
    monkeypatch.setenv("MAPROOM_HOME", str(tmp_path / "home"))
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "user"))
    return tmp_path / "home"


@pytest.fixture
def maproom(capsys):
    """Runs a command, and gives its status, its output (decoded if JSON) and its errors."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        return ended.value.code, json.loads(out) if out and "--json" in arguments else out, err

    return run
