"""Kinds of unit, their prices, and the nations that buy them."""

from typing import Any

from maproom.games.axis_allies.reading.source import Options, Source, slug, spoken
from maproom.games.axis_allies.tables import NOBODY, Kind, Nation, Product, Support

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
USUAL_NAMES = {
    "armour": "tank",
    "aa gun": "AA gun",
    "mech infantry": "mechanized infantry",
    "factory minor": "minor factory",
    "factory major": "major factory",
    "airfield": "air base",
    "harbour": "naval base",
}
COLOURS = {
    "germans": "#5f6670",
    "russians": "#a5402d",
    "japanese": "#e0922f",
    "americans": "#5d7f3a",
    "chinese": "#8a6bb0",
    "british": "#c4a265",
    "uk-pacific": "#b08d57",
    "italians": "#7a5233",
    "anzac": "#4f9a94",
    "french": "#4a72b8",
    "dutch": "#e0b070",
    "neutral-axis": "#b5aaa0",
    "neutral-allies": "#c9cfa5",
    "neutral-true": "#ddd5bd",
    "mongolians": "#cfa9a0",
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
    for option in (
        "receivesAbilityWhenWith",
        "whenCapturedChangesInto",
        "consumesUnits",
        "whenCombatDamaged",
        "special",
    ):
        for row in options.rows(option, 1):
            match option, row:
                case "receivesAbilityWhenWith", ["canBlitz", kind]:
                    fields["blitz_with"] = source.kinds.one(kind, options.node)
                case "whenCapturedChangesInto", ["any", "any", "true", kind, "1"]:
                    fields["becomes"] = source.kinds.one(kind, options.node)
                case "consumesUnits", ["1", kind]:
                    fields["replaces"] = source.kinds.one(kind, options.node)
                case "whenCombatDamaged", [
                    "1",
                    _,
                    "unitsMayNotLandOnCarrier" | "unitsMayNotLeaveAlliedCarrier",
                ]:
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
        played = {
            "faction": "allied",
            "side": "offence",
            "dice": "strength",
            "bonus": "1",
            "number": "1",
        }
        for option, value in played.items():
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


def _rules(source: Source, tag: str) -> dict[str, Product | None]:
    """Each rule of production or repair. None is one that is not enforced."""
    rules: dict[str, Product | None] = {}
    for node in source.root.all("production", tag):
        costs = [(c.need("resource"), c.number(c.need("quantity"))) for c in node.all("cost")]
        results = [
            (r.need("resourceOrUnit"), r.number(r.need("quantity"))) for r in node.all("result")
        ]
        match costs, results:
            case [("PUs", cost)], [(kind, count)] if (
                kind in source.kinds.ids and cost > 0 and 0 < count <= 100
            ):
                rules[node.need("name")] = Product(source.kinds.ids[kind], cost, count)
            case _:
                rules[node.need("name")] = None
                source.unsupported.append(f"Production rule {node.need('name')}")
    return rules


def _frontiers(source: Source, tag: str, entry: str) -> dict[str, tuple[Product, ...]]:
    rules, frontiers = _rules(source, f"{tag}Rule"), {}
    for node in source.root.all("production", f"{tag}Frontier"):
        for each in node.all(entry):
            if each.need("name") not in rules:
                raise each.fault(f"there is no rule {each.need('name')[:60]!r}")
        products = (rules[each.need("name")] for each in node.all(entry))
        frontiers[node.need("name")] = tuple({p.kind: p for p in products if p}.values())
    return frontiers


def read_shops(source: Source) -> dict[str, tuple[Product, ...]]:
    return _frontiers(source, "production", "frontierRules")


def _chosen(source: Source, tag: str, frontiers: set[str]) -> dict[str, str]:
    chosen = {}
    for node in source.root.all("production", tag):
        if node.need("frontier") not in frontiers:
            raise node.fault(f"there is no frontier {node.need('frontier')[:60]!r}")
        chosen[source.nations.at(node, "player")] = node.need("frontier")
    return chosen


def read_nations(source: Source, research: dict[str, dict[str, Any]]) -> dict[str, Nation]:
    names = {node.need("name") for node in source.root.all("production", "productionFrontier")}
    shops = _chosen(source, "playerProduction", names)
    repairs = _frontiers(source, "repair", "repairRules")
    menders = _chosen(source, "playerRepair", set(repairs))
    stocks: dict[str, dict[str, int]] = {nation: {} for nation in source.nations.nodes}
    for node in source.root.all("initialize", "resourceInitialize", "resourceGiven"):
        stock, resource = stocks[source.nations.at(node, "player")], node.need("resource")
        stock[resource] = stock.get(resource, 0) + node.number(node.need("quantity"))
    nations = {}
    for name, nation in source.nations.ids.items():
        source.nations.nodes[nation].dismiss()  # The rest says who may sit there in TripleA.
        options, stock = source.attached("PlayerAttachment", name), stocks[nation]
        tokens = next(options.rows("suicideAttackResources", 2), ["0", ""])
        side = next(iter(source.alliances[nation]), slug(name))
        source.sides.setdefault(side, spoken(name))
        nations[nation] = Nation(
            name=spoken(name),
            side=side,
            colour=COLOURS.get(nation, ""),
            cash=max(0, stock.pop("PUs", 0)),
            bid=max(0, source.amount(f"{name} bid")),
            shop=shops.get(nation, ""),
            repairs={p.kind: p.cost for p in repairs.get(menders.get(nation, ""), ())},
            commander=next(iter(options.ids("giveUnitControl", source.nations)), ""),
            shares_research=options.ids("shareTechnology", source.nations),
            helps_research=options.ids("helpPayTechCost", source.nations),
            researchers=stock.pop("techTokens", 0),
            kamikaze=stock.pop(tokens[1], 0),
            kamikaze_at=options.node.number(tokens[0]),
            no_convoys=options.flag("immuneToBlockade"),
            yields_to=options.ids("captureUnitOnEnteringBy", source.nations),
            **research[nation],
            **_national_rules(source, source.attached("RulesAttachment", name)),
        )
        source.unsupported += [f"Resource {resource}" for resource, left in stock.items() if left]
    source.sides[NOBODY] = "Nobody"
    return nations | {NOBODY: Nation("Neutral", NOBODY, COLOURS["neutral-true"])}


def _national_rules(source: Source, options: Options) -> dict[str, Any]:
    anywhere = options.flag("placementAnyTerritory")
    options.only("unlimitedProduction", str(anywhere))
    return {
        "bounds": options.ids("movementRestrictionTerritories", source.zones),
        "keeps_inside": options.text("movementRestrictionType") == "allowed",
        "levy": max(
            0, options.node.number(options.text("productionPerXTerritories", "0").split(":")[0])
        ),
        "places_anywhere": anywhere,
        "places_in_conquests": options.flag("placementCapturedTerritory"),
        "crowd": max(0, options.number("placementPerTerritory")),
    }
