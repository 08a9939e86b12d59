"""A position."""

from msgspec import Struct

from maproom.games.axis_allies.tables import Ids
from maproom.systems.zone_war.tracks import Track
from maproom.systems.zone_war.units import WarState

COMBAT_MOVE, NONCOMBAT_MOVE = "combat-move", "noncombat-move"


class Battle(Struct):
    zone: str
    round: int = 0
    """0 until the opening fire is over."""
    shells: tuple[int, ...] = ()
    flak_over: bool = False
    automatic: Ids = ()
    """The seats that have asked for no more questions."""


class Position(WarState, kw_only=True):
    cursor: int = -1
    """The place of this phase in the map's sequence."""
    phase: str = ""
    active: str = ""
    """The nation whose turn it is."""
    shifts: tuple[tuple[str, str, str], ...] = ()
    """The stances that differ from the opening ones."""
    techs: dict[str, Ids] = {}
    discoveries: dict[str, Ids] = {}
    """Technologies that have yet to take effect."""
    researchers: dict[str, int] = {}
    shops: dict[str, str] = {}
    supports: dict[str, Ids] = {}
    bids: dict[str, int] = {}
    """What each side or nation has left of its bid."""
    trays: dict[str, dict[str, int]] = {}
    kamikaze: dict[str, int] = {}
    kamikaze_zones: Ids = ()
    joins: dict[str, Ids] = {}
    violated: Ids = ()
    """Neutrals that have been attacked."""
    unbound: Ids = ()
    switches: dict[str, bool] = {}
    uses: dict[str, int] = {}
    claims: dict[str, tuple[int, int]] = {}
    """The round and cursor from which each victory has been held."""
    attacks: tuple[tuple[str, str, str], ...] = ()
    """Who has attacked whom, and where, this round."""
    taken: dict[str, str] = {}
    """The zones that have changed hands this turn, and who had them."""
    used: dict[str, int] = {}
    """Counts that last for a turn."""
    tracks: list[Track] = []
    battle: Battle | None = None
