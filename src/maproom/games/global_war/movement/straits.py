"""Straits and canals."""

from maproom.engine.errors import Bar
from maproom.games.global_war.tables import Passage, UnitType
from maproom.games.global_war.war import War


def passage_bar(war: War, nation: str, ship: UnitType | None, here: str, there: str) -> Bar | None:
    """What stops a nation's ship, or with None its supplies, between two seas."""
    found = war.map.passages.get((here, there))
    if found is None:
        return None
    name, passage = found
    if passage.kind == "strait" and ship is not None and ship.group == "submarine":
        return None
    why = _why_shut(war, nation, ship, name, passage)
    return Bar(f"The {passage.name} is shut to you: {why}.", "GW-passages") if why else None


def _why_shut(war: War, nation: str, ship: UnitType | None, name: str, passage: Passage) -> str:
    relations = war.relations
    side = relations.side(nation)
    for key in passage.keys:
        keeper = war.owner(key)
        if relations.at_war(nation, keeper):
            return f"the enemy holds {war.place(key)}"
        if passage.kind == "canal" and key in war.state.taken:
            return f"{war.place(key)} was taken this turn"
        if name == "white-sea":
            return "it takes one submarine a turn, from end to end, as its non-combat move"
        if relations.side(keeper) == side:
            continue
        if name == "danish-straits" and side == "allies":
            return "Allied ships pass only when Denmark is on their side"
        if name in ("kiel", "st-lawrence"):
            return f"{war.name(keeper)} opens it only to its own side"
        if name == "turkish-straits":
            if relations.fights_a_major(nation):
                return f"{war.name(keeper)} refuses anyone at war with a major"
            if ship is not None and (ship.deck or "capital" in ship.traits):
                return f"{war.name(keeper)} refuses carriers and battleships"
    return ""
