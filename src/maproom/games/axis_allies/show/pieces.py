"""Units as they are drawn and picked up."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.decisions import Item
from maproom.engine.scene import Stack
from maproom.games.axis_allies.deeds import DONE, DROPPED, LANDED, MISSION, bound_for
from maproom.games.axis_allies.tables import Kind
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.stacks import Stacks
from maproom.systems.zone_war.units import Unit

BY_NAME = (
    "cavalry",
    "militia",
    "marines",
    "partisan",
    "artillery",
    "rocket",
    "fortress",
    "battlecruiser",
)
ARRIVALS = {LANDED: "from the sea", DROPPED: "paratroops"}


def icon_of(kind: Kind) -> str:
    """Our own icon for a map's unit, chosen by what it can do."""
    choices: dict[str, list[tuple[object, str]]] = {
        "sea": [
            (kind.submarine, "submarine"),
            (kind.deck, "fleet-carrier"),
            (kind.destroyer, "destroyer"),
            (kind.transport, "transport"),
            (kind.lives > 1 or kind.attack > 3, "battleship"),
            (True, "heavy-cruiser"),
        ],
        "air": [
            (kind.bomber and kind.deck_size, "tactical-bomber"),
            (kind.bomber, "strategic-bomber"),
            (not kind.attack, "air-transport"),
            (True, "fighter"),
        ],
        "land": [
            (kind.factory and 0 < kind.output < 5, "minor-factory"),
            (kind.factory, "major-factory"),
            (kind.scramble_room, "airbase"),
            (kind.repairs, "major-port"),
            (not kind.move, "fortification"),
            (kind.aa_battle, "aa-gun"),
            (kind.blitz and not kind.blitz_with, "medium-armor"),
            (kind.move > 1, "mechanized"),
            (True, "infantry"),
        ],
    }
    named = next((word for word in BY_NAME if word in kind.name), "")
    return kind.icon or named or next(icon for fits, icon in choices[kind.domain] if fits)


def item_for(war: War, zone: str, id: str, stack: list[Unit]) -> Item:
    unit, kind = stack[0], war.kind(stack[0])
    notes = ["damaged"] * bool(unit.damage)
    if unit.aboard:
        notes.append("aboard")
    elif unit.left is not None and (kind.domain == "air" or not war.state.battle):
        notes.append(f"{unit.left} to move")
    notes += [note for deed, note in ARRIVALS.items() if deed in unit.did]
    if ":with=" in id:
        notes.append(f"with {war.describe(war.state.cargo(zone, unit))}")
    aside = kind.noncombat_only and not unit.aboard
    label, icon = war.label(unit.kind), war.game.icons[unit.kind]
    return Item(id, label, len(stack), icon, unit.nation, ", ".join(notes), aside=aside)


def items_for(war: War, zone: str, stacks: Stacks) -> tuple[Item, ...]:
    return tuple(item_for(war, zone, id, stack) for id, stack in stacks.items())


def stacks_of(war: War, units: Iterable[Unit]) -> tuple[Stack, ...]:
    counts = Counter((u.nation, u.kind, _badges(u), u.left == 0 or DONE in u.did) for u in units)
    order = sorted(counts.items(), key=lambda each: (each[0][0], war.atlas.ranks[each[0][1]]))
    return tuple(
        Stack(nation, war.game.icons[kind], war.label(kind), count, badges, spent)
        for (nation, kind, badges, spent), count in order
    )


def _badges(unit: Unit) -> tuple[str, ...]:
    if unit.aboard:
        return ("aboard", "landing") if bound_for(unit) else ("aboard",)
    return ("damaged",) * bool(unit.damage) + ("raid",) * (MISSION in unit.did)
