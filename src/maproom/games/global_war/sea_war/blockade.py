"""Three warships, unopposed, shut a sea."""

from collections import Counter
from collections.abc import Iterable

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.sea_war.values import values
from maproom.games.global_war.state import Facility
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-blockade"


def is_blockaded(war: War, sea: str, nation: str) -> bool:
    relations, needed, present = war.relations, values(war).blockade, war.state.at(sea)
    warships = [u for u in present if war.type(u).group == "ship" and not war.is_absent(u)]
    enemies, friends = relations.enemies(nation), relations.hosts(nation)
    sides = Counter(relations.side(ship.nation) for ship in warships if ship.nation in enemies)
    opposed = any(ship.nation in friends for ship in warships)
    return not opposed and max(sides.values(), default=0) >= needed


@RULES.cuts_supply
def blockades(war: War, nation: str) -> Iterable[str]:
    if not war.relations.enemies(nation):
        return ()
    needed, seas = values(war).blockade, war.map.seas
    crowded = (z for z, units in war.state.units.items() if z in seas and len(units) >= needed)
    return [sea for sea in crowded if is_blockaded(war, sea, nation)]


@RULES.output
def blockade_shuts_shipyards(war: War, zone: str, facility: Facility, slots: int) -> int:
    shut = facility.seas and all(is_blockaded(war, sea, war.owner(zone)) for sea in facility.seas)
    return 0 if shut else slots
