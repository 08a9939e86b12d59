"""The warning that a capital is about to be left empty."""

from collections.abc import Callable

from maproom.engine.decisions import Cautions
from maproom.games.axis_allies.deeds import NEW
from maproom.games.axis_allies.economy.sites import factories
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.cautions import Capital
from maproom.systems.zone_war.units import Unit


def empty_capitals(war: War, check: Callable[[Capital], Cautions], placer: str = "") -> Cautions:
    """Where new troops can fill a capital the warning waits for placing, and elsewhere not."""

    def is_troop(kind: str) -> bool:
        return war.map.kinds[kind].domain == "land" and war.map.kinds[kind].defence > 0

    def stands_guard(unit: Unit) -> bool:
        return is_troop(unit.kind)

    found: Cautions = ()
    state, active = war.state, war.active
    for nation in [placer] if placer else war.purses(active):
        placed = [unit.kind for _, unit in state.units_of(active) if NEW in unit.did]
        has_troops = any(map(is_troop, [*state.trays.get(nation, ()), *placed]))
        for zone in war.atlas.capitals[nation]:
            can_fill = has_troops and zone in factories(war, nation)
            if war.owner(zone) == nation and can_fill == bool(placer):
                capital = Capital(
                    state,
                    zone,
                    war.place(zone),
                    neighbours=war.atlas.lands,
                    movers=[active],
                    enemies=war.enemies(active),
                    is_troop=stands_guard,
                    coast=war.atlas.waters[zone],
                    by_sea=war.atlas.waters,
                    is_transport=lambda ship: bool(war.kind(ship).hold),
                )
                found += check(capital)
    return found
