"""The expansion's figures, in three editions."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

RULES_FOLDER = Path(__file__).parent / "rules"
GLOBAL_WAR, GLOBAL_1939, AXIS_ALLIES = "global-war", "global-1939", "axis-allies-1940"

RESEARCH, MINE, PLANT, REACTOR = "atomic-research", "uranium-mine", "heavy-water-plant", "reactor"
BOMB = "atomic-bomb"
URANIUM, HEAVY_WATER = "uranium", "heavy-water"
YIELDS = {MINE: URANIUM, PLANT: HEAVY_WATER}
NAMES = {
    RESEARCH: "research marker",
    MINE: "uranium mine",
    PLANT: "heavy water plant",
    REACTOR: "reactor",
    URANIUM: "uranium",
    HEAVY_WATER: "heavy water",
}

Count = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Kind = Literal["atomic-research", "uranium-mine", "heavy-water-plant", "reactor"]


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Dice(Figures, frozen=True):
    count: Positive
    sides: Positive
    hits_on: Count = 0


class Research(Figures, frozen=True):
    price: Count
    rolls_a_turn: Positive
    sides: Positive
    succeeds_on: Positive
    stages: Positive
    points: Count
    """If not 0, the faces are added up, and this many complete a stage."""
    components_from: Count
    """If not 0, the first stage that needs uranium, heavy water and a reactor."""
    captured_marker: Count
    """The free rolls for each stage that the loser had."""
    captured_reactor: Count


class Piece(Figures, frozen=True):
    cost: tuple[Count, ...]
    """One payment a turn."""
    damage: Count = 0
    attack: Count = 0
    defence: Count = 0
    move: Count = 0


class Values(Figures, frozen=True):
    opens: Count
    """The first date on which anything is bought, collected or researched."""
    collection: Literal["shipped", "traced", "direct"]
    research: Research
    bomb_price: Count
    bomb_needs: dict[Literal["uranium", "heavy-water"], Positive]
    blast: Dice
    factory_blast: Dice
    intercepted: bool
    radiation_lasts: Positive
    """In rounds."""
    setup: dict[Kind, tuple[str, ...]]
    japanese_bomb: dict[Kind, tuple[str, ...]]
    citations: dict[str, str] = {}
    """The rules of this edition that stand in for Global War's."""
    pieces: dict[str, Piece] = {}
    """For a game that has no tables of units and facilities for the expansion to add to."""
    carpet: dict[Literal["ordinary", "heavy"], Dice] = {}
    """For a game that has no carpet bombing of its own."""

    def cite(self, rule: str) -> str:
        return self.citations.get(rule, rule)


def files_of(edition: str) -> tuple[Path, ...]:
    """The files that, merged in order, give an edition's `[going_nuclear]` table."""
    names = dict.fromkeys((GLOBAL_WAR, edition))
    return tuple(Path(__file__).parent / "data" / f"{name}.toml" for name in names)
