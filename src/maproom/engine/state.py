"""A game's state: plain data that can be copied, saved and resumed at any decision.

Use structs, dicts with string keys, lists, tuples, strings, whole numbers and booleans. No sets:
their order differs between processes. Tuples and frozen structs are shared between copies, so
they must hold nothing that can change.
"""

import hashlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import Struct

if TYPE_CHECKING:
    from maproom.engine.prompts import Prompt

T = TypeVar("T")


class Record(Struct, tag_field="type", omit_defaults=True):
    """Data whose class the state does not know: a step, or what one rule module remembers.

    Each subclass gives itself a `tag`. Stored games hold the tags, so they never change.
    """


R = TypeVar("R", bound=Record)


class Step(Record):
    """A piece of the sequence of play. The step on top of the stack is the one in progress.

    An automatic step overrides `run`. A step that waits overrides `ask`, and stays on the stack
    for as long as it has a question and has not been ended by `play.end(step)`.
    """

    def ask(self, play: Any) -> Iterable["Prompt"]:
        """The questions that play waits for. Changes nothing."""
        return ()

    def allow(self, play: Any, seat: str) -> Iterable["Prompt"]:
        """What a seat may also do while this step waits. Changes nothing."""
        return ()

    def run(self, play: Any) -> None:
        """Called once there is nothing to ask, after the step has left the stack."""


class Offer(Struct):
    """A proposal that waits for another seat without holding up play."""

    sender: str
    to: str
    topic: str
    text: str
    rule: str
    terms: Any
    """The step that runs if the offer is accepted."""
    public: bool = True


class Result(Struct, frozen=True):
    winner: str | None
    reason: str


class State(Struct, kw_only=True):
    round: int = 1
    steps: list[Any] = []
    offers: list[Offer] = []
    records: dict[str, Any] = {}
    result: Result | None = None

    def read(self, kind: type[R]) -> R:
        """A module's own record, to look at. It is blank until first edited."""
        return self.records.get(_tag(kind)) or kind()

    def edit(self, kind: type[R]) -> R:
        """A module's own record, to change."""
        record = self.records[_tag(kind)] = self.read(kind)
        return record


S = TypeVar("S", bound=State)

_SHARED: set[type] = {str, int, bool, float, tuple, type(None)}


def clone(value: T) -> T:
    """A copy that shares only what cannot change."""
    source: Any = value
    kind: Any = type(value)
    copy: Any
    if kind is dict:
        copy = source.copy()
        if not _SHARED.issuperset(map(type, copy.values())):
            for key, each in source.items():
                copy[key] = clone(each)
    elif kind is list:
        copy = [each if type(each) in _SHARED else clone(each) for each in source]
    elif kind in _SHARED:
        copy = source
    elif kind.__struct_config__.frozen:
        _SHARED.add(kind)
        copy = source
    else:
        copy = source.__copy__()
        for name in kind.__struct_fields__:
            each = getattr(source, name)
            if type(each) not in _SHARED:
                setattr(copy, name, clone(each))
    return copy  # type: ignore[no-any-return]


def dump_state(state: State) -> bytes:
    return msgspec.json.encode(state)


def load_state(data: bytes, kind: type[S]) -> S:
    """Read what `dump_state` wrote. Raises `msgspec.DecodeError` if it is anything else."""
    state = msgspec.json.decode(data, type=kind)
    state.steps = [_revive(step) for step in state.steps]
    state.records = {tag: _revive(record) for tag, record in state.records.items()}
    for offer in state.offers:
        offer.terms = _revive(offer.terms)
    return state


def digest(state: State) -> str:
    return hashlib.sha256(dump_state(state)).hexdigest()


_RECORD_TYPES: dict[str, type[Record]] = {}


def _revive(raw: Any) -> Record:
    tag = str(raw.get("type")) if isinstance(raw, dict) else ""
    if tag not in _RECORD_TYPES:
        _RECORD_TYPES.update((_tag(kind), kind) for kind in record_types())
    if tag not in _RECORD_TYPES:
        raise msgspec.ValidationError(f"Unknown step or record {tag[:80]!r}")
    return msgspec.convert(raw, _RECORD_TYPES[tag])


def record_types(base: type[Record] = Record) -> Iterator[type[Record]]:
    for kind in base.__subclasses__():
        yield kind
        yield from record_types(kind)


def _tag(kind: type[Record]) -> str:
    return str(kind.__struct_config__.tag)
