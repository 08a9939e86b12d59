"""XML as a tree that remembers what has been read of it."""

from collections.abc import Iterator
from xml.parsers import expat

from maproom.engine.errors import InputError

MOST_BYTES = 20_000_000
MOST_ELEMENTS = 400_000
MOST_DEPTH = 20
MOST_NUMBER = 10**9


class Node:
    __slots__ = ("attributes", "children", "line", "read", "tag", "text", "unread")

    def __init__(self, tag: str, attributes: dict[str, str], line: int) -> None:
        self.tag = tag.replace("attatch", "attach")  # as older maps spell it
        self.attributes = attributes
        self.unread = set(attributes)
        self.line = line
        self.children: list[Node] = []
        self.text = ""
        self.read = False

    def all(self, *path: str) -> list["Node"]:
        found = [self]
        for tag in path:
            found = [child for node in found for child in node.children if child.tag == tag]
            for node in found:
                node.read = True
        return found

    def get(self, name: str, default: str = "") -> str:
        self.unread.discard(name)
        return self.attributes.get(name, default).strip()

    def need(self, name: str) -> str:
        if value := self.get(name):
            return value
        raise self.fault(f"<{self.tag}> has no {name}")

    def number(self, text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise self.fault(f"{text[:40]!r} is not a whole number") from None
        if abs(number) > MOST_NUMBER:
            raise self.fault(f"{text[:40]} is too large")
        return number

    def dismiss(self) -> None:
        """Count all of it as read: it holds no rule."""
        self.read = True
        self.unread.clear()
        for child in self.children:
            child.dismiss()

    def fault(self, what: str) -> InputError:
        return InputError(f"Line {self.line} of the game file: {what}.")

    def leftovers(self) -> Iterator[str]:
        yield from (f"{name} of <{self.tag}>" for name in sorted(self.unread))
        for child in self.children:
            if child.read:
                yield from child.leftovers()
            else:
                yield f"<{child.tag}>"


def parse(data: bytes) -> Node:
    if len(data) > MOST_BYTES:
        raise InputError(f"The game file is larger than {MOST_BYTES // 10**6} MB.")
    parser = expat.ParserCreate()
    open_nodes = [Node("", {}, 0)]
    elements = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        elements += 1
        if elements > MOST_ELEMENTS:
            raise InputError(f"The game file has more than {MOST_ELEMENTS:,} elements.")
        if len(open_nodes) > MOST_DEPTH:
            raise InputError(f"The game file nests more than {MOST_DEPTH} elements deep.")
        node = Node(tag, attributes, parser.CurrentLineNumber)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)

    def text(characters: str) -> None:
        if open_nodes[-1].tag == "value":
            open_nodes[-1].text += characters

    def declaration(*_: object) -> None:
        raise InputError("The game file declares XML entities or defaults, which no map needs.")

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_nodes.pop()
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise InputError(f"The game file is not XML, or is cut short: {error}.") from None
    root = open_nodes[0].children[0]
    if root.tag != "game":
        raise InputError(f"That is not a TripleA game file: it begins with <{root.tag[:40]}>.")
    return root
