"""The figures of logistics."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.tables import Count, Price, Row
from maproom.games.global_war.war import War


class Logistics(Row, frozen=True):
    rail: dict[str, Count]
    """The units that a player may rail in each region in a turn."""
    railway_cost: tuple[Price, Price]
    """For one border: in the open, and in rough terrain."""
    railway_damage: tuple[Price, Price]
    """The most damage that each of those can take."""
    sealift_range: Count
    american_lending_income: Count
    burma_road_date: Price
    burma_road_income: Count


RULES = Hooks()
values = RULES.table("logistics", Logistics)


@RULES.tables_read
def names_exist(war: War) -> None:
    regions = values(war).rail
    check_names("logistics.rail", "region", regions, {z.region for z in war.data.zones.values()})
