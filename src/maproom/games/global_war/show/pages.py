"""A page for each nation, and one for the standings."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from maproom.engine.errors import unknown
from maproom.engine.hooks import Hook
from maproom.engine.scene import Link, Page, Row, Section
from maproom.engine.wording import capitalised, listed
from maproom.games.global_war.economy.income import income_lines, income_of
from maproom.games.global_war.economy.works import type_of
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.politics.declarations import declaration_bar
from maproom.games.global_war.politics.scoring import objectives, scores, sides
from maproom.games.global_war.tables import UnitType
from maproom.games.global_war.war import War

T = TypeVar("T")

RULES = Hooks()


def open_link(war: War, hook: Hook[Callable[[War], Linked[T]]], link_id: str) -> T:
    links = {link.id: build for link, build in hook.gather(war)}
    if link_id not in links:
        raise unknown("page", link_id, links)
    return links[link_id]()


@RULES.pages
def standard_pages(war: War) -> Linked[Page]:
    yield Link("victory", "Victory points"), partial(_victory_page, war)
    for nation in war.powers:
        yield Link(nation, war.name(nation), nation), partial(_nation_page, war, nation)
    yield Link("units", "Unit values"), partial(_units_page, war)


def _nation_page(war: War, nation: str) -> Page:
    sections = [_income(war, nation), _orders(war, nation), _wars(war, nation)]
    sections += [_objectives(war, nation), _works(war, nation)]
    sections += war.hooks.nation_page.gather(war, nation)
    return Page(
        war.name(nation), tuple(s for s in sections if s.rows or s.text or s.tracks or s.stacks)
    )


def _income(war: War, nation: str) -> Section:
    rows = [
        Row((line.source, f"{line.amount:+}"), rule=line.rule) for line in income_lines(war, nation)
    ]
    text = (
        f"It has {war.state.cash.get(nation, 0)} IPP, and would collect {income_of(war, nation)}."
    )
    return Section("Income", text, rows=tuple(rows), rule="GW-income")


def _orders(war: War, nation: str) -> Section:
    step, rules = war.state.steps[-1] if war.state.steps else None, []
    if isinstance(step, PhaseStep):
        rules = [*(war.hooks.orders if nation in step.nations(war) else ()), *war.hooks.anytime]
    orders = (prompt.decision for rule in rules for prompt in rule(war, nation))
    rows = tuple(Row((each.title, each.hint), rule=each.rule) for each in orders)
    return Section("What it may do now", "These are under Orders." if rows else "", rows=rows)


def _wars(war: War, nation: str) -> Section:
    relations = war.relations
    groups = {
        "At war with": relations.enemies(nation),
        "Shares land with": relations.friends(nation) - {nation},
        "Controls": frozenset(relations.clients(nation)),
    }
    text = " ".join(
        f"{title} {listed(sorted(map(war.name, nations)))}."
        for title, nations in groups.items()
        if nations
    )
    rows = []
    for other in war.powers:
        foreign = relations.side(other) != relations.side(nation)
        if foreign and relations.is_head(other) and not relations.at_war(nation, other):
            bar = declaration_bar(war, nation, other)
            cells = war.name(other), bar.reason if bar else "War may be declared now."
            rows.append(Row(cells, other, rule=bar.rule if bar else "GW-declare"))
    return Section("War and peace", text or "At peace.", rows=tuple(rows), rule="GW-declare")


def _objective_rows(war: War, nation: str) -> list[Row]:
    return [
        Row((each.text, str(each.points)), nation, each.zone, each.rule, each.met)
        for each in objectives(war, nation)
    ]


def _objectives(war: War, nation: str) -> Section:
    return Section("Objectives", columns=("", "Points"), rows=tuple(_objective_rows(war, nation)))


def _works(war: War, nation: str) -> Section:
    rows = tuple(
        Row(
            (capitalised(type_of(war, w).name), war.place(w.zone), f"{w.unpaid} to pay"),
            zone=w.zone,
        )
        for w in war.state.works
        if w.nation == nation
    )
    return Section("Being built", rows=rows, rule="GW-stages")


def _victory_page(war: War) -> Page:
    sections = [Section("How to win", war.hooks.goal[-1](war))]
    for side, points in scores(war).items():
        nations = [nation for nation in war.powers if war.relations.side(nation) == side]
        rows = tuple(row for nation in nations for row in _objective_rows(war, nation))
        title = f"{sides(war)[side]}: {points}"
        sections.append(Section(title, columns=("", "Points"), rows=rows))
    return Page("Victory points", tuple(sections))


def _units_page(war: War) -> Page:
    columns = "Unit", "Attack", "Defence", "Move", "Cost"
    sections = []
    for realm in "land", "air", "sea":
        rows = tuple(_unit_row(unit) for unit in war.data.units.values() if unit.realm == realm)
        sections.append(Section(realm.capitalize(), columns=columns, rows=rows, rule="GW-units"))
    standings = tuple(Row((part.replace("-", " "), s)) for part, s in war.data.standings.items())
    sections.append(
        Section("Where the values come from", columns=("Table", "Standing"), rows=standings)
    )
    return Page("Unit values", tuple(sections))


def _unit_row(unit: UnitType) -> Row:
    figures = unit.attack, unit.defence, unit.move, "/".join(map(str, unit.cost))
    return Row((capitalised(unit.name), *(str(figure or "-") for figure in figures)))
