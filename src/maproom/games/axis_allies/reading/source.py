"""A game file's names, attachments and properties. What is never asked for is left over."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maproom.engine.errors import InputError
from maproom.engine.names import unaccented
from maproom.games.axis_allies.reading.document import Node
from maproom.games.axis_allies.tables import NOBODY, Ids

MOST_NAMES = {"territory": 5000, "player": 100, "unit": 1000}
MOST_REPEATED_OPTIONS = 200_000
OLD_SPELLINGS = {"isimpassible": "isimpassable", "occupiedterrof": "originalowner"}
NO_RULE = ("loader", "triplea", "resourceList")


def slug(name: str) -> str:
    plain = re.sub("[.']", "", unaccented(name).lower())
    return "-".join(re.findall(r"[^\W_]+", plain)) or "unnamed"


def spoken(name: str) -> str:
    """`mech_infantry` and `aaGun` as words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", name).replace("_", " ").split())


class Names:
    """The ids of one class of thing, by the names that the file gives them."""

    def __init__(self, what: str, nodes: list[Node]) -> None:
        if not nodes:
            raise InputError(f"The game file names no {what}.")
        if len(nodes) > MOST_NAMES[what]:
            raise InputError(f"The game file has over {MOST_NAMES[what]:,} <{what}> elements.")
        self.what = what
        self.ids: dict[str, str] = {}
        self.nodes: dict[str, Node] = {}
        for node in nodes:
            name = node.need("name")
            if name in self.ids:
                raise node.fault(f"the {what} {name[:60]!r} is named twice")
            new = slug(spoken(name) if what == "unit" else name)
            if new in self.nodes or new == NOBODY:
                new = f"{new}--{len(self.nodes)}"
            self.ids[name], self.nodes[new] = new, node

    def one(self, name: str, where: Node) -> str:
        if name.strip() not in self.ids:
            raise where.fault(f"there is no {self.what} {name[:60]!r}")
        return self.ids[name.strip()]

    def many(self, names: Iterable[str], where: Node) -> Ids:
        return tuple(self.one(name, where) for name in names)

    def at(self, node: Node, attribute: str) -> str:
        return self.one(node.need(attribute), node)


class Value(NamedTuple):
    text: str
    times: str

    @property
    def parts(self) -> list[str]:
        """The count, if there is one, and then the value, split at the colons."""
        return [part.strip() for part in f"{self.times}:{self.text}".split(":") if part.strip()]

    @property
    def names(self) -> list[str]:
        return [part.strip() for part in self.text.split(":") if part.strip()]


class Options:
    """One attachment. Each option is taken once."""

    def __init__(self, node: Node, kind: str, name: str, target: str) -> None:
        self.node, self.kind, self.name, self.target = node, kind, name, target
        self.left: dict[str, list[Value]] = {}
        self.spelt: dict[str, str] = {}
        self.refused: list[str] = []

    def add(self, option: str, value: Value) -> None:
        key = OLD_SPELLINGS.get(option.lower(), option.lower())
        self.left.setdefault(key, []).append(value)
        self.spelt[key] = option

    def take(self, option: str) -> list[Value]:
        return self.left.pop(option.lower(), [])

    def text(self, option: str, default: str = "") -> str:
        values = self.take(option)
        return ":".join(values[-1].parts) if values else default

    def flag(self, option: str, default: bool = False) -> bool:
        text = self.text(option, str(default)).lower()
        if text not in ("true", "false", "default"):
            raise self.node.fault(f"{option} must be true or false, not {text[:40]!r}")
        return default if text == "default" else text == "true"

    def number(self, option: str, default: int = 0) -> int:
        return self.node.number(self.text(option, str(default)))

    def ids(self, option: str, names: Names) -> Ids:
        return names.many((name for value in self.take(option) for name in value.names), self.node)

    def amounts(self, option: str, names: Names) -> dict[str, int]:
        """Values such as `1:fighter`."""
        return {
            name: self.node.number(parts[0])
            for parts in self.rows(option, 2)
            for name in names.many(parts[1:], self.node)
        }

    def rows(self, option: str, least: int) -> Iterator[list[str]]:
        for value in self.take(option):
            if len(value.parts) < least:
                raise self.node.fault(f"{option} needs {least} parts, with colons between")
            yield value.parts

    def only(self, option: str, *played: str) -> None:
        """Take an option that is enforced at these values alone."""
        for value in self.take(option):
            if (text := ":".join(value.parts)).lower() not in map(str.lower, played):
                self.refuse(f"{option} = {text}")

    def refuse(self, what: str) -> None:
        self.refused.append(what)


