"""The form on which a player shares out hits."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Item, Limit, Option
from maproom.systems.zone_war.stacks import Stacks
from maproom.systems.zone_war.units import Unit

TO_THE_END = Option(
    "to-the-end",
    "Fight to the end",
    "No more questions in this battle: the cheapest units are lost first",
)
ALL_TO_THE_END = Option(
    "all-to-the-end",
    "Fight all to the end",
    "Every battle that is left, with no retreat: the cheapest units are lost first",
)


def loss_form(
    stacks: Stacks,
    item_for: Callable[[str, list[Unit]], Item],
    lives_left: Callable[[Unit], int],
    usual: Iterable[Unit],
    *limits: Limit,
) -> Counts:
    """`usual` lists a unit once for each hit that it takes, and so says how many there are."""
    items: list[Item] = []
    for id, stack in stacks.items():
        lives = lives_left(stack[0])
        item = replace(item_for(id, stack), most=len(stack) * lives)
        items.append(replace(item, detail=f"{lives} hits each to sink") if lives > 1 else item)
    item_of = {unit.id: id for id, stack in stacks.items() for unit in stack}
    suggested = Counter(item_of[unit.id] for unit in usual)
    hits = Limit("Hits", dict.fromkeys(stacks, 1), suggested.total(), suggested.total())
    return Counts(tuple(items), (hits, *limits), dict(suggested), "Confirm losses")
