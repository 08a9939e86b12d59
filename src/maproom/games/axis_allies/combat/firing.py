"""Rolling for hits."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.events import Roll
from maproom.engine.wording import counted
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES


def fire(war: War, nation: str, shots: Iterable[tuple[str, int, int]]) -> tuple[int, list[Roll]]:
    """Roll for shots, each a label, a hit number and the dice of which the best counts."""
    counts = Counter(shot for shot in shots if shot[1] > 0)
    if war.rules.low_luck:
        sure, rest = divmod(sum(at * count for (_, at, _), count in counts.items()), SIDES)
        label = f"{counted(sure, 'sure hit')}, and the rest"
        rolls = [war.roll(SIDES, at=rest, label=label, nation=nation)] if rest else []
        return sure + sum(roll.hits for roll in rolls), rolls
    hits, rolls = 0, []
    for (label, at, best_of), count in counts.items():
        if best_of == 1:
            rolls.append(war.roll(SIDES, count, at=at, label=label, nation=nation))
            hits += rolls[-1].hits
            continue
        for _ in range(count):
            rolls.append(war.roll(SIDES, best_of, at=at, label=f"{label}, best die", nation=nation))
            hits += bool(rolls[-1].hits)
    return hits, rolls


def report(
    war: War, zone: str, nation: str, what: str, hits: int, rolls: list[Roll], rule: str
) -> None:
    text = f"{war.name(nation)} {what}: {counted(hits, 'hit')}."
    war.log(text, rule, kind="dice", nation=nation, zone=zone, rolls=tuple(rolls))
