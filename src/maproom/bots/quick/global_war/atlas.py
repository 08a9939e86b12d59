"""What does not change in a game: distances, and the strength of each kind of unit."""

from functools import lru_cache

from maproom.bots.zone_war.chart import Chart
from maproom.bots.zone_war.mind import Kind
from maproom.bots.zone_war.threats import strength
from maproom.games.global_war.game import GlobalWar
from maproom.games.global_war.movement.straits import passage_bar
from maproom.games.global_war.tables import UnitType
from maproom.games.global_war.war import War

CHARTS_KEPT = 24


def _kind(unit: UnitType) -> Kind:
    attack, defence = float(unit.attack), float(unit.defence)
    if unit.group == "artillery":
        attack, defence = attack + 2, defence + 1
    elif unit.group == "aa":
        attack, defence = 0, 1
    elif unit.traits & {"seaplane", "strategic"}:
        attack, defence = 0, 0.5
    elif unit.group == "submarine":
        defence = 0.5
    return Kind(
        strength(attack, unit.hits),
        strength(defence, unit.hits),
        sum(unit.cost) or unit.attack + unit.defence,
        unit.realm,
        unit.group,
        unit.move,
        unit.realm == "land" and attack > 0,
        bool(unit.deck),
    )


class Atlas:
    def __init__(self, game: GlobalWar) -> None:
        self.kinds = {kind: _kind(unit) for kind, unit in game.data.units.items()}
        self.air = Chart(game.map.by_air)
        self._sea_charts: dict[tuple[tuple[str, str], ...], Chart] = {}

    def seas(self, war: War, nation: str) -> Chart:
        """The seas as a nation's ships can sail them."""
        shut = tuple(pair for pair in war.map.passages if passage_bar(war, nation, None, *pair))
        if shut not in self._sea_charts:
            if len(self._sea_charts) >= CHARTS_KEPT:
                self._sea_charts.clear()
            links = {
                sea: tuple(other for other in near if (sea, other) not in shut)
                for sea, near in war.map.by_sea.items()
            }
            self._sea_charts[shut] = Chart(links)
        return self._sea_charts[shut]


@lru_cache(maxsize=4)
def atlas_of(game: GlobalWar) -> Atlas:
    return Atlas(game)
