"""The strength and role of each kind of unit, from a map's own figures."""

from maproom.bots.zone_war.mind import Kind
from maproom.bots.zone_war.threats import strength
from maproom.games.axis_allies import tables

SCALE = 2
"""The shared planning counts hit numbers in twelfths."""


def kinds_of(data: tables.Map, prices: dict[str, int]) -> dict[str, Kind]:
    supporting = {support.giver for support in data.supports.values() if support.artillery}
    return {
        id: Kind(
            strength(SCALE * max(0, kind.attack + (id in supporting)), kind.lives),
            0.0 if kind.captured else strength(SCALE * kind.defence, kind.lives),
            prices.get(id) or 3 + kind.attack + kind.defence,
            kind.domain,
            _group(kind),
            kind.move,
            kind.domain == "land" and kind.attack > 0 and kind.move > 0,
            bool(kind.deck),
        )
        for id, kind in data.kinds.items()
    }


def _group(kind: tables.Kind) -> str:
    if kind.domain == "sea":
        carries = kind.hold and not kind.attack
        return "transport" if carries else "submarine" if kind.submarine else "ship"
    if kind.domain == "air":
        return "air"
    if not kind.move or kind.attack <= 0:
        return "works"
    if kind.attack > 2:
        return "armour"
    return "mobile" if kind.move > 1 else "infantry" if kind.attack == 1 else "artillery"
