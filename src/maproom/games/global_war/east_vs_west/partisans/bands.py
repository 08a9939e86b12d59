"""Where the partisans are. Other rules ignore them, so they are not among the board's units."""

from collections.abc import Iterable

from maproom.engine.state import Record
from maproom.games.global_war.china.factions import CCP
from maproom.games.global_war.east_vs_west.far_east.civil_war import china
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

PARTISAN = "partisan"


class Partisans(Record, tag="evw.partisans"):
    bands: dict[str, dict[str, int]] = {}
    """For each zone, how many partisans each nation has there."""
    wards: dict[str, str] = {}
    """The major that each minor's zone has been aligned with, or controlled by when it fell."""


def partisans_are_on(war: War) -> bool:
    return has_opened(war) and war.game.setup.options.get("partisans") != "off"


def bands(war: War) -> dict[str, dict[str, int]]:
    return war.state.read(Partisans).bands


def bands_of(war: War, nation: str) -> dict[str, int]:
    return {zone: here[nation] for zone, here in bands(war).items() if nation in here}


def recruit(war: War, nation: str, zones: Iterable[str]) -> None:
    for zone in zones:
        here = war.state.edit(Partisans).bands.setdefault(zone, {})
        here[nation] = here.get(nation, 0) + 1


def disband(war: War, nation: str, zone: str, count: int) -> None:
    everywhere = war.state.edit(Partisans).bands
    here = everywhere[zone]
    here[nation] -= count
    if not here[nation]:
        del here[nation]
    if not here:
        del everywhere[zone]


def opposes(war: War, nation: str, other: str) -> bool:
    return war.relations.side(nation) != war.relations.side(other)


def opposing(war: War, zone: str, nation: str) -> dict[str, int]:
    """The partisans in a zone that are not on a nation's side."""
    here = bands(war).get(zone, {})
    return {other: count for other, count in here.items() if opposes(war, nation, other)}


def garrison(war: War, zone: str, against: Iterable[str]) -> list[Unit]:
    """The land units in a zone that oppose the partisans of any of these nations."""
    troops = (unit for unit in war.state.at(zone) if war.realm(unit) == "land")
    return [unit for unit in troops if any(opposes(war, unit.nation, each) for each in against)]


def is_home(war: War, nation: str, zone: str) -> bool:
    return zone in (china(war) if nation == CCP else war.map.home(nation))
