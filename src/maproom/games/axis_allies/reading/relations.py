"""How nations stand towards each other at the start."""

from typing import Any

from maproom.games.axis_allies.reading.source import Options, Source, spoken
from maproom.games.axis_allies.tables import (
    NOBODY,
    Stance,
)

WAR, ALLIED = "default_war", "default_allied"


def read_relations(source: Source) -> tuple[dict[str, Stance], dict[str, dict[str, str]]]:
    names = [node.need("name") for node in source.root.all("relationshipTypes", "relationshipType")]
    stances = {
        name: _stance(source.attached("RelationshipTypeAttachment", name), name)
        for name in (WAR, ALLIED, *names)
    }
    sides = {nation: {nation, *sides} for nation, sides in {**source.alliances, NOBODY: []}.items()}
    relations = {a: {b: ALLIED if sides[a] & sides[b] else WAR for b in sides} for a in sides}
    for node in source.root.all("initialize", "relationshipInitialize", "relationship"):
        first, second = source.nations.at(node, "player1"), source.nations.at(node, "player2")
        node.get("roundValue")  # Only a condition on a stance's age reads it, and that is listed.
        if node.need("type") not in stances:
            raise node.fault(f"there is no relationship {node.need('type')[:60]!r}")
        if first != second:
            relations[first][second] = relations[second][first] = node.need("type")
    return stances, relations


def _stance(options: Options, name: str) -> Stance:
    kind: Any = options.text("archeType", "allied" if name == ALLIED else "war").lower()
    if kind not in ("war", "allied", "neutral"):
        raise options.node.fault(f"archeType must be war, allied or neutral, not {kind[:40]!r}")
    return Stance(
        spoken(name.removeprefix("default_")).lower(),
        kind,
        march=options.flag("canMoveLandUnitsOverOwnedLand", kind != "neutral"),
        fly=options.flag("canMoveAirUnitsOverOwnedLand", kind != "neutral"),
        land=options.flag("canLandAirUnitsOnOwnedLand", kind == "allied"),
        take=options.flag("canTakeOverOwnedTerritory", kind == "war"),
        canals=options.flag("canMoveThroughCanals", kind == "allied"),
        rockets=options.flag("rocketsCanFlyOver", kind != "neutral"),
        combat_entry=options.flag("canMoveIntoDuringCombatMove", True),
    )
