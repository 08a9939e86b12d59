"""The figures of the air war."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.tables import Count, Moves, Price, Row
from maproom.games.global_war.war import War

DAMAGE_DIE = 6


class AirWar(Row, frozen=True):
    flak: Count
    flak_at_heavy_bombers: Count
    works_limit: Count
    """The damage that an unfinished facility bears before it is set back."""
    city_step: Price
    """The damage that costs a city 1 IPP of its value."""
    city_ruin: Price
    capital_ruin: Price
    rocket_range: Moves
    barrage: Price
    scramble: Count
    """The units that one base sends, without Radar."""
    shelter: dict[str, Count]
    """The damage that Improved Construction spares each target in a turn."""


RULES = Hooks()
values = RULES.table("air_war", AirWar)


@RULES.tables_read
def names_exist(war: War) -> None:
    sheltered = values(war).shelter
    check_names("air_war.shelter", "target", sheltered, [*war.data.facilities, "city"])
