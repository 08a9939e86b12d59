"""The diplomacy chart as players see it."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Link, Marker, Page, Row, Section
from maproom.engine.wording import counted
from maproom.games.global_war.east_vs_west.diplomacy.chart import (
    WON,
    charted,
    diplomacy_is_on,
    open_to_influence,
    roundels,
    values,
    winner,
)
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.war import War

RULES = Hooks()


@RULES.markers
def roundels_on_the_map(war: War) -> Iterable[tuple[str, Marker]]:
    if not diplomacy_is_on(war):
        return
    for minor in filter(war.relations.is_neutral, charted(war)):
        for power, position in roundels(war, minor).items():
            if war.owner(capital := war.state.capitals.get(minor, "")) == minor:
                label = f"Influence of {war.name(power)}: {position} of {WON}"
                yield capital, Marker("flag", label, power, str(position))


@RULES.pages
def chart_page(war: War) -> Linked[Page]:
    if diplomacy_is_on(war):
        yield Link("influence", "Diplomacy chart"), partial(_page, war)


def _page(war: War) -> Page:
    table = values(war)
    text = (
        f"Buy influence in Production: {table.price} IPP for one roll, once a turn in each nation. "
        f"Position 1 takes {table.from_neutral} or less on a D12, and each further one "
        f"{table.onward} or less. A success also moves one rival down. At {WON} it joins you."
    )
    minors = sorted(open_to_influence(war), key=lambda m: -max([0, *roundels(war, m).values()]))
    rows = tuple(_row(war, minor) for minor in minors)
    columns = ("Nation", "Brings", *(f"Position {position}" for position in range(1, WON)))
    sections = [Section("Neutrals", text, columns, rows, rule="EVW-11.2.1")]
    if won := [minor for minor in table.nations if winner(war, minor)]:
        rows = tuple(Row((war.name(m), war.name(winner(war, m))), winner(war, m)) for m in won)
        sections.append(
            Section(f"Position {WON}", "", ("Nation", "Won by"), rows, rule="EVW-11.1d")
        )
    return Page("Diplomacy chart", tuple(sections))


def _row(war: War, minor: str) -> Row:
    name = war.name(minor) + (" (strictly neutral)" if minor in values(war).strict else "")
    units = counted(len(list(war.state.units_of(minor))), "unit")
    here = roundels(war, minor)
    cells = (", ".join(war.name(p) for p in here if here[p] == at) for at in range(1, WON))
    capital = war.state.capitals.get(minor, "")
    return Row((name, f"{land_value(war, minor)} IPP, {units}", *cells), minor, capital)
