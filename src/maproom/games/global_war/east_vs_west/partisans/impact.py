"""What partisans do to the land that they are in, and how they leave it."""

from collections.abc import Iterable

from maproom.games.global_war.china.factions import CCP
from maproom.games.global_war.east_vs_west.partisans.bands import (
    PARTISAN,
    bands,
    bands_of,
    disband,
    garrison,
    opposes,
    opposing,
)
from maproom.games.global_war.east_vs_west.sequel import CHINA_WON, Sequel
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.war import War

RULES = Hooks()


def cuts_the_line(war: War, zone: str, nation: str) -> bool:
    partisans = opposing(war, zone, nation)
    guards = sum(war.type(unit).group == "infantry" for unit in garrison(war, zone, partisans))
    return sum(partisans.values()) > guards


def is_uncontested(war: War, zone: str) -> bool:
    partisans = opposing(war, zone, war.owner(zone))
    return bool(partisans) and not garrison(war, zone, partisans)


@RULES.cuts_supply
def sabotage(war: War, nation: str) -> Iterable[str]:
    return [zone for zone in bands(war) if cuts_the_line(war, zone, nation)]


@RULES.income
def no_taxes_are_paid(war: War, nation: str) -> Iterable[Income]:
    lost = sum(
        war.value(z) for z in bands(war) if war.owner(z) == nation and is_uncontested(war, z)
    )
    if lost and nation in war.state.peace_income:
        # Land beyond a peacetime income paid nothing anyway.
        lost -= max(0, land_value(war, nation) - war.state.peace_income[nation])
    if lost > 0:
        yield Income("Partisans in unguarded zones", -lost, "EVW-10.4.3")


@RULES.captured
def liberation(war: War, conqueror: str, zone: str, loser: str) -> None:
    if conqueror == "ussr" and (count := bands_of(war, CCP).get(zone)):
        disband(war, CCP, zone, count)
        infantry = war.describe(war.state.add(zone, "infantry", CCP, count))
        text = f"The CCP's partisans in {war.place(zone)} become {infantry}."
        war.log(text, "EVW-10.7b", kind="place", nation=CCP, zone=zone)
    _go_home(war, zone)


@RULES.phase_ends
def land_comes_over_in_peace(war: War, phase: str) -> None:
    for zone in list(bands(war)):
        _go_home(war, zone)


def _go_home(war: War, zone: str) -> None:
    for nation, count in list(bands(war).get(zone, {}).items()):
        if not opposes(war, nation, war.owner(zone)):
            disband(war, nation, zone, count)
            text = f"{war.place(zone)} is free: {war.name(nation)} disbands "
            war.log(f"{text}{war.count(PARTISAN, count)}.", "EVW-10.7a", nation=nation, zone=zone)


@RULES.milestone
def the_revolution_is_won(war: War, milestone: str) -> None:
    if (
        milestone == CHINA_WON
        and war.state.read(Sequel).china == CCP
        and (own := bands_of(war, CCP))
    ):
        for zone, count in own.items():
            disband(war, CCP, zone, count)
        war.log("The CCP disbands all its partisans.", "EVW-8.2.7", nation=CCP)
