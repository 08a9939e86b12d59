"""Starting the wars that the plans call for. War on a minor starts with the invasion."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Decision, Pick
from maproom.games.global_war.state import COMBAT_MOVEMENT

HABITS = Habits()


@HABITS.order("declare", COMBAT_MOVEMENT)
def declare_as_planned(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    return next((Pick(each.id) for each in decision.form.options if mind.intends(each.id)), None)
