"""Reading a game's values from TOML, layer upon layer."""

import pickle
import tomllib
from functools import lru_cache
from pathlib import Path

from maproom.engine.game import Tables


def read_tables(*paths: Path) -> Tables:
    """The given files merged in order, so that a later one holds only its differences."""
    tables: Tables = {}
    for path in paths:
        tables = merge(tables, pickle.loads(_parsed(path.read_text(encoding="utf-8"))))
    return tables


@lru_cache(maxsize=128)
def _parsed(text: str) -> bytes:
    """Scenarios share files, and tomllib is slow. A pickle gives each reader a copy of its own."""
    return pickle.dumps(tomllib.loads(text))


def merge(base: Tables, changes: Tables) -> Tables:
    """Tables merge key by key. Any other value, a list too, replaces the old one."""
    merged = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        both_tables = isinstance(old, dict) and isinstance(value, dict)
        merged[key] = merge(base[key], value) if both_tables else value
    return merged
