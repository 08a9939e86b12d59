"""Rule citations: each rule in our own words, and how far it can be trusted."""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

Standing = Literal["published", "reported", "house"]


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    text: str
    standing: Standing
    chapter: str = ""


@cache
def read_rules(folder: Path) -> dict[str, Rule]:
    """The rules in a folder's TOML files: a `chapter` name, then one table for each rule id."""
    rules = {}
    for path in sorted(folder.glob("*.toml")):
        entries = tomllib.loads(path.read_text(encoding="utf-8"))
        chapter = entries.pop("chapter")
        for rule_id, entry in entries.items():
            rules[rule_id] = msgspec.convert({"id": rule_id, "chapter": chapter, **entry}, Rule)
    return rules


def find_rules(every: Collection[Rule], query: str) -> list[Rule]:
    """The rule with this id, or else those that hold every word, in their titles first."""
    words = query.casefold().split()
    stems = [re.sub(r"(?<=..)(?:ies|es|s)$", "", word) for word in words]

    def mentions(*texts: str) -> bool:
        whole = " ".join(texts).casefold()
        return all(stem in whole for stem in stems)

    return [rule for rule in every if [rule.id.casefold()] == words] or sorted(
        (rule for rule in every if mentions(rule.id, rule.chapter, rule.title, rule.text)),
        key=lambda rule: not mentions(rule.title),
    )
