"""Checking changes to a game's tables against the shape that the tables already have.

No game writes a schema for this. What may stand in a place is learnt from its peers: one zone
may have any key that another zone has, and a table keyed by units may take any unit.
"""

import math
import re
from collections.abc import Iterable
from typing import Any, get_args

from maproom.engine.errors import InputError
from maproom.engine.game import Tables
from maproom.engine.names import id_for
from maproom.engine.rules import Standing
from maproom.engine.tints import COLOUR

KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a name or text",
    list: "a list in [brackets]",
    dict: "a table",
}
LARGE_NUMBER = 1000
Path = tuple[str, ...]


def fit(changes: Tables, tables: Tables) -> Tables:
    """`changes` with each key and name spelt as the tables spell it. Raises `InputError`."""
    fitted: Tables = _Fitter(tables).value((), changes, tables, [tables])
    return fitted


class _Fitter:
    def __init__(self, tables: Tables) -> None:
        # The tables that define things: zones, units, nations.
        self.registers = [table for table in tables.values() if _holds_only(table, dict)]

    def value(self, path: Path, new: Any, old: Any, peers: list[Any]) -> Any:
        """`old` is what stands at `path` now, if anything. `peers` stand in places like it."""
        kinds = {type(peer) for peer in peers}
        if kinds == {list} and not isinstance(new, list | dict):
            new = [new]
        if isinstance(new, float) and new.is_integer() and float not in kinds:
            new = int(new)
        if kinds and type(new) not in kinds and not (type(new) is int and float in kinds):
            wanted = " or ".join(text for kind, text in KINDS.items() if kind in kinds)
            raise _at(path, f"{_shown(new)} is not {wanted}.")
        if isinstance(new, dict):
            return self.table(path, new, old if isinstance(old, dict) else {}, _only(peers, dict))
        if isinstance(new, list):
            items = [item for peer in _only(peers, list) for item in peer]
            return [self.value(path, item, None, items) for item in new]
        if isinstance(new, str):
            return self.name(path, new, _only(peers, str))
        if isinstance(new, int | float):
            return _number(path, new, _only(peers, int) + _only(peers, float))
        raise _at(path, "no table holds a date or a time.")

    def table(self, path: Path, new: Tables, old: Tables, peers: list[Tables]) -> Tables:
        seen = {key for peer in peers for key in peer}
        named = self.things(seen, besides=old) if path else {}
        values = [value for peer in peers for value in peer.values()]
        alike = bool(named) or (bool(path) and _are_alike(values))
        titles = _titles({*named, *seen}, named, old)
        fitted: Tables = {}
        for typed, value in new.items():
            key = _spelt(path, "key", typed, titles)
            if key in fitted:
                raise _at((*path, key), "it is given twice.")
            like = values if alike else [peer[key] for peer in peers if key in peer]
            fitted[key] = self.value((*path, key), value, old.get(key), like)
        return _mirrored(path, fitted, old) if _is_mutual(old) else fitted

    def name(self, path: Path, new: str, peers: list[str]) -> str:
        seen = set(get_args(Standing) if path[0] == "standings" else peers)
        if seen and all(map(COLOUR.fullmatch, seen)):
            if not COLOUR.fullmatch(new):
                raise _at(path, f'{_shown(new)} is not a colour such as "#b03a2e".')
            return new
        named = self.things(seen)
        repeated = len(peers) >= 2 * len(seen) and all(
            re.fullmatch(r"[a-z0-9_-]*", s) for s in seen
        )
        if not seen or not (named or repeated or path[0] == "standings"):
            return new
        known = {*named, *seen}
        return new if new in known else _spelt(path, "name", new, _titles(known, named))

    def things(self, ids: set[str], besides: object = None) -> Tables:
        """All the things of the kind that these ids name, if they name any."""
        found: Tables = {}
        for register in self.registers:
            if ids and register is not besides and len(ids & register.keys()) >= 0.9 * len(ids):
                found |= {key: thing for key, thing in register.items() if "name" in thing}
                found = register | found
        return found


def _number(path: Path, new: float, peers: list[float]) -> float:
    most = max([LARGE_NUMBER, *(10 * abs(peer) for peer in peers)])
    least = -most if any(peer < 0 for peer in peers) else 0
    if not (isinstance(new, int) or math.isfinite(new)) or not least <= new <= most:
        raise _at(path, f"{_shown(new)} is not between {least} and {most}.")
    return new


def _titles(ids: set[str], *registers: Tables) -> dict[str, str]:
    titles = dict.fromkeys(ids, "")
    for register in registers:
        for key, thing in register.items():
            if isinstance(thing, dict) and isinstance(thing.get("name"), str):
                titles[key] = thing["name"]
    return titles


def _spelt(path: Path, what: str, typed: str, titles: dict[str, str]) -> str:
    try:
        return id_for(what, typed, titles)
    except InputError as error:
        raise _at(path, str(error)) from None


def _are_alike(values: list[Any]) -> bool:
    """Whether these are entries of one kind: tables that share their keys and types."""
    if not all(isinstance(value, dict) for value in values):
        return False
    fields = [(key, type(each)) for value in values for key, each in value.items()]
    keys = {key for key, _ in fields}
    return len(fields) >= 1.5 * len(keys) and len(set(fields)) <= 1.1 * len(keys)


def _is_mutual(table: Tables) -> bool:
    """Whether a table lists both directions of each link, as one of borders does."""
    return (
        _holds_only(table, list)
        and any(table.values())
        and all(
            isinstance(other, str) and key in table.get(other, ())
            for key, others in table.items()
            for other in others
        )
    )


def _mirrored(path: Path, new: Tables, old: Tables) -> Tables:
    """A link that is added or taken away at one end changes at the other end too."""
    links = dict(new)
    for key, others in new.items():
        if key in others or len(set(others)) < len(others):
            raise _at((*path, key), "it lists itself, or another twice.")
        for other in dict.fromkeys([*others, *old.get(key, ())]):
            back: Any = links.get(other, old.get(other, []))
            if (key in back) == (other in others):
                continue
            if other in new:
                raise _at(path, f"only one of {key} and {other} lists the other.")
            links[other] = [*back, key] if other in others else [z for z in back if z != key]
    return links


def _holds_only(table: Any, kind: type) -> bool:
    return isinstance(table, dict) and {type(value) for value in table.values()} == {kind}


def _only(values: Iterable[Any], kind: type) -> list[Any]:
    return [value for value in values if type(value) is kind]


def _shown(value: Any) -> str:
    if isinstance(value, int) and abs(value) > 10**20:
        return "that number"
    return KINDS[type(value)] if isinstance(value, dict | list) else repr(value)[:40]


def _at(path: Path, fault: str) -> InputError:
    return InputError(f"at {'.'.join(path)}: {fault}" if path else fault)
