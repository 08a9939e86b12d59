"""The pages that a player can open."""

from collections.abc import Callable, Iterable
from functools import partial

from maproom.engine.scene import Link, Page, Row, Section
from maproom.engine.wording import listed
from maproom.games.axis_allies.economy.income import land_income, objectives_of
from maproom.games.axis_allies.economy.shops import shop_of
from maproom.games.axis_allies.politics.conditions import holds
from maproom.games.axis_allies.politics.triggers import is_left
from maproom.games.axis_allies.politics.victory import goal
from maproom.games.axis_allies.tables import ZoneTest
from maproom.games.axis_allies.war import War

MOST_NAMED = 12
SCOPES = {
    "original": "their original territories",
    "controlled": "their territories",
    "all": "their present and original territories",
    "map": "the map",
}
WHO = {
    "direct": "{}",
    "allied": "{} or their allies",
    "enemy": "enemies of {}",
    "unallied": "the other side",
}


def links(war: War) -> Iterable[tuple[Link, Callable[[], Page]]]:
    for nation in war.atlas.seats:
        yield Link(f"nation:{nation}", war.name(nation), nation), partial(_nation, war, nation)
    yield Link("victory", "Victory"), partial(_victory, war)
    yield Link("units", "Units"), partial(_units, war)
    for rule in war.hooks.pages:
        yield from rule(war)
    if war.map.unsupported:
        rows = tuple(Row((what,)) for what in war.map.unsupported)
        section = Section(
            "The map uses these, and they have no effect here", rows=rows, rule="AA-maps"
        )
        yield Link("unsupported", "Not enforced"), partial(Page, "Not enforced", (section,))


def _nation(war: War, nation: str) -> Page:
    state = war.state
    facts = {
        "Cash": f"{state.cash[nation]} IPC",
        "Territories": f"{land_income(war, nation)} IPC a turn",
    }
    for label, nations in (
        ("At war with", war.enemies(nation)),
        ("Allied with", war.friends(nation)),
    ):
        facts[label] = listed(
            war.name(n) for n in war.atlas.seats if n in nations and n != nation
        ).replace("nothing", "nobody")
    if techs := war.techs(nation):
        facts["Technologies"] = listed(tech.name for tech in techs)
    if tray := state.trays.get(nation):
        facts["To place"] = listed(war.count(*each) for each in tray.items())
    if nation in state.kamikaze:
        facts["Kamikaze"] = str(state.kamikaze[nation])
    sections = [Section("Standing", rows=tuple(map(Row, facts.items())), rule="AA-income")]
    paying = [(key, war.map.conditions[key]) for key in objectives_of(war, nation)]
    objectives = [(key, each.pays, each.uses) for key, each in paying]
    objectives += [
        (key, t.pays, t.uses)
        for key, t in war.map.triggers.items()
        if t.pays and nation in t.nations
    ]
    rows = tuple(
        Row(
            (war.map.conditions[key].title, in_words(war, key), f"{pays} IPC"), done=holds(war, key)
        )
        for key, pays, uses in objectives
        if is_left(war, key, uses)
    )
    if rows:
        sections.append(
            Section(
                "National objectives",
                columns=("Objective", "Needs", "Pays"),
                rows=rows,
                rule="AA-objectives",
            )
        )
    return Page(war.name(nation), tuple(sections))


def in_words(war: War, key: str) -> str:
    condition = war.map.conditions[key]
    who = listed(map(war.name, condition.nations or (condition.nation,)), "or")
    clauses = [_zone_clause(war, test, who) for test in condition.zones]
    if condition.wars:
        nations, count = condition.wars
        joiner = "and" if count == len(nations) else "or"
        clauses.append(f"{'' if count else 'no '}war with {listed(map(war.name, nations), joiner)}")
    for first, second, stance in condition.stances:
        name = war.map.stances[stance].name if stance in war.map.stances else stance[3:].lower()
        clauses.append(f"{war.name(first)} and {war.name(second)}: {name}")
    parts = [in_words(war, part) for part in condition.parts]
    if condition.needs[0] < len(parts):
        parts = [f"({'; or '.join(parts)})"]
    text = "; ".join(clauses + parts) or condition.title
    return f"not ({text})" if condition.invert else text


def _zone_clause(war: War, test: ZoneTest, nations: str) -> str:
    names = [war.place(zone) for zone in test.zones]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    where = SCOPES.get(test.scope) or listed(names)
    if len(test.zones) > 1 and (test.each or 0 < test.least < len(test.zones)):
        where = f"{'each' if test.each else test.least} of {where}"
    who = WHO[test.who].format(nations)
    if test.test == "ownership":
        return f"{who} hold {where}"
    if test.test == "presence":
        return f"{who} have units in {where}"
    who = f"allies of {nations}" if test.who == "allied" else who
    return f"{who} have no {'units' if test.test == 'exclusion' else 'surface warships'} in {where}"


def _victory(war: War) -> Page:
    ways = tuple(
        Row(
            (war.map.sides[war.map.nations[t.nations[0]].side], in_words(war, key)),
            done=holds(war, key),
        )
        for key, t in war.map.triggers.items()
        if t.victory
    )
    cities = tuple(
        Row((zone.name, war.name(war.owner(id))), war.owner(id), id)
        for id, zone in war.map.zones.items()
        if zone.victory and not zone.sea
    )
    return Page(
        "Victory",
        (
            Section("How to win", goal(war), rows=ways, rule="AA-victory"),
            Section("Victory cities", columns=("Territory", "Held by"), rows=cities),
        ),
    )


def _units(war: War) -> Page:
    nation = war.active or next(iter(war.atlas.seats))
    prices = {product.kind: product.cost for product in shop_of(war, nation)}
    rows = tuple(
        Row((war.label(id), *(str(n or "") for n in (prices.get(id), k.attack, k.defence, k.move))))
        for id, k in war.atlas.kinds(war.state.techs.get(nation, ())).items()
    )
    columns = ("Unit", "Cost", "Attack", "Defence", "Move")
    return Page(
        "Units",
        (Section(f"For {war.name(nation)}", columns=columns, rows=rows, rule="AA-purchase"),),
    )
