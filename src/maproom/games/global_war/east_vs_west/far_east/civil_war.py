"""The Chinese civil war, once Japan has surrendered."""

from collections.abc import Callable
from functools import lru_cache

from maproom.engine.errors import Bar
from maproom.games.global_war.china import factions
from maproom.games.global_war.china.armies import levy_sites
from maproom.games.global_war.china.factions import CCP, KMT, RIVALS, is_outsider
from maproom.games.global_war.china.major import rank_is_earned
from maproom.games.global_war.china.truce import end_truce, is_at_truce
from maproom.games.global_war.china_at_war.air_bridge import fly_an_air_bridge
from maproom.games.global_war.east_vs_west.sequel import (
    CHINA_WON,
    CIVIL_WAR,
    Sequel,
    announce,
    civil_war_rages,
)
from maproom.games.global_war.east_vs_west.settlements import make_peace, stop_sharing
from maproom.games.global_war.geography import Geography
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.logistics import burma_road
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.powers.ussr import fly_arms_to_the_ccp
from maproom.games.global_war.state import COMBAT, PLACEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

CHARTS = {KMT: "usa", CCP: "ussr"}
CLOSED = Bar("China is closed to outsiders until its civil war is won.", "EVW-8.2.5")


@lru_cache(maxsize=8)
def _china(board: Geography) -> dict[str, None]:
    return board.group("china") | board.group("manchukuo") | {"formosa": None}


def china(war: War) -> dict[str, None]:
    """With Manchuria, Hainan and Formosa."""
    return _china(war.map)


def mainland(war: War) -> list[str]:
    return [zone for zone in china(war) if zone not in war.map.group("island")]


def is_renewed(war: War) -> bool:
    return CIVIL_WAR in war.state.happened


def renew_civil_war(war: War) -> None:
    if is_at_truce(war):
        end_truce(war, "Japan is beaten")
    make_peace(war, lambda nation: nation in RIVALS, lambda nation: is_outsider(war, nation))
    stop_sharing(war, lambda nation: nation in RIVALS, lambda nation: True)
    if war.relations.gone.isdisjoint(RIVALS):
        begin_war(war, KMT, CCP)
        text = "The KMT and the CCP fight for China, and no outsider may interfere."
        war.log(text, "EVW-8.2a", kind="news")
    announce(war, CIVIL_WAR)


@RULES.at_end_of(COMBAT, PLACEMENT)
def china_may_be_won(war: War) -> None:
    if not civil_war_rages(war):
        return
    zones = mainland(war)
    winner = war.owner(zones[0])
    if winner not in RIVALS or not war.owns(winner, *zones):
        return
    # Partisans, which cannot move, do not count.
    if not any(
        u.nation == RIVALS[winner] and war.type(u).move for z in zones for u in war.state.at(z)
    ):
        war.state.edit(Sequel).china = winner
        text = f"The {war.name(winner)} holds all the mainland, and has won the civil war."
        war.log(text, "EVW-8.2.2", kind="news", nation=winner)
        announce(war, CHINA_WON)


RULES.suspend(factions.civil_war_ends, is_renewed)
RULES.suspend(factions.only_on_outsiders_in_china, is_renewed)
# Major rank would bring a free factory, and the others bring foreign aid.
RULES.suspend(rank_is_earned, civil_war_rages)
RULES.suspend(burma_road.trade_by_road, civil_war_rages, ())
RULES.suspend(fly_arms_to_the_ccp, civil_war_rages, ())
RULES.suspend(fly_an_air_bridge, civil_war_rages, ())


@RULES.declaration_bar
def china_keeps_to_itself(war: War, nation: str, target: str) -> Bar | None:
    if not is_renewed(war) or is_outsider(war, nation) == is_outsider(war, target):
        return None
    if nation == "ussr":
        return Bar("The USSR may not declare war on China.", "EVW-8.1.1c")
    if is_outsider(war, nation):
        return CLOSED if civil_war_rages(war) else None
    if nation != war.state.read(Sequel).china:
        return Bar(f"The {war.name(nation)} must first win the civil war.", "EVW-8.2.1")
    if war.relations.side(target) != war.relations.side(RIVALS[nation]):
        foes = war.game.scenario.sides[war.relations.side(RIVALS[nation])]
        return Bar(f"The {war.name(nation)} enters the war against the {foes}.", "EVW-8.2.8")
    return None


@RULES.fence
def china_is_closed(war: War, unit: Unit) -> Fence | None:
    """Outsiders who are still in China may cross it on their way out."""
    if civil_war_rages(war) and is_outsider(war, unit.nation):
        zones = china(war)
        return lambda here, there: CLOSED if there in zones and here not in zones else None
    return None


@RULES.amends(factions.confinement)
def the_winner_is_free(usual: Callable[..., Fence | None], war: War, unit: Unit) -> Fence | None:
    return None if unit.nation == war.state.read(Sequel).china else usual(war, unit)


@RULES.lending_bar
def no_foreign_aid(war: War, sender: str, recipient: str) -> Bar | None:
    if recipient in RIVALS and civil_war_rages(war):
        rule = "EVW-8.2.3" if CHARTS[recipient] == sender else "EVW-8.2.5"
        return Bar("Nobody may aid either side in China's civil war.", rule)
    return None


@RULES.research_bar
def no_research(war: War, nation: str) -> Bar | None:
    if nation in RIVALS and civil_war_rages(war):
        return Bar("Neither Chinese side may research until the civil war is won.", "EVW-8.2.9")
    return None


def _has_a_factory(war: War, nation: str) -> bool:
    return any(war.owner(zone) == nation and war.fitted(zone, "factory") for zone in china(war))


@RULES.on_sale
def what_china_may_build(war: War, nation: str, kind: str, usually: bool) -> bool:
    if nation not in RIVALS or not civil_war_rages(war):
        return usually
    if kind in war.data.facilities:
        return usually and war.data.facilities[kind].group != "factory"
    unit = war.data.units.get(kind)
    if unit is None:
        return usually
    if unit.group == "infantry" or "cavalry" in unit.traits:
        return usually
    on_the_chart = not unit.needs and (not unit.buyers or CHARTS[nation] in unit.buyers)
    return bool(unit.cost) and on_the_chart and _has_a_factory(war, nation)


@RULES.amends(burma_road.guns_in_yunnan)
def no_guns_by_road(
    usual: Callable[..., list[Site]], war: War, nation: str, kind: str, sites: list[Site]
) -> list[Site]:
    return sites if civil_war_rages(war) else usual(war, nation, kind, sites)


@RULES.sites
def where_china_builds(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    """Infantry need no factory, whatever the nation's rank. No guns come in from abroad."""
    if nation not in RIVALS or not civil_war_rages(war):
        return usual
    unit = war.data.units.get(kind)
    if unit is None or unit.raised or "cavalry" in unit.traits:
        return usual
    if unit.group == "infantry":
        return levy_sites(war, nation, china(war))
    return [each for each in usual if not each.allowance.startswith("levy")]
