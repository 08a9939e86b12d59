"""Lend-lease goes where it will soon be in the fight."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.strong.global_war.mind import give_reason
from maproom.engine.decisions import Decision, Pick
from maproom.games.global_war.logistics.interdiction import chance_of_loss, threats_along
from maproom.games.global_war.logistics.lend_lease import Dispatch
from maproom.games.global_war.logistics.loans import ways_for

HABITS = Habits()

EACH_STEP = 0.85
"""What each zone between it and the enemy leaves of a unit's use."""


@HABITS.answer("deliver")
def near_the_front(mind: Mind, decision: Decision) -> Pick:
    war, step = mind.war, mind.war.state.steps[-1]
    assert isinstance(step, Dispatch)
    sender, recipient = step.loan.sender, step.loan.recipient
    ways, front = ways_for(war, step.loan), war.state.zones_of(*war.relations.enemies(recipient))

    def use(zone: str) -> float:
        arrives = 1 - chance_of_loss(threats_along(war, ways[zone], sender, recipient))
        return arrives * EACH_STEP ** mind.air.between(zone, front)

    give_reason(mind, "It is likely to get through, and near the front")
    return Pick(max(ways, key=use))
