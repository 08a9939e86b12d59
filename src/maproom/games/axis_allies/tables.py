"""A map's values, as the reader makes them and a stored game keeps them.

Zones, nations and kinds of unit go by ids made from their names. Give a new field a default.
"""

from typing import Literal

from msgspec import Struct

Ids = tuple[str, ...]
Domain = Literal["land", "air", "sea"]
NOBODY = "nobody"
"""The nation of units that a map gives no owner."""


def joined(some: Ids, more: Ids) -> Ids:
    """Each once, in the order first met."""
    return tuple(dict.fromkeys(some + more))


class Row(Struct, frozen=True, omit_defaults=True):
    pass


class Zone(Row, frozen=True):
    name: str
    sea: bool = False
    neighbours: Ids = ()
    owner: str = ""
    homeland: str = ""
    """Whom it goes back to when liberated."""
    value: int = 0
    output: int = 0
    """What a factory with no figure of its own builds here."""
    capital: str = ""
    victory: int = 0
    impassable: bool = False
    convoy: bool = False
    kamikaze: bool = False
    joins: Ids = ()
    """The nations that its neutral army joins when they march in."""
    goes_to: dict[str, str] = {}
    """For a conqueror, the economy that takes the zone in its place."""


class Canal(Row, frozen=True):
    name: str
    seas: Ids
    keys: Ids
    free: Ids = ()
    """Kinds of ship that pass whoever holds it."""


class Kind(Row, frozen=True):
    name: str
    domain: Domain = "land"
    icon: str = ""
    attack: int = 0
    defence: int = 0
    move: int = 0
    dice: int = 1
    lives: int = 1
    size: int = 0
    """The room that it takes on a transport."""
    hold: int = 0
    deck_size: int = 0
    deck: int = 0
    deck_needs_repair: bool = False
    infantry: bool = False
    tows: bool = False
    parachutes: bool = False
    airlifts: bool = False
    blitz: bool = False
    blitz_with: str = ""
    noncombat_only: bool = False
    submarine: bool = False
    destroyer: bool = False
    bombard: int = 0
    convoy_dice: int = 0
    scrambles: bool = False
    escorts: bool = False
    intercepts: bool = False
    air_attack: int = 0
    air_defence: int = 0
    bomber: bool = False
    bomb_bonus: int = 0
    bomb_targets: Ids = ()
    aa_battle: bool = False
    aa_raid: bool = False
    aa_overflight: bool = False
    aa_at: int = 1
    aa_shots: int = 0
    """0 is one at every aircraft."""
    rocket: bool = False
    captured: bool = False
    """It is never a casualty, and changes hands with its zone."""
    becomes: str = ""
    """What it turns into when captured."""
    factory: bool = False
    output: int = 0
    site: str = ""
    """The class of building that it is. A zone has room for one of each class."""
    damageable: bool = False
    most_damage: int = 0
    works_to: int = -1
    """The most damage with which it still works. -1 is any."""
    scramble_room: int = 0
    boosts: dict[str, int] = {}
    repairs: Ids = ()
    barred: Ids = ()
    least_value: int = 0
    homeland_only: bool = False
    replaces: str = ""

    @property
    def transport(self) -> bool:
        """A ship that only carries."""
        return self.hold > 0 and not self.attack

    @property
    def surface_warship(self) -> bool:
        return self.domain == "sea" and not self.submarine and not self.transport


class Support(Row, frozen=True):
    """Each attacking `giver` adds 1 to the attack of one of the `takers`."""

    giver: str
    takers: Ids
    nations: Ids
    artillery: bool = False


class Product(Row, frozen=True):
    kind: str
    cost: int
    count: int = 1


class Nation(Row, frozen=True):
    name: str
    side: str
    colour: str = ""
    cash: int = 0
    bid: int = 0
    shop: str = ""
    repairs: dict[str, int] = {}
    """The price of mending a point of damage, by kind."""
    commander: str = ""
    """The nation that commands all that this economy builds."""
    shares_research: Ids = ()
    helps_research: Ids = ()
    techs: Ids = ()
    research: dict[str, Ids] = {}
    """The technologies open to it, by chart."""
    research_cost: int = 5
    researchers: int = 0
    kamikaze: int = 0
    kamikaze_at: int = 0
    no_convoys: bool = False
    yields_to: Ids = ()
    """The nations that its units may join."""
    bounds: Ids = ()
    keeps_inside: bool = False
    """It may not leave its `bounds`. Otherwise it may not enter them."""
    levy: int = 0
    """It raises an infantry for each so many territories."""
    places_anywhere: bool = False
    places_in_conquests: bool = False
    crowd: int = 0
    """It places nothing where it has this many units."""


class Stance(Row, frozen=True):
    """How two nations stand, and what each may do in the other's land."""

    name: str
    kind: Literal["war", "allied", "neutral"]
    march: bool = False
    fly: bool = False
    land: bool = False
    take: bool = False
    canals: bool = False
    rockets: bool = False
    combat_entry: bool = True


class Tech(Row, frozen=True):
    name: str
    attack: dict[str, int] = {}
    defence: dict[str, int] = {}
    air_attack: dict[str, int] = {}
    air_defence: dict[str, int] = {}
    aa_at: dict[str, int] = {}
    move: dict[str, int] = {}
    dice: dict[str, int] = {}
    output: dict[str, int] = {}
    output_least_value: int = 0
    repair_discount: int = 0
    blitz: Ids = ()
    bombard: Ids = ()
    rockets: dict[str, int] = {}
    rocket_range: int = 0
    drop_bases: dict[str, int] = {}
    drop_kinds: Ids = ()
    drop_range: int = 0
    bond_dice: int = 0
    shop: str = ""
    double_support: bool = False
    towing: bool = False
    airlift: bool = False


