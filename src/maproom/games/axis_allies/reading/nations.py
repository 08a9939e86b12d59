"""Nations, and the prices at which they buy and repair."""

from typing import Any

from maproom.games.axis_allies.reading.source import Options, Source, slug, spoken
from maproom.games.axis_allies.tables import NOBODY, Nation, Product

COLOURS = {
    "germans": "#52575e",
    "russians": "#8c170c",
    "japanese": "#e6a336",
    "americans": "#547b4a",
    "chinese": "#9681d2",
    "british": "#d9bd90",
    "uk-pacific": "#9b5a06",
    "italians": "#674b3a",
    "anzac": "#58b0aa",
    "french": "#376bb8",
    "dutch": "#e56e71",
    "neutral-axis": "#b5aaa0",
    "neutral-allies": "#c9cfa5",
    "neutral-true": "#ddd5bd",
    "mongolians": "#cfa9a0",
}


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
    levy, *_ = options.text("productionPerXTerritories", "0").split(":")
    return {
        "bounds": options.ids("movementRestrictionTerritories", source.zones),
        "keeps_inside": options.text("movementRestrictionType") == "allowed",
        "levy": max(0, options.node.number(levy)),
        "places_anywhere": anywhere,
        "places_in_conquests": options.flag("placementCapturedTerritory"),
        "crowd": max(0, options.number("placementPerTerritory")),
    }
