"""The tables that the rules read: borders from the geometry, and what lies along them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from tools.boards.mosaic import BACKDROP, VOID, Contacts
from tools.boards.recipe import Recipe, RecipeError

Pair = tuple[str, str]


@dataclass
class Links:
    tables: dict[str, set[Pair]]  # each pair once, sorted
    approaches: dict[str, dict[str, str]]


def find_links(recipe: Recipe, contacts: Contacts) -> Links:
    touching = {pair for pair in contacts if not {VOID, BACKDROP} & set(pair)}
    rivers = recipe.rivers.values()
    tables = {
        "impassable": _fans(text for texts in recipe.impassable.values() for text in texts),
        "rivers": _fans(text for river in rivers for text in river.across),
        "waterways": _chains(text for river in rivers for text in river.joins),
        "railways": _chains(recipe.railways.values()),
    }
    approaches: dict[str, dict[str, str]] = defaultdict(dict)
    for terrain, texts in recipe.approaches.items():
        for zone, *origins in map(str.split, texts):
            approaches[zone] |= dict.fromkeys(origins, terrain)
    rough = _fans(text for texts in recipe.approaches.values() for text in texts)
    faults = [
        f"{table}: {one} does not touch {other}"
        for table, pairs in (tables | {"approaches": rough}).items()
        for one, other in sorted(pairs - touching)
    ]
    if faults:
        raise RecipeError("\n".join(faults))
    passages = {_pair(*passage.seas) for passage in recipe.passages.values()}
    return Links({"borders": touching | passages} | tables, approaches)


def _pair(one: str, other: str) -> Pair:
    return min(one, other), max(one, other)


def _fans(texts: Iterable[str]) -> set[Pair]:
    return {_pair(zone, other) for zone, *others in map(str.split, texts) for other in others}


def _chains(texts: Iterable[str]) -> set[Pair]:
    return {_pair(*pair) for text in texts for pair in pairwise(text.split())}
