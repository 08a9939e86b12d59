"""How a game describes its editor: a tree of menus, with dials and deeds at the ends."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from maproom.engine.decisions import Option, Tally


@dataclass(frozen=True)
class Dial:
    """A number that can be set, from 0 to `most`."""

    id: str
    label: str
    value: int
    most: int
    set: Callable[[int], object]
    icon: str = ""
    nation: str = ""
    group: str = ""
    secret: bool = False
    """Only the editor's log gives its values."""


@dataclass(frozen=True)
class Dials:
    title: str
    dials: Iterable[Dial]
    """Those that go down are set first, to make room for the rest."""


@dataclass(frozen=True)
class Deed:
    """A change that is made by choosing it."""

    text: str
    do: Callable[[], object]


Branch = tuple[Option, Callable[[], "Panel | Deed"]]


@dataclass(frozen=True)
class Menu:
    title: str
    branches: Iterable[Branch]
    hint: str = ""


Panel = Menu | Dials


def on_the_map(names: Mapping[str, str], panel: Callable[[str], Panel]) -> Menu:
    by_name = sorted(names, key=names.__getitem__)
    branches = ((Option(zone, names[zone], zone=zone), partial(panel, zone)) for zone in by_name)
    return Menu("Choose a zone", branches, "Choose it on the map, or search the list.")


def one_of(
    title: str, options: Iterable[Option], do: Callable[[str], object], current: str = ""
) -> Menu:
    branches = (
        (each, partial(Deed, f"{title}: {each.label}", partial(do, each.id)))
        for each in options
        if each.id != current
    )
    return Menu(title, branches)


def field(
    holder: object, name: str, label: str, most: int, prefix: str = "", **details: Any
) -> Dial:
    """A dial for an attribute."""
    put = partial(setattr, holder, name)
    return Dial(prefix + name, label, getattr(holder, name), most, put, **details)


def entry(tally: Tally, key: str, label: str, most: int, prefix: str = "", **details: Any) -> Dial:
    """A dial for a count in a dict."""
    put = partial(tally.__setitem__, key)
    return Dial(prefix + key, label, tally.get(key, 0), most, put, **details)
