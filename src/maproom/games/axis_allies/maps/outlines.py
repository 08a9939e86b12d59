"""Reading polygons.txt, centers.txt and map.properties."""

import io
import re
import unicodedata
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from maproom.engine.errors import InputError
from maproom.games.axis_allies.maps.sources import CENTRES, POLYGONS

Points = NDArray[np.float64]
"""A row of x and y for each point."""

MOST_LINES = 20_000
MOST_POLYGONS = 20_000
MOST_POINTS = 1_500_000
MOST_PIXELS = 100_000

_POINT = r"\(\s*+-?\d{1,6}+\s*+,\s*+-?\d{1,6}+\s*+\)\s*+"
_POLYGONS = re.compile(rf"(?:<\s*+(?:{_POINT})*+>\s*+)++", re.ASCII)
_CENTRE = re.compile(_POINT, re.ASCII)
_BLANKS = str.maketrans("<(,)", "    ")


def plain(name: str) -> str:
    """A name as it is compared between files."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def read_polygons(text: str) -> dict[str, list[Points]]:
    """Lines of `Name < (x,y) (x,y) ... > < ... >`, by plain name."""
    for mark, what, most in ("<", "outlines", MOST_POLYGONS), ("(", "points", MOST_POINTS):
        if text.count(mark) > most:
            raise InputError(f"{POLYGONS} has more {what} than the limit of {most:,}.")
    found: dict[str, list[Points]] = {}
    for number, line in _lines(text, POLYGONS):
        start = line.find("<")
        if start < 1 or not _POLYGONS.fullmatch(line, start):
            raise _unreadable(POLYGONS, number, line, "Name < (x,y) (x,y) (x,y) >")
        rings = [_points(part) for part in line[start:].split(">") if "(" in part]
        if rings:
            found.setdefault(plain(line[:start]), []).extend(rings)
    return found


def read_centres(text: str) -> dict[str, Points]:
    """Lines of `Name (x,y)`, by plain name."""
    found = {}
    for number, line in _lines(text, CENTRES):
        start = line.rfind("(")
        if start < 1 or not _CENTRE.fullmatch(line, start):
            raise _unreadable(CENTRES, number, line, "Name (x,y)")
        found[plain(line[:start])] = _points(line[start:])[0]
    return found


def read_properties(text: str) -> dict[str, str]:
    """Lines of `key=value`, by plain key. They are hints, so one that is not is passed over."""
    lines = (line for _, line in _lines(text, "map.properties"))
    pairs = (re.split(r"[=:]", line.replace("\\", ""), maxsplit=1) for line in lines)
    return {plain(pair[0]): plain(pair[1]).strip("'\"") for pair in pairs if len(pair) == 2}


def _lines(text: str, file: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if number > MOST_LINES:
            raise InputError(f"{file} has more lines than the limit of {MOST_LINES:,}.")
        if (line := line.replace("\xa0", " ").strip()) and not line.startswith("#"):
            yield number, line


def _points(text: str) -> Points:
    numbers = np.fromstring(text.translate(_BLANKS), np.int32, sep=" ")
    if np.abs(numbers).max() > MOST_PIXELS:
        raise InputError(f"This map is too large: the limit is {MOST_PIXELS:,} pixels across.")
    return numbers.reshape(-1, 2).astype(np.float64)


def _unreadable(file: str, number: int, line: str, form: str) -> InputError:
    return InputError(
        f"Line {number} of {file} is cut short or damaged. "
        f"It begins {line[:40]!r}, and should have the form {form!r}."
    )
