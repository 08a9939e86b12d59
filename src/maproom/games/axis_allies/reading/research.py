"""Technologies: those that a map defines, and the standard ones that it only names."""

from collections.abc import Callable
from typing import Any

from maproom.games.axis_allies.reading.source import Options, Source, spoken
from maproom.games.axis_allies.tables import Ids, Kind, Product, Tech

TITLES = {
    "superSub": "Super submarines",
    "jetPower": "Jet fighters",
    "shipyards": "Improved shipyards",
    "aARadar": "Radar",
    "longRangeAir": "Long-range aircraft",
    "heavyBomber": "Heavy bombers",
    "improvedArtillerySupport": "Advanced artillery",
    "rocket": "Rockets",
    "paratroopers": "Paratroopers",
    "increasedFactoryProduction": "Increased factory production",
    "warBonds": "War bonds",
    "mechanizedInfantry": "Mechanized infantry",
    "destroyerBombard": "Combined bombardment",
    "industrialTechnology": "Industrial technology",
}
TWO_CHARTS = {"Air and sea": tuple(TITLES)[:6], "Land and production": tuple(TITLES)[6:12]}
ONE_CHART = ("jetPower", "rocket", "superSub", "longRangeAir", "heavyBomber")
BONUSES = {
    "attack": "attackBonus",
    "defence": "defenseBonus",
    "air_attack": "airAttackBonus",
    "air_defence": "airDefenseBonus",
    "aa_at": "radarBonus",
    "move": "movementBonus",
    "dice": "attackRollsBonus",
    "output": "productionBonus",
    "rockets": "rocketDiceNumber",
    "drop_bases": "airborneCapacity",
}
AMOUNTS = {
    "output_least_value": "minimumTerritoryValueForProductionBonus",
    "repair_discount": "repairDiscount",
    "rocket_range": "rocketDistance",
    "drop_range": "airborneDistance",
    "bond_dice": "warBondDiceNumber",
}


def read_techs(
    source: Source, kinds: dict[str, Kind], shops: dict[str, tuple[Product, ...]]
) -> tuple[dict[str, Tech], dict[str, dict[str, Any]]]:
    """The technologies, and each nation's fields that concern them."""
    standard = _standard(source, kinds, shops)
    named = {
        node.need("name"): node.get("tech") or node.need("name")
        for node in source.root.all("technology", "technologies", "techname")
    }
    usual: dict[str, Ids] = TWO_CHARTS
    if not source.on("WW2V3"):
        extra = ("destroyerBombard",) * source.on("WW2V2")
        extra += ("industrialTechnology",) * bool(standard["industrialTechnology"]["shop"])
        usual = {"Weapons": ONE_CHART + extra}
    techs = {}
    for name, model in (named or {name: name for name in TITLES}).items():
        options = source.attached("TechAbilityAttachment", name)
        fields = _abilities(source, options) if options.name else standard.get(model, {})
        techs[name] = Tech(TITLES.get(name, spoken(name)), **fields)
    charts: dict[str, dict[str, Ids]] = {}
    for node in source.root.all("technology", "playerTech"):
        charts[source.nations.at(node, "player")] = {
            chart.need("name"): tuple(tech.need("name") for tech in chart.all("tech"))
            for chart in node.all("category")
        }
        for tech in node.all("category", "tech"):
            if tech.need("name") not in techs:
                raise tech.fault(f"there is no technology {tech.need('name')[:60]!r}")
    nations: dict[str, dict[str, Any]] = {}
    for name, nation in source.nations.ids.items():
        options = source.attached("TechAttachment", name)
        known = [tech for tech in {**TITLES, **techs} if options.flag(tech)]
        nations[nation] = {
            "techs": tuple(tech for tech in known if tech in techs),
            "research": charts.get(nation, {}) if named else usual,
            "research_cost": max(1, options.number("techCost", 5)),
        }
    return techs, nations


def _abilities(source: Source, options: Options) -> dict[str, Any]:
    fields: dict[str, Any] = {f: options.amounts(o, source.kinds) for f, o in BONUSES.items()}
    fields |= {field: max(0, min(100, options.number(option))) for field, option in AMOUNTS.items()}
    fields["drop_kinds"] = options.ids("airborneTypes", source.kinds)
    options.only("warBondDiceSides", "6")
    options.only("airborneForces", "true")
    # The capacities name the bases, guns fire at all who drop, and a zone fires one rocket.
    for option in ("airborneBases", "airborneTargettedByAA", "rocketNumberPerTerritory"):
        options.take(option)
    for name, *abilities in options.rows("unitAbilitiesGained", 2):
        for ability in abilities:
            if field := {"canBlitz": "blitz", "canBombard": "bombard"}.get(ability):
                fields[field] = (*fields.get(field, ()), source.kinds.one(name, options.node))
            else:
                options.refuse(f"unitAbilitiesGained = {ability}")
    return fields


def _standard(
    source: Source, kinds: dict[str, Kind], shops: dict[str, tuple[Product, ...]]
) -> dict[str, dict[str, Any]]:
    def every(wanted: Callable[[Kind], object], amount: int = 1) -> dict[str, int]:
        return {name: amount for name, kind in kinds.items() if wanted(kind) and amount}

    def shop(name: str) -> dict[str, str]:
        return {"shop": name if name in shops else ""}

    jets = every(lambda kind: kind.domain == "air" and not kind.bomber)
    dice = min(5, source.amount("Heavy Bomber Dice Rolls", 2) - 1)
    return {
        "superSub": {
            "attack": every(lambda kind: kind.submarine),
            "defence": every(lambda kind: kind.submarine, source.amount("Super Sub Defence Bonus")),
        },
        "jetPower": {"attack" if source.on("WW2V3 Tech Model") else "defence": jets},
        "shipyards": shop("productionShipyards"),
        "aARadar": {"aa_at": every(lambda kind: kind.aa_battle or kind.aa_raid)},
        "longRangeAir": {"move": every(lambda kind: kind.domain == "air", 2)},
        "heavyBomber": {"dice": every(lambda kind: kind.bomber, max(0, dice))},
        "improvedArtillerySupport": {"double_support": True},
        "rocket": {"rockets": every(lambda kind: kind.rocket), "rocket_range": 3},
        "paratroopers": {"airlift": True},
        "increasedFactoryProduction": {
            "output": every(lambda kind: kind.factory, 2),
            "output_least_value": 3,
            "repair_discount": 50,
        },
        "warBonds": {"bond_dice": 1},
        "mechanizedInfantry": {"towing": True},
        "destroyerBombard": {"bombard": tuple(every(lambda kind: kind.destroyer))},
        "industrialTechnology": shop("productionIndustrialTechnology"),
    }
