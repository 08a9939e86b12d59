"""The errors that reach a player."""

from collections.abc import Collection, Iterable
from typing import NamedTuple


class InputError(Exception):
    """Something a user typed or brought is wrong. The message names the cause."""


class UnknownNameError(InputError):
    """A name that means nothing here."""


class AmbiguousNameError(InputError):
    """A name that could mean several things."""


class MalformedError(InputError):
    """An answer that cannot be read, or is of the wrong kind for its question."""


class RefusedError(InputError):
    """An action that the rules do not allow. It has changed nothing."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule


class Bar(NamedTuple):
    """Why something may not be done, and the rule that says so."""

    reason: str
    rule: str

    def refusal(self) -> RefusedError:
        return RefusedError(self.reason, self.rule)


def unknown(what: str, name: str, known: Iterable[str]) -> UnknownNameError:
    """The error for a name that is not among `known`, with the nearest ones that are."""
    from rapidfuzz import process, utils  # noqa: PLC0415 - only a mistake pays for the import

    choices = sorted(known)
    near = process.extract(name, choices, processor=utils.default_process, limit=3, score_cutoff=60)
    if near:
        advice = f" Did you mean {' or '.join(repr(match[0]) for match in near)}?"
    elif 0 < len(choices) <= 12:
        advice = f" Choose from {', '.join(choices)}."
    else:
        advice = ""
    return UnknownNameError(f"There is no {what} {name[:80]!r}.{advice}")


def check_known(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise unknown(what, name, known)
