"""The shapes of data/partisans.toml."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.tables import Face, Links, Price, Row
from maproom.games.global_war.war import War


class Resistance(Row, frozen=True):
    rise_on: Price
    """The roll, or higher, that makes a partisan."""
    militia_attack: Face
    per_militia: Price
    home_fronts: tuple[str, ...]
    """The nations whose home countries get partisans without a roll."""
    home_zones_each: Price
    """So many occupied zones give one partisan."""
    asian_zones_each: Price
    indochina: tuple[str, ...]
    unrest: Links
    """The foreign zones that each nation rolls for."""
    wards: Links
    """The minors that count as having been aligned with each nation before a direct start."""


RULES = Hooks()
values = RULES.table("partisans", Resistance)


@RULES.tables_read
def names_exist(war: War) -> None:
    table, data = values(war), war.data
    minors = (minor for each in table.wards.values() for minor in each)
    nations = [*table.home_fronts, *table.unrest, *table.wards, *minors]
    check_names("partisans", "nation", nations, data.nations)
    zones = [*table.indochina, *(zone for each in table.unrest.values() for zone in each)]
    check_names("partisans", "land zone", zones, data.zones.keys() - war.map.seas)
