"""Like units counted together, which is how a player picks them up."""

from collections.abc import Iterable, Sequence

from maproom.engine.decisions import Tally
from maproom.systems.zone_war.units import Unit

Stacks = dict[str, list[Unit]]


def stack_up(units: Iterable[Unit], zone: Sequence[Unit] = ()) -> Stacks:
    """Units that can stand in for each other, by item id. `zone` is all that stand with them."""
    loads: dict[int, list[str]] = {}
    for unit in zone:
        if unit.aboard:
            loads.setdefault(unit.aboard, []).append(unit.kind)
    ranges = {unit.id: unit.left for unit in zone if unit.id in loads} if loads else {}
    stacks: Stacks = {}
    for unit in units:
        key = f"{unit.nation}:{unit.kind}"
        if unit.left is not None:
            key += f":left={unit.left}"
        if unit.damage:
            key += f":damage={unit.damage}"
        if unit.marks or unit.did or unit.lender:
            key = ":".join(filter(None, (key, unit.lender, *unit.marks, *unit.did)))
        if unit.aboard:
            key += f":aboard={ranges.get(unit.aboard)}"
        if unit.id in loads:
            key += ":with=" + "+".join(sorted(loads[unit.id]))
        stacks.setdefault(key, []).append(unit)
    return stacks


def pick_up(stacks: Stacks, counts: Tally) -> list[Unit]:
    return [unit for item, count in counts.items() for unit in stacks[item][:count]]


def tally(stacks: Stacks, units: Iterable[Unit]) -> Tally:
    """How many of each stack are among these units."""
    ids = {unit.id for unit in units}
    counts = {item: sum(unit.id in ids for unit in stack) for item, stack in stacks.items()}
    return {item: count for item, count in counts.items() if count}
