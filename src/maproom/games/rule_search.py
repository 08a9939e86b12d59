"""Looking rules up by their id or their words."""

import re

from maproom.engine.rules import Rule
from maproom.games import catalog


def find_rules(query: str) -> list[Rule]:
    """The rule with this id, or else those that hold every word, in their titles first."""
    words, every = query.casefold().split(), catalog.rules().values()
    stems = [re.sub(r"(?<=..)(?:ies|es|s)$", "", word) for word in words]

    def mentions(*texts: str) -> bool:
        whole = " ".join(texts).casefold()
        return all(stem in whole for stem in stems)

    return [rule for rule in every if [rule.id.casefold()] == words] or sorted(
        (rule for rule in every if mentions(rule.id, rule.chapter, rule.title, rule.text)),
        key=lambda rule: not mentions(rule.title),
    )
