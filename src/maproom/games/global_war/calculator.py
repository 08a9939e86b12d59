"""The odds calculator for Global War."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.tables import read_tables
from maproom.games.global_war.combat import edges
from maproom.games.global_war.combat.profile import Approach, Setting, profile_of
from maproom.games.global_war.combat.stating import AT_THE_FORT
from maproom.games.global_war.tables import FacilityType, Terrain, UnitType
from maproom.odds.armies import Kind, Troop
from maproom.odds.calculator import Calculator, damage_of
from maproom.odds.global_war.script import battle_of
from maproom.odds.global_war.statement import Combatant, Shot, Side, Statement, order_of_loss
from maproom.odds.options import Tactics
from maproom.odds.questions import Armies, Condition, System
from maproom.odds.solver import Battle

DATA = Path(__file__).parent / "data"
ALIASES = {
    "motorized": ("motorized infantry",),
    "mechanized": ("mechanized infantry",),
    "advanced-mechanized": ("advanced mechanized infantry",),
    "airborne": ("airborne infantry", "paratroopers", "paratroops", "para"),
    "light-armor": ("light tank",),
    "medium-armor": ("tank", "medium tank"),
    "heavy-armor": ("heavy tank",),
    "tank-destroyer": ("td",),
    "artillery": ("arty",),
    "self-propelled-artillery": ("spa", "sp artillery", "self-propelled"),
    "aa-gun": ("aa", "aaa", "antiaircraft", "antiaircraft gun", "antiaircraft artillery", "flak"),
    "fighter": ("ftr",),
    "destroyer": ("dd",),
    "torpedo-boat-destroyer": ("tbd",),
    "light-cruiser": ("cl",),
    "heavy-cruiser": ("ca",),
    "battlecruiser": ("bc",),
    "battleship": ("bb",),
    "fleet-carrier": ("cv",),
    "light-carrier": ("cvl",),
    "submarine": ("ss", "u-boat"),
}
COMMON = frozenset(
    "militia infantry marines cavalry motorized mechanized light-armor medium-armor artillery "  # noqa: SIM905
    "aa-gun fighter tactical-bomber medium-bomber destroyer light-cruiser heavy-cruiser "
    "battleship light-carrier fleet-carrier submarine transport".split()
)
EDGES = {
    "amphibious-doctrine": edges.amphibious_doctrine,
    "barbarossa": edges.barbarossa,
    "japanese-surprise": edges.surprise,
    "home-defence": edges.home_defence,
}
WAYS_IN = frozenset({"landing", "dropped", "overland"})
CONDITIONS = (
    Condition("city", "City", "City", exclusive=True),
    Condition("surrounded", "Surrounded city", "City", exclusive=True),
    Condition("river", "Across a river", "The attack"),
    Condition("landing", "From the sea", "The attack"),
    Condition("amphibious-doctrine", "Amphibious Doctrine", "The attack"),
    Condition("patrol", "Aircraft on patrol hunt submarines", "The attack", False, at_sea=True),
    Condition("barbarossa", "Barbarossa", "Surprise", at_sea=True, exclusive=True),
    Condition("japanese-surprise", "Japan's surprise", "Surprise", at_sea=True, exclusive=True),
    Condition("home-defence", "Japan's home defence", "Defences"),
)


class Values(Struct, frozen=True):
    units: dict[str, UnitType]
    facilities: dict[str, FacilityType]
    terrain: dict[str, Terrain]


@cache
def values() -> Values:
    return msgspec.convert(read_tables(DATA / "units.toml", DATA / "facilities.toml"), Values)


def calculator() -> Calculator:
    kinds = tuple(
        Kind(
            kind,
            unit.name,
            profile_of(kind, unit, True, Setting(), Approach()).cost,
            on_land=unit.realm != "sea" and "seaplane" not in unit.traits,
            at_sea=unit.realm != "land",
            aliases=(*ALIASES.get(kind, ()), unit.plural or kind),
            icon=unit.icon or kind,
            bombards=unit.shore > 0,
            common=kind in COMMON,
        )
        for kind, unit in values().units.items()
        if unit.group != "rocket"
    )
    conditions = (
        *(Condition(name, name.title(), "Terrain") for name in values().terrain),
        *CONDITIONS,
        *(
            Condition(name, fort.name.title(), "Defences", exclusive=True)
            for name, fort in values().facilities.items()
            if "fort" in fort.traits
        ),
    )
    system = System(
        "global-war",
        "Global War 1936",
        "IPP",
        kinds,
        ("bombard", "second_wave", "in_order", "keep_land", "retreat", "low_luck"),
        conditions,
        ("damaged", *sorted(WAYS_IN)),
        hint="A name can follow damaged, landing, dropped or overland: “2 dropped airborne”.",
    )
    return Calculator(system, _state)


def _state(armies: Armies, in_order: bool, tactics: Tactics) -> Battle:
    stated = statement_of(armies, in_order)
    committed = any(unit.tags & {"landing", "dropped"} for unit in stated.attacker.units)
    if committed and (tactics.retreat_after or tactics.retreat_at):
        raise InputError("Troops that land or drop cannot retreat.")
    return battle_of(stated, tactics)


def statement_of(armies: Armies, in_order: bool = False) -> Statement:
    given = set(armies.conditions)
    if armies.bombard:
        given.add("landing")
    terrain = tuple((name, each) for name, each in values().terrain.items() if name in given)
    city = bool(given & {"city", "surrounded"})
    setting = Setting(sea=armies.sea, terrain=terrain, city=city, surrounded="surrounded" in given)
    forts = {name: each for name, each in values().facilities.items() if name in given}
    attackers = _line(armies.attack, True, setting, given, forts.values())
    defenders = _line(armies.defend, False, setting, given, forts.values())
    if "patrol" in given:
        attackers = _hunting(attackers)
    if not in_order:
        attackers.sort(key=order_of_loss)
        defenders.sort(key=order_of_loss)
    landing = sum("landing" in unit.tags for unit in attackers)
    ships = [troop.kind for troop in armies.bombard for _ in range(troop.count)]
    ships.sort(key=lambda kind: -values().units[kind].shore)
    shore_fire = [
        edges.shore_shot(kind, values().units[kind], fortified=bool(forts))
        for kind in ships[:landing]
    ]
    fort_fire = [Shot(name, fort.fire, fort.shots, AT_THE_FORT) for name, fort in forts.items()]
    return Statement(
        Side(tuple(attackers), tuple(shore_fire)),
        Side(tuple(defenders), tuple(fort_fire)),
        edges.exchange_limit(setting, surprised="japanese-surprise" in given),
    )


def _line(
    troops: Sequence[Troop],
    attacking: bool,
    setting: Setting,
    given: set[str],
    forts: Collection[FacilityType],
) -> list[Combatant]:
    line: list[Combatant] = []
    for troop in troops:
        unit, ways = values().units[troop.kind], WAYS_IN.intersection(troop.marks)
        if len(ways) > (attacking and unit.realm == "land"):
            raise InputError(
                f"This {troop.kind} cannot be {' and '.join(sorted(ways))}. "
                "Only an attacking land unit has a way in, and only one."
            )
        dropped = "dropped" in ways
        # Paratroops come down behind a border fort, but not behind a city's.
        faced = forts if setting.city or not dropped else ()
        approach = Approach(
            river="river" in given and "landing" not in ways,
            fort=max((fort.cover for fort in faced), default=0),
            double_loss=any("double-loss" in fort.traits for fort in faced),
            landing="landing" in (ways or given),
            dropped=dropped,
        )
        profile = profile_of(troop.kind, unit, attacking, setting, approach)
        profile.damage = damage_of(troop, unit.hits)
        for condition, edge in EDGES.items():
            if condition in given:
                edge(profile)
        line += [profile.combatant()] * troop.count
    return line


def _hunting(attackers: list[Combatant]) -> list[Combatant]:
    patrols = ["air" in unit.tags for unit in attackers]
    hunts = edges.hunting(patrols, ("destroyer" in unit.tags for unit in attackers))
    return [
        replace(unit, aim=replace(unit.aim, hunts=skill))
        for unit, skill in zip(attackers, hunts, strict=True)
    ]
