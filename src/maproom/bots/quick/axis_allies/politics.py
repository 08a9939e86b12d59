"""When to go to war, and bringing friendly neutrals in."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from maproom.bots.quick.axis_allies.mind import Mind
from maproom.engine.decisions import Go, Pick
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.politics.declarations import new_enemies, open_declarations
from maproom.systems.zone_war.plans import alike

PATIENCE = 4
"""The round in which the side that did not start the war stops waiting to be attacked."""
HOME_FRONT = 8
"""A power whose capital is further off than this, and that it can leave alone, is left alone."""


def declaration(mind: Mind, nation: str) -> Pick | None:
    """A war that the map has just allowed is declared at once. Neutrals are never attacked."""
    war, outlook = mind.war, mind.outlook(nation)
    starts_it = war.map.nations[nation].side == mind.game.scenario.seats[0].side
    due = 2 + (mind.temper > 0.6) if starts_it else PATIENCE
    for key, each in open_declarations(war, nation).items():
        foes = outlook.rivals.intersection(new_enemies(war, each))
        if foes and (
            key not in _open_at_first(mind.game)
            or (war.state.round >= due and not _is_a_second_front(mind, nation, foes))
        ):
            return Pick(key)
    return None


def _is_a_second_front(mind: Mind, nation: str, foes: frozenset[str]) -> bool:
    """One far from both capitals, against a single power, while a nearer war is unfinished."""
    capitals, outlook = mind.game.atlas.capitals, mind.outlook(nation)
    theirs = [capital for foe in foes for capital in capitals[foe]]
    far = all(mind.air.between(home, theirs) > HOME_FRONT for home in capitals[nation])
    borders = (near for zone in mind.state.zones_of(nation) for near in mind.map.by_land[zone])
    neighbours = any(mind.war.owner(zone) in foes for zone in borders)
    return len(foes) == 1 and far and neighbours and outlook.at_war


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
