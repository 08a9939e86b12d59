"""The state of a game. `secrecy` says who may know each part.

Blocks have no ids: two with the same values are the same, and each area keeps its blocks sorted.
So nothing links a hidden block to one that was seen before.
"""

from msgspec import Struct

from maproom.engine.state import State
from maproom.games.conquest.values import FIRST_YEAR

HIDDEN = ""


class Block(Struct, frozen=True, order=True, omit_defaults=True, cache_hash=True):
    power: str
    kind: str
    cv: int
    route: tuple[str, ...] = ()
    """The way that it came this turn. Empty until it moves."""
    exposed: bool = False
    escaped: bool = False
    fresh: bool = False
    """Built or raised in the Production now under way."""
    slot: int = 0
    """Its number, from 1, in the battle now under way."""
    waiting: bool = False
    """Its BattleGroup has yet to join that battle."""
    kamikaze: bool = False

    @property
    def came_from(self) -> str:
        return self.route[-2] if len(self.route) > 1 else ""


class Secret(Struct, frozen=True):
    """A pair of cards in a Secret Vault: a technology, or the insurgents of a province."""

    subject: str
    cards: tuple[str, ...]


class Guess(Struct, frozen=True):
    """What a player supposes a hidden block to be."""

    zone: str
    kind: str
    cv: int


class Faction(Struct, omit_defaults=True):
    ind: int
    loyalty: int
    hand: tuple[str, ...] = ()
    command: str | None = None
    """The card that it has committed this season."""
    vault: tuple[Secret, ...] = ()
    technologies: tuple[str, ...] = ()
    """Those achieved openly or revealed. Only these work."""
    atomic_year: int = 0
    dividends: tuple[int, ...] = ()
    penalty: int = 0
    attacked_by: tuple[tuple[str, int], ...] = ()
    """The rivals that have declared war on it, each with the year."""
    raised: tuple[str, ...] = ()
    """One entry for each step of industry or loyalty bought this year."""
    resting: bool = False
    """It has passed for the rest of this phase."""
    fought: bool = False
    """It has forfeited the next Peace Dividend."""
    intruded: bool = False
    blockaded: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()


class Turn(Struct, omit_defaults=True):
    faction: str
    commands: int
    emergency: bool = False
    begun: bool = False
    """A command has been spent, so it is too late to declare war."""
    surprised: tuple[str, ...] = ()
    sneak: str = ""
    """The rival on which a Sneak Attack is being made."""
    crossings: dict[str, int] = {}
    """The ground blocks that have crossed each border into or out of a battle."""
    old_fronts: tuple[tuple[str, str], ...] = ()
    """The areas, each with an enemy, that were in dispute when the turn began."""
    battlefields: tuple[str, ...] = ()
    """This turn's battles, but for raids."""
    raids: tuple[str, ...] = ()


class Battle(Struct, omit_defaults=True):
    zone: str
    attacker: str
    defender: str
    sneak: bool = False
    round: int = 0
    ready: tuple[str, ...] = ()
    standing_orders: tuple[str, ...] = ()
    """The sides that have left the fighting to the table."""
    acted: tuple[int, ...] = ()
    entries: tuple[str, ...] = ()
    """The areas that the attackers came from, which the defenders may not retreat to."""
    crossings: dict[str, int] = {}
    victor: str = ""

    @property
    def sides(self) -> tuple[str, str]:
        return self.attacker, self.defender


class Position(State, kw_only=True):
    phase: str
    order: tuple[str, ...]
    factions: dict[str, Faction]
    blocks: dict[str, tuple[Block, ...]]
    holder: dict[str, str]
    """The power that holds each land area."""
    chits: tuple[int, ...]
    decks: dict[str, tuple[str, ...]] = {}
    """The cards left in each deck, sorted. A draw picks one at random."""
    kept: tuple[str, ...] = ()
    """The cards that mark revealed technologies, and so stay out of the deck."""
    influence: dict[str, tuple[str, int]] = {}
    diplomacy: tuple[tuple[str, str], ...] = ()
    """The diplomacy cards on the table, as faction and target."""
    armed: dict[str, str] = {}
    """The neutrals that have been violated, each with the power that did it."""
    wars: tuple[tuple[str, str], ...] = (("nationalists", "reds"),)
    britain_joined: bool = False
    sneak_used: bool = False
    partisans: dict[str, int] = {}
    acting: str = ""
    turn: Turn | None = None
    battle: Battle | None = None

    @property
    def year(self) -> int:
        return FIRST_YEAR + self.round - 1
