"""The numbers by which `strong` judges: a flat TOML file of floats for each game."""

from collections.abc import Mapping
from functools import cache
from math import isfinite
from pathlib import Path

from maproom.engine.errors import InputError, unknown
from maproom.engine.typed_toml import parse_toml
from maproom.reading import read_text

Weights = Mapping[str, float]


def weights_file(package: str) -> Path:
    return Path(__file__).parent / "strong" / package / "weights.toml"


def read_weights(path: Path) -> dict[str, float]:
    try:
        text = read_text(path)
    except OSError as error:
        raise InputError(f"The weights file {path} cannot be read: {error.strerror}.") from None
    try:
        values = parse_toml(text)
    except InputError as error:
        raise InputError(f"The weights file {path} is not TOML: {error}") from None
    for name, value in values.items():
        if type(value) not in (int, float) or not isfinite(value):
            raise InputError(f"In {path}, {name} must be a number.")
    return {name: float(value) for name, value in values.items()}


@cache
def _shipped(package: str) -> Weights:
    path = weights_file(package)
    return read_weights(path) if path.exists() else {}


def weights_for(package: str, replacements: Weights | None = None) -> dict[str, float]:
    """All the weights of a game's `strong`, with any of them replaced."""
    shipped = _shipped(package)
    for name in replacements or ():
        if name not in shipped:
            raise unknown("weight", name, shipped)
    return {**shipped, **(replacements or {})}
