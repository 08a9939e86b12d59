"""Override files: an owner's corrections to a game's tables. See docs/formats.md."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import reduce
from typing import Any

from maproom.engine.errors import InputError
from maproom.engine.game import Game, Setup, Tables
from maproom.engine.tables import merge
from maproom.engine.typed_toml import parse_toml
from maproom.engine.view import opening_scene
from maproom.games import catalog
from maproom.games.table_shapes import fit


def new_game(setup: Setup, override: str = "") -> Game[Any]:
    """The game for a set-up, corrected by the text of an override file."""
    if not override.strip():
        return catalog.open_game(setup)
    box = catalog.find(setup.scenario)[0]
    tables = box.tables(setup)
    try:
        changes = fit(parse_toml(override), merge(box.examples(), tables))
    except InputError as error:
        raise InputError(f"Override file: {error}") from None
    fault = _fault(setup, merge(tables, changes))
    if fault:
        raise InputError(f"Override file: {_culprit(setup, tables, changes, fault)}{fault}")
    return catalog.open_game(setup, merge(tables, changes))


def _fault(setup: Setup, tables: Tables) -> str | None:
    """Why these tables make no game. Rules trust their tables, so any error may be the reason."""
    try:
        game = catalog.open_game(setup, tables)
        game.board()
        opening_scene(game)
    except KeyError as error:
        return f"the game needs {error}, which is missing."
    except Exception as error:
        return re.sub(r" - at `\$.*", ".", str(error))
    return None


def _culprit(setup: Setup, tables: Tables, changes: Tables, fault: str) -> str:
    """The first key that brings the fault about."""
    leaves = list(_leaves(changes))

    def fails(last: int) -> bool:
        so_far = reduce(merge, (change for _, change in leaves[: last + 1]), tables)
        return _fault(setup, so_far) == fault

    first = bisect_left(range(len(leaves)), True, key=fails)
    return f"at {leaves[first][0]}: " if first < len(leaves) else ""


def _leaves(changes: Tables) -> Iterator[tuple[str, Tables]]:
    """Each single change, with its dotted key."""
    for key, value in changes.items():
        if isinstance(value, dict) and value:
            for path, change in _leaves(value):
                yield f"{key}.{path}", {key: change}
        else:
            yield key, {key: value}
