"""The figures of the war at sea."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.tables import Count, Moves, Price, Row
from maproom.games.global_war.war import War


class Kamikaze(Row, frozen=True):
    stock: Count
    a_round: Count
    range: Moves
    fire: Price
    select: Count
    us_income: Count
    """They fly once the income of the USA has reached this."""


class SeaWar(Row, frozen=True):
    blockade: Price
    """The surface warships that make one."""
    strait_fire: Count
    seizure: Price
    """A docked ship is seized on this or more when its harbour falls."""
    lend_militia: frozenset[str]
    evasion: Count
    air_search: Count
    raiders: dict[str, Count]
    """What each kind of convoy raider adds to its die."""
    escorts: frozenset[str]
    patrol_cover: Count
    """What each patrolling aircraft adds to a convoy's die."""
    asw_fire: Count
    kamikaze: Kamikaze


RULES = Hooks()
values = RULES.table("sea_war", SeaWar)


@RULES.tables_read
def names_exist(war: War) -> None:
    table = values(war)
    for key in "lend_militia", "raiders", "escorts":
        check_names(f"sea_war.{key}", "unit", sorted(getattr(table, key)), war.data.units)
