"""Reading lists of units as people type them: "6 inf, 2 Art + tank"."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from maproom.engine.errors import AmbiguousNameError, InputError, unknown
from maproom.engine.wording import listed

MOST_UNITS = 2000
MOST_CHARACTERS = 40_000
MOST_ENTRIES = 60
MOST_GROUPS = 8

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: str(n) for n, word in enumerate(NUMBER_WORDS.split())}
NUMBERS |= {"a": "1", "an": "1", "no": "0"}
SPELLINGS = {"armour": "armor", "defense": "defence", "motorised": "motorized"}
SPELLINGS |= {"mechanised": "mechanized", "infantrymen": "infantry"}
SPELLINGS |= {"mtn": "mountain", "hvy": "heavy", "lt": "light", "dmg": "damaged"}
PLAIN_SIGNS = {0xD7: "*", 0x2010: "-", 0x2013: "-", 0x2019: "'", 0x200B: None}
PLAIN_SIGNS |= dict.fromkeys(map(ord, '"`\u201c\u201d\u201e\ufeff'))

_NUMBER_WORD = re.compile(rf"(?<![\w&.-])({'|'.join(NUMBERS)})(?= [a-z])")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)(?<!:\d,)")
_GROUPS = re.compile(r"/|\bthen\b")
_BULLET = re.compile(r"^(?:[-*\u2022]|\d{1,2}[.)](?= \d)) ", re.MULTILINE)
_TWO_COLUMNS = re.compile(r"^([a-z][^\d,;\n]*)[,;] ?(\d+)$", re.MULTILINE)
_IN_BRACKETS = re.compile(r" ?\((\d+)\)")
_SEPARATORS = re.compile(r"[,;+&|\n]|\b(?:and|plus|with)\b")
_BEFORE_A_COUNT = re.compile(r"(?<![:=]) (?=\d+ ?[*]? ?[a-z])")
_AFTER_A_COUNT = re.compile(r"(?<=\d) (?=[a-z])")
_ENTRY = re.compile(
    r"(?:(\d+) ?(?:\* ?|x )?)?([a-z][a-z\d _.'-]*?)(?: ?: ?(\d+))?(?: ?[*=] ?(\d+)| x ?(\d+))?"
)
_COUNT_LAST = re.compile(r"(.+) (\d+)")


class Kind(Struct, frozen=True, omit_defaults=True):
    """A type of unit that a calculator offers."""

    id: str
    name: str
    cost: int
    on_land: bool
    at_sea: bool
    aliases: tuple[str, ...] = ()
    icon: str = ""
    bombards: bool = False
    strength: int = 0
    """For a block, the most that it can have."""
    common: bool = True
    """Worth a place on a small screen."""


class Troop(Struct, frozen=True, omit_defaults=True):
    kind: str
    count: int
    strength: int = 0
    marks: tuple[str, ...] = ()
    """Words put before its name, such as "damaged"."""
    group: int = 0
    """Which of the groups parted by "/" it belongs to."""


class Vocabulary:
    def __init__(self, kinds: Iterable[Kind], marks: Iterable[str] = ()) -> None:
        self.kinds = {kind.id: kind for kind in kinds}
        self.words = {kind: words_of(kind) for kind in self.kinds}
        self.blocks = any(kind.strength for kind in self.kinds.values())
        self.marks = frozenset(marks)
        self.names = {"".join(words_of(a)): k.id for k in self.kinds.values() for a in k.aliases}
        for kind in self.kinds.values():
            self.names |= {"".join(words_of(name)): kind.id for name in (kind.name, kind.id)}

    def read(self, text: str) -> list[Troop]:
        """In the order typed, with neighbours that are alike as one."""
        if len(text) > MOST_CHARACTERS:
            raise InputError(f"That list is too long. The limit is {MOST_CHARACTERS:,} characters.")
        groups = _GROUPS.split(tidied(text))
        if len(groups) > MOST_GROUPS:
            raise InputError(f"A side can come in at most {MOST_GROUPS} groups.")
        troops: list[Troop] = []
        for number, group in enumerate(groups):
            for troop in self._entries(group, number):
                if troops and replace(troops[-1], count=troop.count) == troop:
                    troops[-1] = replace(troop, count=troops[-1].count + troop.count)
                elif troop.count:
                    troops.append(troop)
        if sum(troop.count for troop in troops) > MOST_UNITS:
            raise _too_many()
        return troops

    def _entries(self, text: str, group: int) -> Iterator[Troop]:
        for part in self._parts(text):
            if not (entry := part.strip(" .")):
                continue
            if not (match := _ENTRY.fullmatch(entry)):
                raise InputError(
                    f"{entry[:60]!r} cannot be read. Write a whole number and a unit: '3 infantry'."
                )
            before, name, strength, starred, crossed = match.groups()
            after = starred or crossed
            if strength and not self.blocks and not after:
                after, strength = strength, None
            if not after and self._named(name) is None and (split := _COUNT_LAST.fullmatch(name)):
                name, after = split.groups()
            if before and after:
                raise InputError(f"{entry[:60]!r} has two counts. Put a comma between units.")
            count = (before or after or "1").lstrip("0") or "0"
            if len(count) > 6:
                raise _too_many()
            words = words_of(name)
            marks = []
            while len(words) > 1 and words[0] in self.marks:
                marks.append(words.pop(0))
            kind = self._kind(words, name)
            yield Troop(kind.id, int(count), _strength(kind, strength), tuple(sorted(marks)), group)

    def _parts(self, text: str) -> Iterator[str]:
        """With no commas, the counts part the units: "3 inf 2 art", or "inf 3 art 2"."""
        for run in _SEPARATORS.split(text):
            parts = _AFTER_A_COUNT.split(run.strip())
            counts_last = all(re.fullmatch(r"[a-z]\D*\d+", p) and not self._named(p) for p in parts)
            yield from parts if counts_last else _BEFORE_A_COUNT.split(run)

    def _named(self, name: str) -> str | None:
        return self.names.get("".join(word for word in words_of(name) if word not in self.marks))

    def _kind(self, words: Sequence[str], typed: str) -> Kind:
        if exact := self.names.get("".join(words)):
            return self.kinds[exact]
        partly = [id for id in self.kinds if abbreviates(words, self.words[id])]
        wholly = [id for id in partly if len(self.words[id]) == len(words)]
        if len(found := wholly or partly) == 1:
            return self.kinds[found[0]]
        if found:
            choices = listed((repr(id) for id in found[:8]), "or")
            raise AmbiguousNameError(
                f"{typed[:60]!r} could be several units. Did you mean {choices}?"
            )
        raise unknown("unit", typed, self.kinds)


def written(troops: Sequence[Troop]) -> str:
    """A list that reads back as the same troops."""
    groups = range(max((troop.group for troop in troops), default=0) + 1)
    return " / ".join(
        ", ".join(
            " ".join((str(t.count), *t.marks, t.kind + (f":{t.strength}" if t.strength else "")))
            for t in troops
            if t.group == group
        )
        for group in groups
    )


def _too_many() -> InputError:
    return InputError(f"That is too many units. The limit is {MOST_UNITS:,} a side.")


def tidied(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().translate(PLAIN_SIGNS).strip("'\u2018 ")
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    text = _IN_BRACKETS.sub(r":\1", _TWO_COLUMNS.sub(r"\1 \2", _BULLET.sub("", text)))
    text = re.sub(r"(?<=\d) ?x(?=[a-z])", " ", _THOUSANDS.sub("", text))
    return _NUMBER_WORD.sub(lambda word: NUMBERS[word[1]], text)


def words_of(name: str) -> list[str]:
    """In the singular. Names are treated alike, so it need not be good English."""
    words = re.findall(r"[a-z]+|\d+", re.sub(r"'|(?<=\d)'?s\b", "", name.lower()))
    plain = (re.sub(r"ies$", "y", re.sub(r"(?<=ss)es$", "", word)) for word in words)
    singular = (re.sub(r"(?<=.[^s])s$", "", word) for word in plain)
    return [SPELLINGS.get(word, word) for word in singular]


def abbreviates(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Whether each typed word starts a word of the name, in order."""
    rest = iter(name)
    return all(any(word.startswith(start) for word in rest) for start in typed)


def _strength(kind: Kind, typed: str | None) -> int:
    if not kind.strength and typed:
        raise InputError(f"Units here have no strength. Write a count alone: '3 {kind.id}'.")
    if kind.strength and not (typed and len(typed) < 3 and 1 <= int(typed) <= kind.strength):
        raise InputError(
            f"Give each block a strength from 1 to {kind.strength}, as in '2 {kind.id}:3'."
        )
    return int(typed or 0)
