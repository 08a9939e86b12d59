"""Kinds of unit, and the support that they give each other."""

from typing import Any

from maproom.games.axis_allies.reading.source import Options, Source, spoken
from maproom.games.axis_allies.tables import Kind, Support

FLAGS = {
    "infantry": "isInfantry",
    "tows": "isLandTransport",
    "parachutes": "isAirTransportable",
    "airlifts": "isAirTransport",
    "blitz": "canBlitz",
    "submarine": "isSub",
    "destroyer": "isDestroyer",
    "scrambles": "canScramble",
    "escorts": "canEscort",
    "intercepts": "canIntercept",
    "bomber": "isStrategicBomber",
}
NUMBERS = {
    "defence": "defense",
    "move": "movement",
    "size": "transportCost",
    "deck_size": "carrierCost",
    "deck": "carrierCapacity",
    "convoy_dice": "blockade",
    "air_attack": "airAttack",
    "air_defence": "airDefense",
    "bomb_bonus": "bombingBonus",
    "aa_shots": "maxAAattacks",
    "output": "canProduceXUnits",
    "most_damage": "maxDamage",
    "least_value": "canOnlyBePlacedInTerritoryValuedAtX",
}
GUNS = {
    "aa_battle": "isAAforCombatOnly",
    "aa_raid": "isAAforBombingThisUnitOnly",
    "aa_overflight": "isAAforFlyOverOnly",
    "noncombat_only": "canNotMoveDuringCombatMove",
    "rocket": "isRocket",
}
ONE_WAY = {
    "maxScrambleDistance": ("1",),
    "bombingMaxDieSides": ("6", "-1"),
    "attackAAmaxDieSides": ("6", "-1"),
    "attackRolls": ("1",),
    "defenseRolls": ("1",),
    "constructionsPerTerrPerTypePerTurn": ("1",),
    "maxConstructionsPerTypePerTerr": ("1",),
}
SPECIAL_CASES = (
    "receivesAbilityWhenWith",
    "whenCapturedChangesInto",
    "consumesUnits",
    "whenCombatDamaged",
    "special",
)
CLOSED_DECK = ("unitsMayNotLandOnCarrier", "unitsMayNotLeaveAlliedCarrier")
USUAL_NAMES = {
    "armour": "tank",
    "aa gun": "AA gun",
    "mech infantry": "mechanized infantry",
    "factory minor": "minor factory",
    "factory major": "major factory",
    "airfield": "air base",
    "harbour": "naval base",
}
PLAYED_SUPPORT = {
    "faction": "allied",
    "side": "offence",
    "dice": "strength",
    "bonus": "1",
    "number": "1",
}


def read_kinds(source: Source) -> dict[str, Kind]:
    return {
        kind: _kind(source, source.attached("UnitAttachment", name))
        for name, kind in source.kinds.ids.items()
    }


def _kind(source: Source, options: Options) -> Kind:
    kinds, name = source.kinds, spoken(options.target).lower()
    gun, factory = options.flag("isAA"), options.flag("isFactory")
    air, sea, attack = options.flag("isAir"), options.flag("isSea"), options.number("attack")
    fields: dict[str, Any] = {field: options.flag(option) for field, option in FLAGS.items()}
    fields |= {field: max(0, options.number(option)) for field, option in NUMBERS.items()}
    fields |= {field: options.flag(option, gun) for field, option in GUNS.items()}
    for option, played in ONE_WAY.items():
        options.only(option, *played)
    # Who may be handed over is said by the nations and the zones; air battles come before raids.
    for option in ("canBeGivenByTerritoryTo", "canBeCapturedOnEnteringBy", "canAirBattle"):
        options.take(option)
    hold, shells = options.number("transportCapacity"), options.number("bombard", attack)
    site, room = options.text("constructionType", name), options.number("maxScrambleCount", -1)
    builds = options.flag("canProduceUnits", factory)
    return Kind(
        name=USUAL_NAMES.get(name, name),
        domain="air" if air else "sea" if sea else "land",
        attack=attack,
        lives=max(1, min(9, options.number("hitPoints", 1 + options.flag("isTwoHit")))),
        hold=max(0, hold) if sea else 0,
        bombard=shells if options.flag("canBombard") else 0,
        bomb_targets=options.ids("bombingTargets", kinds),
        aa_at=options.number("attackAA", 1),
        captured=options.flag("isInfrastructure", gun or factory),
        factory=builds,
        site=("factory" if builds else site) if options.flag("isConstruction", factory) else "",
        damageable=options.flag("canBeDamaged", factory),
        works_to=options.number("maxOperationalDamage", -1),
        scramble_room=(room if room >= 0 else 999) if options.flag("isAirBase") else 0,
        boosts=options.amounts("givesMovement", kinds),
        repairs=kinds.many(_unnumbered(options, "repairsUnits"), options.node),
        barred=options.ids("unitPlacementRestrictions", source.zones),
        **fields,
        **_special_cases(source, options),
    )


def _unnumbered(options: Options, option: str) -> list[str]:
    return [name for row in options.rows(option, 1) for name in row if not name.isdigit()]


def _special_cases(source: Source, options: Options) -> dict[str, Any]:
    """Options that can say much, of which one use is enforced."""
    fields: dict[str, Any] = {}
    for option in SPECIAL_CASES:
        for row in options.rows(option, 1):
            match option, row:
                case "receivesAbilityWhenWith", ["canBlitz", kind]:
                    fields["blitz_with"] = source.kinds.one(kind, options.node)
                case "whenCapturedChangesInto", ["any", "any", "true", kind, "1"]:
                    fields["becomes"] = source.kinds.one(kind, options.node)
                case "consumesUnits", ["1", kind]:
                    fields["replaces"] = source.kinds.one(kind, options.node)
                case "whenCombatDamaged", ["1", _, effect] if effect in CLOSED_DECK:
                    fields["deck_needs_repair"] = True
                case "special", ["canOnlyPlaceInOriginalTerritories"]:
                    fields["homeland_only"] = True
                case _:
                    options.refuse(f"{option} = {':'.join(row)}")
    return fields


def read_supports(source: Source) -> dict[str, Support]:
    units = {k: source.attached("UnitAttachment", name) for name, k in source.kinds.ids.items()}
    takers = tuple(kind for kind, unit in units.items() if unit.flag("artillerySupportable"))
    supports = {
        kind: Support(kind, takers, tuple(source.nations.nodes), artillery=True)
        for kind, unit in units.items()
        if unit.flag("artillery")
    }
    for options in source.attachments.get("UnitSupportAttachment", []):
        for option, value in PLAYED_SUPPORT.items():
            options.only(option, value)
        options.take("bonusType")
        support = Support(
            source.kinds.one(options.target, options.node),
            options.ids("unitType", source.kinds),
            options.ids("players", source.nations),
            options.flag("impArtTech"),
        )
        if not options.refused:
            supports[options.name] = support
    return supports
