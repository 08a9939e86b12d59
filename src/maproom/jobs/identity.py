"""Telling whether two results came of the same work."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from maproom.engine.house_rules import installed

PACKAGE = Path(__file__).parents[1]


def key_of(*inputs: object) -> str:
    """A hash of plain data, and of the code that is going to work on it."""
    return hashlib.sha256(msgspec.json.encode([code_version(), *inputs])).hexdigest()


def code_version() -> str:
    return " ".join([_own_version(), *(f"{r.id}:{r.version}" for r in installed().values())])


@cache
def _own_version() -> str:
    """A hash of Maproom's source and tables. A release number would miss a designer's edits."""
    files = {
        path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".toml")
    }
    return hashlib.sha256(msgspec.json.encode(files, order="sorted")).hexdigest()
