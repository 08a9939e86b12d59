"""The opium trade."""

from collections.abc import Iterable

from maproom.engine.scene import Marker
from maproom.games.global_war.china.factions import CCP, KMT
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.war import War

RULES = Hooks()

TRADERS = (CCP, KMT, "ussr")


def poppy_fields(war: War) -> list[str]:
    return [zone for zone in values(war).opium if zone in war.map.in_play]


@RULES.income
def opium_pays(war: War, nation: str) -> Iterable[Income]:
    for zone in poppy_fields(war):
        if war.owner(zone) == nation and nation in TRADERS:
            yield Income(f"Opium from {war.place(zone)}", values(war).opium_income, "CAW-6.0b")


@RULES.markers
def opium_markers(war: War) -> Iterable[tuple[str, Marker]]:
    label = f"Opium: {values(war).opium_income} IPP a turn to the CCP, the KMT or the USSR"
    return ((zone, Marker("opium", label)) for zone in poppy_fields(war))
