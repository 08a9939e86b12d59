"""How one unit fights in one battle: its printed values, and what the ground does to them."""

from dataclasses import dataclass

from msgspec.structs import replace

from maproom.games.global_war.tables import Terrain, UnitType
from maproom.odds.global_war.statement import Abilities, Aim, ByExchange, Combatant

SEAPLANE_AIM = Aim(only=("submarine", "transport"), patient=True)
SEES_SUBMARINES, PAIRED = 2, 1
"""How well a unit hunts submarines: by itself, or by the eyes of a patrol."""
LIKE_AT_HOME = {"mountain": 0, "desert": 1, "jungle": 1}
"""Troops bred to a terrain attack there with this bonus, and no penalty."""


@dataclass(frozen=True, slots=True)
class Setting:
    """Where a battle is fought. The odds calculator gives one without a zone."""

    zone: str = ""
    attacker: str = ""
    sea: bool = False
    terrain: tuple[tuple[str, Terrain], ...] = ()
    city: bool = False
    surrounded: bool = False


@dataclass(frozen=True, slots=True)
class Approach:
    """How an attacking land unit came into the battle, or what covers a defending one."""

    river: bool = False
    terrain: tuple[tuple[str, Terrain], ...] = ()
    fort: int = 0
    """The fort's bonus to its infantry."""
    double_loss: bool = False
    landing: bool = False
    dropped: bool = False


class Profile(Abilities):
    """A combatant in the making. Bonuses and penalties are kept by name, for rules to waive."""

    kind: str
    attacking: bool
    value: int
    cost: int
    tags: set[str]
    bonuses: dict[str, ByExchange] = {}
    penalties: dict[str, ByExchange] = {}
    stacked: dict[str, ByExchange] = {}

    def combatant(self) -> Combatant:
        return Combatant(
            self.kind,
            frozenset(self.tags),
            self.value,
            self.cost,
            _greatest(self.bonuses),
            _greatest(self.penalties),
            (sum(s[0] for s in self.stacked.values()), sum(s[1] for s in self.stacked.values())),
            **{name: getattr(self, name) for name in Abilities.__struct_fields__},
        )


def _greatest(modifiers: dict[str, ByExchange]) -> ByExchange:
    if not modifiers:
        return 0, 0
    return max(each[0] for each in modifiers.values()), max(each[1] for each in modifiers.values())


def profile_of(
    kind: str, unit: UnitType, attacking: bool, setting: Setting, approach: Approach
) -> Profile:
    profile = Profile(
        kind,
        attacking,
        unit.attack if attacking else unit.defence,
        unit.worth,
        {unit.realm, unit.group, *(unit.traits & {"destroyer", "last"})},
        lives=unit.hits,
        wound=unit.wound,
        first_strike=unit.group in ("artillery", "submarine"),
        air_superiority="fighter" in unit.traits,
        select=unit.select,
        select_from=unit.select_from,
    )
    if unit.group == "aa":
        profile.aim = Aim(only=("air",))
    elif unit.group == "submarine":
        profile.aim = Aim(only=("sea",))
        profile.leaves = not attacking
        profile.elusive = 0 if attacking else 2 if "silent" in unit.traits else 1
    elif "seaplane" in unit.traits:
        profile.aim = SEAPLANE_AIM
    elif "strategic" in unit.traits and attacking:
        profile.dice, profile.aim = unit.dice, Aim(only=("land",))
        profile.high = profile.leaves = True
    if setting.sea and not attacking and unit.realm == "air":
        profile.aim = replace(profile.aim, hunts=SEES_SUBMARINES)
    if setting.surrounded and not attacking:
        profile.penalties["surrounded"] = 1, 1
    if unit.realm == "land":
        _apply_ground(profile, unit, setting)
        (_apply_approach if attacking else _apply_cover)(profile, unit, approach)
    return profile


def _apply_ground(profile: Profile, unit: UnitType, setting: Setting) -> None:
    for name, terrain in setting.terrain:
        _apply_terrain(profile, unit, name, terrain, lasting=True)
    if setting.city and not setting.surrounded:
        if profile.attacking and unit.group == "vehicle":
            profile.penalties["city"] = 2, 2
        elif not profile.attacking and unit.group == "infantry":
            profile.bonuses["city"] = 1, 1
            profile.select, profile.select_from = 1, ("vehicle",)


def _apply_terrain(
    profile: Profile, unit: UnitType, name: str, terrain: Terrain, *, lasting: bool
) -> None:
    penalty = terrain.vehicles if unit.group == "vehicle" else 0
    if name in unit.traits:
        bonus = LIKE_AT_HOME.get(name, 0) if profile.attacking else int(name == "mountain")
        profile.bonuses[name] = bonus, bonus * lasting
    elif profile.attacking:
        penalty = max(penalty, terrain.attack)
    if penalty:
        profile.penalties[name] = penalty, penalty * lasting


def _apply_approach(profile: Profile, unit: UnitType, approach: Approach) -> None:
    marine = "marine" in unit.traits
    for name, terrain in approach.terrain:
        _apply_terrain(profile, unit, name, terrain, lasting=False)
    if approach.river and not (marine or approach.dropped or unit.group == "artillery"):
        profile.penalties["river"] = 1, 0
    if approach.fort:
        profile.tags.add("fort")
    if approach.landing:
        profile.tags.add("landing")
        profile.joins = unit.group != "infantry"
        profile.double = int(not marine), 0
    if approach.double_loss:
        profile.double = 1, 1
    if approach.dropped:
        profile.tags.add("dropped")
        if unit.attack < 3:
            profile.bonuses["drop"] = 3 - unit.attack, 0


def _apply_cover(profile: Profile, unit: UnitType, approach: Approach) -> None:
    if approach.fort and unit.group == "infantry":
        profile.bonuses["fort"] = approach.fort, 0
