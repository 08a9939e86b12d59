"""Finding what a typed name means, among whatever a decision offers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Integral

from maproom.engine.decisions import Item, Tally
from maproom.engine.errors import AmbiguousNameError, MalformedError, unknown
from maproom.engine.names import unaccented
from maproom.engine.wording import listed
from maproom.odds.armies import abbreviates, tidied, words_of

Units = str | Mapping[str, int]
""""3 inf, 2 tanks", or {"infantry": 3, "tank": 2}."""

ALIASES = {"medium-armor": ("tank",)}
"""More names, by icon."""

_SEPARATORS = re.compile(r"[,;+\n]| (?:and )?(?=\d+ (?!to\b|in\b)[a-z])")
_ENTRY = re.compile(r"(?:(\d{1,9}) ?\*? ?(?:x )?)?([a-z].*?)(?: ?[*=] ?(\d{1,9})| x ?(\d{1,9}))?")


def find(what: str, typed: str, names: Mapping[str, Sequence[str]], loosely: bool = True) -> str:
    """The id that is meant: by itself, by one of its names, or by the starts of a name's words.

    Only `loosely` may a name's first word be left out: infantry is not mechanized infantry.
    """
    if not isinstance(typed, str):
        raise MalformedError(f"Name the {what} in words, not as {typed!r}.")
    if typed in names:
        return typed
    wanted = _words(typed)
    numbers = set(filter(str.isdecimal, wanted))
    known = {
        id: [words for words in map(_words, (*own, id)) if numbers.issubset(words)]
        for id, own in names.items()
    }
    for fits in (
        lambda name: "".join(name) == "".join(wanted),
        lambda name: len(name) == len(wanted) and abbreviates(wanted, name),
        lambda name: abbreviates(wanted, name) and (loosely or name[0].startswith(wanted[0])),
    ):
        found = [id for id, own in known.items() if wanted and any(map(fits, own))]
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((f"{id!r} ({names[id][0]})" for id in found[:8]), "or")
            more = f" There are {len(found) - 8} more." if found[8:] else ""
            raise AmbiguousNameError(f"{typed[:60]!r} could be {choices}.{more}")
    raise unknown(what, typed, {own[0] for own in names.values()})


def tally(units: Units, items: Iterable[Item], what: str) -> Tally:
    names = {item.id: _names_of(item) for item in items}
    counts: Tally = {}
    for name, count in _entries(units):
        item = find(what, name, names, loosely=False)
        counts[item] = counts.get(item, 0) + count
    return counts


def _names_of(item: Item) -> list[str]:
    label = item.label
    placed = [f"{label} in {item.group}", f"{item.group} {label}"] if item.group else []
    return [label, *placed, f"{item.nation} {label}", *ALIASES.get(item.icon, ())]


def _entries(units: Units) -> Iterator[tuple[str, int]]:
    if isinstance(units, Mapping):
        for name, count in units.items():
            if not isinstance(count, Integral):
                raise MalformedError(f"The number of {name} must be whole, not {count!r}.")
            yield name, int(count)
    elif not isinstance(units, str):
        raise MalformedError(f"Give counts as '3 infantry' or {{'infantry': 3}}, not {units!r}.")
    elif (text := tidied(unaccented(units))) not in ("none", "nothing"):
        for entry in filter(None, map(str.strip, _SEPARATORS.split(text))):
            match = _ENTRY.fullmatch(entry)
            if not match or (match[1] and (match[3] or match[4])):
                raise MalformedError(
                    f"{entry[:60]!r} cannot be read. Write a whole number and a name: '3 infantry'."
                )
            yield match[2], int(match[1] or match[3] or match[4] or 1)


def _words(name: str) -> list[str]:
    return words_of(unaccented(name))
