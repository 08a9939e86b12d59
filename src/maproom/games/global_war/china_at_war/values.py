"""The expansion's figures."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.tables import Count, Price, Row


class Values(Row, frozen=True):
    armies: dict[str, tuple[str, ...]]
    """Each faction's elite markers."""
    expedition_from: Price
    expedition_cost: Count
    expedition_size: Price
    german_fee: Count
    """What Germany adds to the price of a unit that it sells, and keeps."""
    air_bridge_money: Price
    intervention_from: Price
    """The first date on which the USSR may enter Sinkiang."""
    opium: tuple[str, ...]
    opium_income: Count


RULES = Hooks()
values = RULES.table("china_at_war", Values)
