"""Europe's minors in Pluto and Unthinkable: the captive ones, and the neutrals who fear Moscow."""

from maproom.games.global_war.east_vs_west.sequel import PLUTO, UNTHINKABLE, is_open
from maproom.games.global_war.east_vs_west.settlements import cede
from maproom.games.global_war.east_vs_west.terms import in_play, terms
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.war import War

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
        contested = any("attack" in unit.did for unit in war.state.at(other))
        if printed.owner == country and not contested and not war.hostile(other, "britain"):
            cede(war, other, "britain", rule)


def _wary(war: War) -> list[str]:
    return [n for each in in_play(war) for n in each.wary if war.relations.is_neutral(n)]


def _rally(war: War, aggressor: str) -> None:
    protector = in_play(war)[0].protector
    if protector in war.powers:
        for minor in _wary(war):
            align(war, minor, protector, "EVW-2.2.5b" if is_open(war, PLUTO) else "EVW-3.2.1b")
        declare_war(war, aggressor, protector)


@RULES.war_declared
def an_attack_on_one(war: War, nation: str, target: str) -> None:
    if target in _wary(war) and war.relations.side(nation) != "allies":
        _rally(war, nation)


@RULES.captured
def paris_falls(war: War, conqueror: str, zone: str, loser: str) -> None:
    if zone == "paris" and conqueror == "ussr" and _wary(war):
        _rally(war, conqueror)
