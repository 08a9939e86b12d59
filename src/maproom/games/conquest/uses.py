"""Choices that come with what they do."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt


class Use(NamedTuple):
    """One thing that can be done with a card, a command or a block's action."""

    option: Option
    do: Callable[[], object]


def one_use(ask: Ask, uses: Iterable[Use], first: Callable[[], object] | None = None) -> Prompt:
    """`first` is what happens before any of them."""
    by_id = {use.option.id: use for use in uses}

    def choose(id: str) -> None:
        if first:
            first()
        by_id[id].do()

    return ask.choose((use.option for use in by_id.values()), choose)
