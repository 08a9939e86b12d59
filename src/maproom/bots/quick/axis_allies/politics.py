"""When to go to war, and bringing friendly neutrals in."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from maproom.bots.quick.axis_allies.mind import Mind
from maproom.engine.decisions import Go, Pick
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.politics.declarations import new_enemies, open_declarations
from maproom.systems.zone_war.plans import alike

AGGRESSOR, DEFENDER = 3, 4
"""The round in which each side stops waiting. The aggressor is the side that moves first."""
HOME_FRONT = 8
"""A lone power whose capital is further off than this is a distraction."""
READY = 1.3
"""The ratio of strength on a frontier at which an aggressor with free hands strikes early."""


def declaration(mind: Mind, nation: str) -> Pick | None:
    """A war that the map has just allowed is declared at once. Neutrals are never attacked."""
    for key, each in open_declarations(mind.war, nation).items():
        foes = mind.outlook(nation).rivals.intersection(new_enemies(mind.war, each))
        if foes and (key not in _open_at_first(mind.game) or _is_time(mind, nation, foes)):
            return Pick(key)
    return None


def _is_time(mind: Mind, nation: str, foes: frozenset[str]) -> bool:
    war, outlook, capitals = mind.war, mind.outlook(nation), mind.game.atlas.capitals
    borders = [(z, n) for z in mind.state.zones_of(*outlook.force) for n in mind.map.by_land[z]]
    frontier = [(ours, theirs) for ours, theirs in borders if war.owner(theirs) in foes]
    if not frontier:
        return not outlook.at_war and war.state.round >= DEFENDER
    cities = [capital for foe in foes for capital in capitals[foe]]
    far = all(mind.air.between(home, cities) > HOME_FRONT for home in capitals[nation])
    if len(foes) == 1 and far and outlook.at_war:
        return False
    if war.map.nations[nation].side != mind.game.scenario.seats[0].side:
        return war.state.round >= DEFENDER
    busy = any(war.owner(zone) in outlook.enemies & outlook.rivals for _, zone in borders)
    ours, theirs = (dict.fromkeys(zones) for zones in zip(*frontier, strict=True))
    ready = sum(map(outlook.defence, ours)) > READY * sum(map(outlook.opposition, theirs))
    return war.state.round >= AGGRESSOR or (ready and not busy)


@lru_cache(maxsize=4)
def _open_at_first(game: AxisAllies) -> set[str]:
    war = game.survey(game.start())
    return {key for nation in game.atlas.seats for key in open_declarations(war, nation)}


def recruit_neutrals(mind: Mind, nation: str) -> Iterator[Go]:
    """One soldier walks into each friendly neutral beside the army."""
    outlook = mind.outlook(nation)
    for zone in list(outlook.land):
        war = mind.war
        if war.owner(zone) in war.atlas.neutrals and war.stance(nation, zone).take:
            free = mind.free_units(nation)
            near = sorted(mind.map.by_land[zone], key=lambda z: -len(free.get(z, ())))
            moves = (
                go
                for origin in near
                for group in alike(u for u in free.get(origin, ()) if mind.kinds[u.kind].marches)
                for go in mind.go(origin, zone, group[:1])
            )
            yield from islice(moves, 1)