class ZoneTest(Row, frozen=True):
    test: Literal["ownership", "presence", "exclusion", "surface-exclusion"]
    who: Literal["direct", "allied", "enemy", "unallied"]
    zones: Ids = ()
    scope: str = ""
    """In place of zones: original, controlled, all or map."""
    least: int = -1
    """How many of the zones must pass. -1 is all."""
    each: bool = False
    """An objective pays for each zone that passes."""


class Condition(Row, frozen=True):
    title: str
    nation: str
    nations: Ids = ()
    parts: Ids = ()
    needs: tuple[int, int] = (0, 0)
    """The least and most of its parts that must hold."""
    invert: bool = False
    switch: bool = True
    rounds: tuple[tuple[int, int], ...] = ()
    wars: tuple[Ids, int] | None = None
    techs: tuple[Ids, int] | None = None
    stances: tuple[tuple[str, str, str], ...] = ()
    attacks: tuple[tuple[str, str, Ids], ...] = ()
    zones: tuple[ZoneTest, ...] = ()
    units: tuple[tuple[Ids, int], ...] = ()
    """What counts as presence: so many of these kinds, or of any if none is named."""
    pays: int = 0
    uses: int = -1


class Shift(Row, frozen=True):
    """Two nations take a new stance, if their present one fits `was`."""

    first: str
    second: str
    stance: str
    was: str = "any"


class Trigger(Row, frozen=True):
    title: str
    condition: str
    nations: Ids
    when: Ids = ()
    """Moments such as `after:germansBattle`."""
    uses: int = -1
    optional: bool = False
    pays: int = 0
    victory: bool = False
    shop: str = ""
    supports: Ids = ()
    techs: Ids = ()
    shifts: tuple[Shift, ...] = ()
    removes: tuple[tuple[str, Ids, int], ...] = ()
    places: tuple[tuple[str, Ids], ...] = ()
    grant: int = 0
    """Its nation picks units worth this much, in place of those that `places` names."""
    gives: tuple[tuple[str, str, str], ...] = ()
    switches: dict[str, bool] = {}
    unbinds: bool = False
    kamikaze: Ids = ()
    joins: dict[str, Ids] = {}
    fires: tuple[tuple[str, bool], ...] = ()
    """Other triggers, and whether the conditions of each are tested."""


class Declaration(Row, frozen=True):
    nation: str
    condition: str
    shifts: tuple[Shift, ...]
    cost: int = 0


class Phase(Row, frozen=True):
    name: str
    kind: str
    nation: str = ""
    rounds: int = 0
    """It is played in this many rounds only."""


class Placement(Row, frozen=True):
    zone: str
    nation: str
    kind: str
    count: int
    damage: int = 0


class Switches(Row, frozen=True):
    """The points on which the editions differ."""

    low_luck: bool = False
    research: bool = False
    researchers_stay: bool = False
    pick_research: bool = False
    best_of_dice: bool = False
    aa_overflight: bool = False
    aa_always_on: bool = False
    aa_losses_chosen: bool = False
    one_aa_gun: bool = False
    repair_at_start: bool = False
    repair_at_end: bool = False
    repair_needs_base: bool = False
    scrambling: bool = False
    scramble_from_islands: bool = False
    scramble_at_landings: bool = False
    drops_need_battle: bool = False
    one_rocket: bool = False
    one_rocket_a_target: bool = False
    interception: bool = False
    raids_damage: bool = False
    bombard_limited: bool = False
    bombarded_fire_back: bool = False
    air_needs_destroyer: bool = False
    transports_last: bool = False
    pass_transports: bool = False
    pass_submarines: bool = False
    submerge_first: bool = False
    submarines_stop_landings: bool = False
    convoy_dice: bool = False
    build_in_hostile_seas: bool = False
    new_aircraft_on_old_carriers: bool = False
    fighters_board_new_carriers: bool = False
    """From the factory that launches them."""
    no_waiting_for_carriers: bool = False
    """Aircraft may not end their move at sea in the hope of one that is still to be placed."""
    keep_unplaced: bool = False
    victory_cities: dict[str, int] = {}
    """How many each side needs at the end of a round."""


class Notes(Row, frozen=True):
    """Rules that a map states only in its notes."""

    keeps_away: dict[str, str] = {}
    """A nation's ships end no move beside the land of this other, until they are at war."""
    overflies: dict[str, Ids] = {}
    refund_unplaced: bool = False
    hold_victory: bool = False
    goal: str = ""


class Map(Row, frozen=True):
    name: str
    zones: dict[str, Zone]
    nations: dict[str, Nation]
    sides: dict[str, str]
    kinds: dict[str, Kind]
    shops: dict[str, tuple[Product, ...]]
    sequence: tuple[Phase, ...]
    setup: tuple[Placement, ...]
    stances: dict[str, Stance]
    relations: dict[str, dict[str, str]]
    switches: Switches
    canals: tuple[Canal, ...] = ()
    supports: dict[str, Support] = {}
    techs: dict[str, Tech] = {}
    conditions: dict[str, Condition] = {}
    triggers: dict[str, Trigger] = {}
    declarations: dict[str, Declaration] = {}
    notes: Notes = Notes()
    unsupported: Ids = ()
    """All that the file holds and these rules do not enforce, by name."""
