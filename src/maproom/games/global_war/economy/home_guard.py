"""The warning that a capital is about to be left empty."""

from collections.abc import Callable, Iterable

from maproom.engine.decisions import Cautions
from maproom.games.global_war.economy.product import products
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import Capital
from maproom.systems.zone_war.units import Unit


def empty_capitals(war: War, check: Callable[[Capital], Cautions]) -> Cautions:
    """Where new troops can fill a capital the warning waits for Placement, and elsewhere not."""

    def is_troop(unit: Unit) -> bool:
        return war.realm(unit) == "land" and war.type(unit).group != "aa"

    found: Cautions = ()
    placing = war.state.phase == PLACEMENT
    for nation in war.state.active:
        zone = war.state.capitals.get(nation, "")
        if zone in war.map.in_play and war.owns(nation, zone):
            bought: Iterable[str] = war.state.tray.get(nation, ())
            if placing and war.used("placed"):
                bought = war.data.units
            if _could_place_troops(war, nation, zone, bought) == placing:
                capital = Capital(
                    war.state,
                    zone,
                    war.place(zone),
                    neighbours=war.map.by_land,
                    movers=war.movers,
                    enemies=war.relations.enemies(nation),
                    is_troop=is_troop,
                    coast=war.map.coast[zone],
                    by_sea=war.map.by_sea,
                    is_transport=lambda ship: war.type(ship).group == "transport",
                )
                found += check(capital)
    return found


def _could_place_troops(war: War, nation: str, zone: str, kinds: Iterable[str]) -> bool:
    known = products(war, nation)
    troops = (kind for kind in kinds if kind in known and war.game.realms.get(kind) == "land")
    return any(site.zone == zone for kind in troops for site in known[kind].sites())
