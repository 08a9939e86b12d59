"""The figures of the atomic rules, and what they remember."""

from typing import Literal

from maproom.engine.state import Record
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.tables import Count, Face, Price, Row
from maproom.games.global_war.war import War

RESEARCH, PLANT, REACTOR, URANIUM = "evw-research", "evw-plant", "evw-reactor", "evw-uranium"
ELEMENTS = {RESEARCH: "Research", PLANT: "Heavy water", REACTOR: "Reactor", URANIUM: "Uranium"}


class East(Row, frozen=True):
    """What is the FEC's when the Commonwealth splits."""

    regions: tuple[str, ...]
    zones: frozenset[str]


class Values(Row, frozen=True):
    bomb_price: Price
    research_again: Price
    """To replace lost research, or to move captured research."""
    hits_on: Face
    passes: Count
    """How many of a turn's bombs on one zone attack its units."""
    income_step: Price
    """The income that is worth 1 against the surrender roll."""
    ship_joins_ally: Face
    ship_scuttled: Face
    """The highest roll for each fate."""
    stock: dict[str, dict[str, Count]]
    """The bombs with which each scenario begins."""
    setup: dict[Literal["evw-research", "evw-plant", "evw-reactor", "evw-uranium"], tuple[str, ...]]
    east: East


class Arsenals(Record, tag="evw.arsenals"):
    bombs: dict[str, int] = {}
    """By the leader of each force."""
    complete_since: dict[str, int] = {}
    """The first of an unbroken run of turns that a force began with all four elements."""
    incomes: dict[str, int] = {}
    """Of each major whose home has been bombed this turn, before the first bomb."""
    beaten: dict[str, str] = {}
    """Those that have surrendered this turn and are still on the board, with their conquerors."""


RULES = Hooks()
values = RULES.table("evw_atomic", Values)


def is_early(war: War) -> bool:
    """Whether the 1936 option is on."""
    return war.game.setup.options.get("atomic-research") == "from-1936"


def is_live(war: War) -> bool:
    return is_early(war) or has_opened(war)


def bombs_of(war: War, nation: str) -> int:
    return war.state.read(Arsenals).bombs.get(war.relations.head(nation), 0)


def add_bombs(war: War, nation: str, count: int) -> None:
    war.state.edit(Arsenals).bombs[war.relations.head(nation)] = bombs_of(war, nation) + count
