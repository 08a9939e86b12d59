"""The pages that a player can open."""

from collections.abc import Callable, Iterable
from functools import partial

from maproom.engine.scene import Link, Page, Row, Section
from maproom.engine.wording import capitalised, listed
from maproom.games.axis_allies.economy.income import land_income, objectives_of
from maproom.games.axis_allies.economy.shops import shop_of
from maproom.games.axis_allies.politics.conditions import holds
from maproom.games.axis_allies.politics.triggers import is_left
from maproom.games.axis_allies.politics.victory import goal
from maproom.games.axis_allies.show.script import in_words
from maproom.games.axis_allies.tables import Condition, Trigger
from maproom.games.axis_allies.war import War


def links(war: War) -> Iterable[tuple[Link, Callable[[], Page]]]:
    for nation in war.atlas.seats:
        yield Link(f"nation:{nation}", war.name(nation), nation), partial(_nation, war, nation)
    yield Link("victory", "Victory"), partial(_victory, war)
    yield Link("units", "Units"), partial(_units, war)
    yield from war.hooks.pages.gather(war)
    if war.map.unsupported:
        rows = tuple(Row((what,)) for what in war.map.unsupported)
        title = "The map uses these, and they have no effect here"
        section = Section(title, rows=rows, rule="AA-maps")
        yield Link("unsupported", "Not enforced"), partial(Page, "Not enforced", (section,))


def _nation(war: War, nation: str) -> Page:
    sections = [Section("Standing", rows=tuple(map(Row, _facts(war, nation))), rule="AA-income")]
    if rows := tuple(_objectives(war, nation)):
        title, columns = "National objectives", ("Objective", "Needs", "Pays")
        sections.append(Section(title, columns=columns, rows=rows, rule="AA-objectives"))
    return Page(war.name(nation), tuple(sections))


def _facts(war: War, nation: str) -> Iterable[tuple[str, str]]:
    def named(nations: frozenset[str]) -> str:
        names = [war.name(each) for each in war.atlas.seats if each in nations and each != nation]
        return listed(names or ["nobody"])

    state = war.state
    yield "Cash", f"{state.cash[nation]} IPC"
    yield "Territories", f"{land_income(war, nation)} IPC a turn"
    yield "At war with", named(war.enemies(nation))
    yield "Allied with", named(war.friends(nation))
    if techs := war.techs(nation):
        yield "Technologies", listed(tech.name for tech in techs)
    if tray := state.trays.get(nation):
        yield "To place", listed(war.count(*each) for each in tray.items())
    if nation in state.kamikaze:
        yield "Kamikaze", str(state.kamikaze[nation])


def _objectives(war: War, nation: str) -> Iterable[Row]:
    conditions, triggers = war.map.conditions, war.map.triggers
    paying: dict[str, Condition | Trigger] = {k: conditions[k] for k in objectives_of(war, nation)}
    paying |= {key: each for key, each in triggers.items() if each.pays and nation in each.nations}
    for key, each in paying.items():
        if is_left(war, key, each.uses):
            title = conditions[key].title.replace(" Or ", " or ").replace(" And ", " and ")
            cells = title, capitalised(in_words(war, key)), f"{each.pays}\N{NO-BREAK SPACE}IPC"
            yield Row(cells, done=holds(war, key))


def _victory(war: War) -> Page:
    ways = tuple(
        Row((war.map.sides[war.side(each.nations[0])], in_words(war, key)), done=holds(war, key))
        for key, each in war.map.triggers.items()
        if each.victory
    )
    cities = tuple(
        Row((war.place(id), war.name(war.owner(id))), war.owner(id), id)
        for id, zone in war.map.zones.items()
        if zone.victory and not zone.sea
    )
    how = Section("How to win", goal(war), rows=ways, rule="AA-victory")
    where = Section("Victory cities", columns=("Territory", "Held by"), rows=cities)
    return Page("Victory", (how, where))


def _units(war: War) -> Page:
    nation = war.active or next(iter(war.atlas.seats))
    prices = {product.kind: product.cost for product in shop_of(war, nation)}
    rows = tuple(
        Row((war.label(id), *(str(n or "") for n in (prices.get(id), k.attack, k.defence, k.move))))
        for id, k in war.atlas.kinds(war.state.techs.get(nation, ())).items()
    )
    columns = ("Unit", "Cost", "Attack", "Defence", "Move")
    section = Section(f"For {war.name(nation)}", columns=columns, rows=rows, rule="AA-purchase")
    return Page("Units", (section,))
