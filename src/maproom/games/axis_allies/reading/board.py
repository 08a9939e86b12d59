"""Territories, connections, canals and the opening position."""

from maproom.games.axis_allies.reading.source import Source
from maproom.games.axis_allies.tables import NOBODY, Canal, Placement, Zone

MOST_UNITS = 50_000


def read_zones(source: Source) -> dict[str, Zone]:
    zones, nations = source.zones, source.nations
    neighbours: dict[str, dict[str, None]] = {zone: {} for zone in zones.nodes}
    for node in source.root.all("map", "connection"):
        first, second = zones.at(node, "t1"), zones.at(node, "t2")
        if first != second:
            neighbours[first][second] = neighbours[second][first] = None
    owners = {
        zones.at(node, "territory"): nations.at(node, "owner")
        for node in source.root.all("initialize", "ownerInitialize", "territoryOwner")
    }
    closed = source.on("Neutrals Are Impassable")
    read = {}
    for name, zone in zones.ids.items():
        options = source.attached("TerritoryAttachment", name)
        sea, owner = zones.nodes[zone].get("water").lower() == "true", owners.get(zone, "")
        value = options.number("production")
        if sea and value:
            source.unsupported.append("Sea zones that earn income")
        options.take("changeUnitOwners")  # A commanded economy hands its units over everywhere.
        handovers = (
            nations.many(row, options.node) for row in options.rows("whenCapturedByGoesTo", 2)
        )
        read[zone] = Zone(
            name=name,
            sea=sea,
            neighbours=tuple(neighbours[zone]),
            owner=owner,
            homeland=next(iter(options.ids("originalOwner", nations)), owner),
            value=value,
            output=options.number("unitProduction", value),
            capital=next(iter(options.ids("capital", nations)), ""),
            victory=_victory_points(options.text("victoryCity", "0"), source),
            impassable=options.flag("isImpassable") or (closed and not sea and not owner),
            convoy=options.flag("blockadeZone"),
            kamikaze=options.flag("kamikazeZone"),
            joins=options.ids("captureUnitOnEnteringBy", nations),
            goes_to={row[0]: row[1] for row in handovers},
        )
    if any(not (zone.owner or zone.sea or zone.impassable) for zone in read.values()):
        if source.amount("neutralCharge"):
            source.unsupported.append("Property neutralCharge")
        if not source.on("Neutrals Are Blitzable"):
            source.unsupported.append("Property Neutrals Are Blitzable = false")
    return read


def _victory_points(text: str, source: Source) -> int:
    word = text.lower()
    return int(word == "true") if word in ("true", "false") else source.root.number(text)


def read_canals(source: Source) -> tuple[Canal, ...]:
    canals: dict[str, Canal] = {}
    for options in source.attachments.get("CanalAttachment", []):
        name, sea = options.text("canalName"), source.zones.one(options.target, options.node)
        free = [n for value in options.take("excludedUnits") for n in value.names if n != "NONE"]
        canals[name] = Canal(
            name,
            (*canals[name].seas, sea) if name in canals else (sea,),
            options.ids("landTerritories", source.zones),
            tuple(source.kinds.nodes) if "ALL" in free else source.kinds.many(free, options.node),
        )
    return tuple(canals.values())


def read_setup(source: Source) -> tuple[Placement, ...]:
    placements, total = [], 0
    for node in source.root.all("initialize", "unitInitialize", "unitPlacement"):
        count = node.number(node.need("quantity"))
        total += count
        if count < 0 or total > MOST_UNITS:
            raise node.fault(f"a map starts with from 0 to {MOST_UNITS:,} units")
        placements.append(
            Placement(
                source.zones.at(node, "territory"),
                source.nations.at(node, "owner") if node.get("owner") else NOBODY,
                source.kinds.at(node, "unitType"),
                count,
                max(0, *(node.number(node.get(key, "0")) for key in ("hitsTaken", "unitDamage"))),
            )
        )
    return tuple(placements)