class Source:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.zones = Names("territory", root.all("map", "territory"))
        self.nations = Names("player", root.all("playerList", "player"))
        self.kinds = Names("unit", root.all("unitList", "unit"))
        self.title = next((node.get("name") for node in root.all("info")), "") or "Unnamed map"
        for node in (node for tag in ("info", *NO_RULE) for node in root.all(tag)):
            node.dismiss()
        self.unsupported: list[str] = []
        self.alliances: dict[str, list[str]] = {nation: [] for nation in self.nations.nodes}
        self.sides: dict[str, str] = {}
        for node in root.all("playerList", "alliance"):
            self.alliances[self.nations.at(node, "player")].append(slug(node.need("alliance")))
            self.sides[slug(node.need("alliance"))] = spoken(node.need("alliance"))
        self.properties = dict(map(self._property, root.all("propertyList", "property")))
        self.asked: set[str] = set()
        self.attachments: dict[str, list[Options]] = {}
        self._by_target: dict[tuple[str, str], Options] = {}
        self._read_attachments()

    @staticmethod
    def _property(node: Node) -> tuple[str, str]:
        value = node.get("value") or "".join(child.text for child in node.all("value")).strip()
        node.dismiss()
        return node.need("name"), value

    def setting(self, name: str, default: str = "") -> str:
        self.asked.add(name)
        return self.properties.get(name) or default

    def on(self, name: str, default: bool = False) -> bool:
        return self.setting(name, str(default)).lower() == "true"

    def amount(self, name: str, default: int = 0) -> int:
        try:
            return self.root.number(self.setting(name, str(default)))
        except InputError:
            raise InputError(f"The game file's property {name!r} is no whole number.") from None

    def _read_attachments(self) -> None:
        variables: dict[str, list[str]] = {}
        named: dict[tuple[str, str, str], Options] = {}
        room = MOST_REPEATED_OPTIONS
        for node in self.root.all("variableList", "variable"):
            elements = [
                variables.get(e.get("name").strip("$"), [e.get("name")])
                for e in node.all("element")
            ]
            room = _spend(room, sum(map(len, elements)))
            variables[node.need("name")] = [name for names in elements for name in names]
        for node in self.root.all("attachmentList", "attachment"):
            kind = node.need("javaClass").rsplit(".", 1)[-1].replace("Attatch", "Attach")
            node.get("type")
            for turn in _repeats(node, variables):
                room = _spend(room, len(node.children) + 1 if turn else 0)
                target = _filled(node.get("attachTo") or node.need("attatchTo"), turn, {})
                options = Options(node, kind, _filled(node.need("name"), turn, {}), target)
                for option in node.all("option"):
                    value, count = option.get("value"), option.get("count")
                    if variables:
                        value, count = (_filled(each, turn, variables) for each in (value, count))
                        room = _spend(room, (len(value) + len(count)) // 200)
                    options.add(option.need("name"), Value(value, count))
                named[kind, target, options.name] = options  # A repeat replaces the first.
        for (kind, target, name), options in named.items():
            self.attachments.setdefault(kind, []).append(options)
            if kind != "RulesAttachment" or name.startswith("rulesAtta"):
                self._by_target.setdefault((kind, target), options)

    def attached(self, kind: str, target: str) -> Options:
        """The attachment of a class to a name, or an empty one."""
        return self._by_target.get((kind, target)) or Options(self.root, kind, "", target)

    def leftovers(self) -> Ids:
        users: dict[str, list[str]] = {}
        for kind, attachments in self.attachments.items():
            for options in attachments:
                for what in *(options.spelt[key] for key in options.left), *options.refused:
                    users.setdefault(f"{kind} {what}", []).append(options.target)
        found = [*self.unsupported, *self.root.leftovers()]
        for what, targets in users.items():
            names = list(dict.fromkeys(targets))
            more = f" and {len(names) - 3} more" if len(names) > 3 else ""
            found.append(f"{what} ({', '.join(names[:3])}{more})")
        found += [
            f"Property {name} = {value[:40]}"
            for name, value in self.properties.items()
            if name not in self.asked and value.lower() not in ("", "false", "0")
        ]
        return tuple(dict.fromkeys(what[:200] for what in found))


def _spend(room: int, amount: int) -> int:
    if amount > room:
        raise InputError(f"The game file's variables make over {MOST_REPEATED_OPTIONS:,} values.")
    return room - amount


def _repeats(node: Node, variables: dict[str, list[str]]) -> list[dict[str, str]]:
    """The value of each variable in each repeat of an attachment that has a `foreach`."""
    names = [name.strip("$") for name in node.get("foreach").split(":") if name]
    for name in names:
        if name not in variables or len(variables[name]) != len(variables[names[0]]):
            raise node.fault(f"foreach names {name[:60]!r}, which is no variable of that length")
    columns = zip(*(variables[name] for name in names), strict=True)
    return [dict(zip(names, values, strict=True)) for values in columns] if names else [{}]


def _filled(text: str, turn: dict[str, str], variables: dict[str, list[str]]) -> str:
    room = MOST_REPEATED_OPTIONS

    def fill(match: re.Match[str]) -> str:
        nonlocal room
        value = (
            turn.get(match[1], match[0])
            if match[1]
            else ":".join(variables.get(match[2], [match[0]]))
        )
        room = _spend(room, len(value))
        return value

    return re.sub(r"@([^@:]+)@|\$([^$:]+)\$", fill, text)
