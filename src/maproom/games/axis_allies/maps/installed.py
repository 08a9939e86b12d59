"""The scenarios that were added: one file each, in the data folder."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from maproom.engine.errors import InputError, unknown
from maproom.engine.game import Scenario
from maproom.engine.names import id_for
from maproom.home import home
from maproom.writing import drafting

T = TypeVar("T")


class AddedScenario(Struct, frozen=True):
    id: str
    title: str
    territories: int
    connections: int
    unsupported: tuple[str, ...]
    """What the map uses and Maproom does not enforce."""


class Addition(Struct, frozen=True):
    scenarios: list[AddedScenario]
    passed_over: list[str]
    """Each game file that is whole and still cannot be played, with the reason."""


class Label(Struct, frozen=True):
    """The part of a file that a list needs."""

    summary: AddedScenario
    scenario: Scenario


class Installed(Label, frozen=True):
    game: bytes
    """The game file as it came, so that each new game has the benefit of the newest reader."""
    colours: dict[str, str]
    drawing: str


def labels() -> list[Label]:
    found = []
    for path in sorted(_folder().glob("*.json")):
        try:
            status = path.stat()
            found.append(_label(path, status.st_ino, status.st_mtime_ns))
        except (FileNotFoundError, InputError):
            continue  # One damaged file must not take the other scenarios with it.
    return found


def scenarios() -> list[Scenario]:
    return [label.scenario for label in labels()]


def drawing(chart_id: str) -> bytes | None:
    users = [scenario.id for scenario in scenarios() if scenario.chart == chart_id]
    return load(users[0]).drawing.encode() if users else None


def load(scenario_id: str) -> Installed:
    return _read(_path(scenario_id), Installed)


def keep(added: Sequence[Installed]) -> None:
    """All are written before any is put in place, each over any that has its id."""
    _folder().mkdir(exist_ok=True)
    with ExitStack() as drafts:
        for each in added:
            draft = drafts.enter_context(drafting(_folder() / f"{each.scenario.id}.json"))
            draft.write_bytes(msgspec.json.encode(each))


def remove(name: str) -> None:
    """A damaged file has no title, and can be removed by its id."""
    titles = {path.stem: "" for path in _folder().glob("*.json")}
    titles |= {each.id: each.title for each in scenarios()}
    _path(id_for("added scenario", name, titles)).unlink(missing_ok=True)


def _folder() -> Path:
    return home() / "maps"


def _path(scenario_id: str) -> Path:
    paths = {path.stem: path for path in _folder().glob("*.json")}
    if scenario_id not in paths:
        raise unknown("added scenario", scenario_id, paths)
    return paths[scenario_id]


@lru_cache(maxsize=1024)
def _label(path: Path, *version: int) -> Label:
    return _read(path, Label)


def _read(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"The stored map {path.stem} is damaged. Add it again.") from error
