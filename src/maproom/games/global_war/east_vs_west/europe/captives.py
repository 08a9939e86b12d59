"""In Pluto and Unthinkable, the nations that the USSR holds captive rise when they are freed."""

from maproom.games.global_war.east_vs_west.sequel import PLUTO, UNTHINKABLE, is_open
from maproom.games.global_war.east_vs_west.settlements import cede
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK

RULES = Hooks()


def _is_captive(war: War, zone: str) -> bool:
    if not is_open(war, PLUTO, UNTHINKABLE) or "britain" not in war.powers:
        return False
    return war.data.zones[zone].owner in terms(war).captive_nations


def _capital_of(war: War, zone: str) -> str:
    return war.data.nations[war.data.zones[zone].owner].capital


@RULES.captor
def freed_land_is_british(war: War, conqueror: str, zone: str, owner: str) -> str:
    if war.relations.side(conqueror) != "allies" or not _is_captive(war, zone):
        return owner
    capital = _capital_of(war, zone)
    freed = zone == capital or war.relations.side(war.owner(capital)) == "allies"
    return "britain" if freed else owner


@RULES.captured
def the_country_rises(war: War, conqueror: str, zone: str, loser: str) -> None:
    """All of it goes over but where the enemy still has troops."""
    if war.owner(zone) != "britain" or not _is_captive(war, zone) or zone != _capital_of(war, zone):
        return
    rule, country = "EVW-2.2.6" if is_open(war, PLUTO) else "EVW-3.2.2", war.data.zones[zone].owner
    war.log(f"{war.name(country)} is liberated.", rule, kind="news", nation="britain", zone=zone)
    for other, printed in war.data.zones.items():
        contested = any(ATTACK in unit.did for unit in war.state.at(other))
        if printed.owner == country and not contested and not war.hostile(other, "britain"):
            cede(war, other, "britain", rule)
