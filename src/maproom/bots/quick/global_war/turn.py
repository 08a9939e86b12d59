"""The moves of a phase that need no special order."""

from collections.abc import Iterator
from functools import partial

from maproom.bots.quick.global_war.annexing import annex
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.placing import place
from maproom.bots.quick.global_war.railing import entrain, lift
from maproom.bots.zone_war.attacking import attack
from maproom.bots.zone_war.posts import posts_of
from maproom.bots.zone_war.regrouping import regroup
from maproom.engine.decisions import Go
from maproom.games.global_war.movement.legs import is_combat_move


def ordinary_business(mind: Mind) -> Iterator[Go]:
    """Each move is worked out on the board as the one before has left it."""
    if mind.decision.id == "place":
        yield from place(mind)
    elif mind.decision.id == "move":
        war = mind.war
        for nation in dict.fromkeys(war.relations.force(mover)[0] for mover in war.movers):
            for habit in mind.habits.moves:
                yield from habit(mind, nation)
            if is_combat_move(war):
                yield from annex(mind, nation)
                yield from attack(mind, nation)
            else:
                posts = posts_of(mind.outlook(nation))
                yield from lift(mind, nation, posts)
                yield from regroup(mind, nation, posts, partial(entrain, mind, nation))
