"""Units as they are drawn and picked up."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.decisions import Item
from maproom.engine.scene import Stack
from maproom.engine.wording import capitalised
from maproom.games.global_war.marks import CARRYING, DONE, DROPPED, LANDING
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

TOLD_DEEDS = (LANDING, DROPPED, CARRYING)


def item_for(war: War, zone: str, id: str, stack: list[Unit]) -> Item:
    unit, kind = stack[0], war.type(stack[0])
    notes = [*unit.marks, *(deed for deed in unit.did if deed in TOLD_DEEDS)]
    if unit.damage:
        notes.append("damaged")
    if unit.aboard:
        notes.append("aboard")
    elif unit.left is not None:
        notes.append(f"{unit.left} to move")
    if ":with=" in id:
        notes.append(f"with {war.describe(war.state.cargo(zone, unit))}")
    aside = (
        kind.group in ("aa", "rocket")
        or "militia" in kind.traits
        or bool(unit.marks and war.is_absent(unit))
    )
    label, icon = capitalised(kind.name), kind.icon
    return Item(
        id, label, len(stack), icon, unit.nation, ", ".join(notes), aside=aside and not unit.aboard
    )


def stacks_of(war: War, units: Iterable[Unit]) -> tuple[Stack, ...]:
    counts = Counter(
        (unit.nation, unit.kind, _badges(unit), unit.left == 0 or DONE in unit.did)
        for unit in units
    )
    rank = war.game.ranks
    return tuple(
        stack_of(war, nation, kind, count, badges, spent)
        for (nation, kind, badges, spent), count in sorted(
            counts.items(), key=lambda each: (each[0][0], rank[each[0][1]])
        )
    )


def stack_of(
    war: War, nation: str, kind: str, count: int, badges: tuple[str, ...], spent: bool = False
) -> Stack:
    unit = war.data.units[kind]
    return Stack(nation, unit.icon, capitalised(unit.name), count, badges, spent)


def _badges(unit: Unit) -> tuple[str, ...]:
    if not (unit.damage or unit.aboard):
        return unit.marks
    afloat = LANDING if LANDING in unit.did else "aboard"
    return (*unit.marks, "damaged" if unit.damage else afloat)
