"""Supply between airbases, which an objective can grant."""

from itertools import combinations

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.railways import joined
from maproom.games.global_war.tables import Links
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances

RULES = Hooks()


@RULES.railways
def between_airbases(war: War, links: Links) -> Links:
    for nation, perks in war.state.perks.items():
        if reach := perks.get("air-supply"):
            bases = [zone for zone in war.held(nation) if war.working(zone, "airbase")]
            near = {base: distances([base], war.map.by_air, most=reach) for base in bases}
            links = joined(
                links, (pair for pair in combinations(bases, 2) if pair[1] in near[pair[0]])
            )
    return links
