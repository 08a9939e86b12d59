"""Tables that show what a number is made of."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.scene import Row, Section
from maproom.engine.wording import capitalised
from maproom.games.gathering_storm.state import Numbers, Terms, total


def sum_section(title: str, terms: Terms, rule: str, text: str = "") -> Section:
    rows = tuple(
        Row((capitalised(term.label), f"{term.value:+}"), rule=term.rule) for term in terms
    )
    return Section(f"{title}: {total(terms)}", text, rows=rows, rule=rule)


def side_by_side(sums: Iterable[Terms], signed: bool = True) -> tuple[Row, ...]:
    """One row for each line that any of the sums has, and one for their totals."""
    columns = list(sums)
    rules = {term.label: term.rule for terms in columns for term in terms}

    def cell(terms: Terms, label: str) -> str:
        value = total(term for term in terms if term.label == label)
        return f"{value:+}" if signed and value else str(value)

    rows = [
        Row((capitalised(label), *(cell(terms, label) for terms in columns)), rule=rule)
        for label, rule in rules.items()
    ]
    return (*rows, Row(("Total", *(str(total(terms)) for terms in columns))))


def counters_in_words(values: Numbers) -> str:
    """Each value, with a long run of one written once."""
    runs = (
        f"{value} (\N{MULTIPLICATION SIGN}{count})"
        if count > 2
        else ", ".join([str(value)] * count)
        for value, count in Counter(values).items()
    )
    return ", ".join(runs) or "none"
