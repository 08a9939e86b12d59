"""Expansions in a host's own files. See docs/house-rules.md.

The files are named in an environment variable, which worker processes inherit. A stored game holds
only a house rule's id, so nothing that a save or a request says can make code run.
"""

import os
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TypeVar

from maproom.engine.errors import InputError
from maproom.engine.hooks import HookSet
from maproom.engine.user_code import import_file

VARIABLE = "MAPROOM_HOUSE_RULES"
PREFIX = "house-"

H = TypeVar("H", bound=HookSet)


class AbsentRuleError(InputError):
    """A game needs a house rule whose file has not been named."""


@dataclass(frozen=True)
class HouseRule:
    """A file names one as `HOUSE_RULE`. It is an expansion, and the rule that its events cite."""

    id: str
    title: str
    text: str
    hooks: HookSet
    """They say which game it is for."""
    scenarios: tuple[str, ...] = ()
    """If given, the only ones that offer it."""
    version: int = 0
    """A checksum of its file, filled in as that is read."""

    def __post_init__(self) -> None:
        if not re.fullmatch(rf"{PREFIX}[a-z0-9]+(-[a-z0-9]+)*", self.id):
            raise ValueError(f"an id is in small letters, as in {PREFIX}booty, not {self.id!r}")
        if not isinstance(self.hooks, HookSet):
            raise TypeError("hooks must be a game's Hooks()")

    def is_for(self, package: str) -> bool:
        return type(self.hooks).__module__.startswith(f"maproom.games.{package}.")


def add_house_rule(path: str | PathLike[str]) -> str:
    """Offer a file's house rule in this process and those that it starts. Returns its id."""
    file = str(Path(path).expanduser().resolve())
    if os.pathsep in file:
        raise InputError(f"The path of a house rule cannot hold {os.pathsep!r}: {file}.")
    files = os.pathsep.join(dict.fromkeys([*_named(), file]))
    _read_all(files)
    os.environ[VARIABLE] = files
    return _read(Path(file)).id


def installed() -> dict[str, HouseRule]:
    return _read_all(os.pathsep.join(_named()))


def in_play(expansions: Iterable[str]) -> list[HouseRule]:
    wanted = [id for id in expansions if id.startswith(PREFIX)]
    for id in wanted:
        if id not in installed():
            raise AbsentRuleError(
                f"This game needs the house rule {id[:80]!r}, which is not loaded. Get its file "
                "from whoever set the game up, and start Maproom with --house-rule FILE. "
                "Nothing is lost."
            )
    return [installed()[id] for id in wanted]


def hooks_in_play(expansions: Iterable[str], kind: type[H]) -> list[H]:
    return [rule.hooks for rule in in_play(expansions) if isinstance(rule.hooks, kind)]


def _named() -> list[str]:
    return [name for name in os.environ.get(VARIABLE, "").split(os.pathsep) if name]


@cache
def _read_all(files: str) -> dict[str, HouseRule]:
    rules: dict[str, HouseRule] = {}
    for name in filter(None, files.split(os.pathsep)):
        rule = _read(Path(name).expanduser().resolve())
        if rules.setdefault(rule.id, rule) is not rule:
            raise InputError(f"Two files hold the house rule {rule.id}. The second is {name}.")
    return rules


@cache
def _read(path: Path) -> HouseRule:
    rule = getattr(import_file(path, "house rule"), "HOUSE_RULE", None)
    if not isinstance(rule, HouseRule):
        raise InputError(f"{path} must name a HouseRule as HOUSE_RULE. See docs/house-rules.md.")
    return replace(rule, version=zlib.crc32(b"\n".join(path.read_bytes().splitlines())))
