"""Germany's surrender, and the German units that Britain and the USA raise after it."""

from collections.abc import Iterable
from functools import partial

from maproom.games.global_war.east_vs_west.sequel import UNTHINKABLE, has_opened, is_open
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.economy.product import Product, site
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.surrender import enemies_own, surrender
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import NO_LIMIT, Site

RULES = Hooks()

PAYMASTERS = ("britain", "usa")
GERMAN = "german"
"""The mark on these units, and the first word of their products' ids."""


def berlin_is_lost(war: War) -> bool:
    return enemies_own(war, "germany", ["berlin"])


@RULES.turn_ends
def germany_may_fall(war: War) -> None:
    if not has_opened(war) or "germany" in war.relations.gone or not berlin_is_lost(war):
        return
    if land_value(war, "germany") < terms(war).beaten_germany:
        surrender(war, "germany", war.owner("berlin"), "EVW-german-surrender")


@RULES.products
def german_units(war: War, nation: str) -> Iterable[Product]:
    if nation not in PAYMASTERS or not is_open(war, UNTHINKABLE):
        return
    for kind in terms(war).german_units:
        unit = war.data.units[kind]
        if all(war.has("germany", technology) for technology in unit.needs):
            yield Product(
                f"{GERMAN}-{kind}",
                f"German {unit.name}",
                unit.icon,
                "German units",
                unit.cost[0],
                NO_LIMIT,
                "EVW-3.2.3a",
                f"attack {unit.attack}, defence {unit.defence}, move {unit.move}",
                pool="German factory output",
                sites=partial(_german_factories, war, nation),
                place=partial(_enlist, war, nation, kind),
                nowhere="it needs a factory in Germany that you have held all turn, in supply.",
            )


def _german_factories(war: War, nation: str) -> list[Site]:
    """At full output, less damage and whatever else they have made this turn."""
    state, types = war.state, war.data.facilities
    sites = (
        site(war, zone, f"factory:{each.id}", types[each.kind].output[0] - each.damage)
        for zone in war.map.home("germany")
        if war.owner(zone) == nation and zone in state.supplied and zone not in state.taken
        for each in war.fitted(zone, "factory")
    )
    return [each for each in sites if each.room > 0]


def _enlist(war: War, nation: str, kind: str, where: Site) -> None:
    war.state.change(where.zone, war.state.add(where.zone, kind, nation), marks=(GERMAN,))
