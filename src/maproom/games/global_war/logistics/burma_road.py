"""The Burma Road, and its branch from Ledo."""

from collections.abc import Iterable

from maproom.engine.scene import Marker
from maproom.games.global_war.economy.product import site
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.logistics.railways import joined
from maproom.games.global_war.logistics.values import values
from maproom.games.global_war.tables import Links
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import NO_LIMIT, Site

RULES = Hooks()

YUNNAN = "yunnan"


def road_heads(war: War) -> list[str]:
    """The zones from which the road runs to Yunnan: none while it is closed."""
    relations = war.relations
    if war.owner(YUNNAN) != "kmt" or not relations.at_war("japan", "kmt"):
        return []
    allied = [z for z in ("burma", "bengal") if relations.side(war.owner(z)) == "allies"]
    return allied if "burma" in allied and war.state.date >= values(war).burma_road_date else []


def keepers(war: War, sender: str, recipient: str) -> frozenset[str]:
    """While the road is open, Allied aid to China may use every Ally's land and ports."""
    sides = war.relations.sides
    if "kmt" not in (sender, recipient) or sides.get(sender) != "allies" or not road_heads(war):
        return frozenset()
    return frozenset(nation for nation, side in sides.items() if side == "allies")


@RULES.railways
def over_the_himalayas(war: War, links: Links) -> Links:
    return joined(links, [(head, YUNNAN) for head in road_heads(war)])


@RULES.sites
def guns_in_yunnan(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    if nation != "kmt" or kind not in ("artillery", "aa-gun") or YUNNAN in war.state.taken:
        return usual
    return [site(war, YUNNAN, "burma-road", NO_LIMIT), *usual] if road_heads(war) else usual


@RULES.income
def trade_by_road(war: War, nation: str) -> Iterable[Income]:
    if nation == "kmt" and road_heads(war):
        yield Income("The Burma Road", values(war).burma_road_income, "GW-burma-road")


@RULES.markers
def road_marker(war: War) -> Iterable[tuple[str, Marker]]:
    if road_heads(war):
        yield YUNNAN, Marker("supply", "The Burma Road is open", "kmt")
