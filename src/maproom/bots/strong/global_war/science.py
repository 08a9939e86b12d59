"""Research: first what scores, and then what makes the cheapest units better."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.researching import ONE_ROLL_AWAY
from maproom.bots.strong.global_war.mind import give_reason
from maproom.bots.strong.global_war.worth import goals_in_play
from maproom.engine.decisions import Counts, Decision, Share
from maproom.games.global_war.research.rolls import rolls_of
from maproom.games.global_war.research.stages import stage_of
from maproom.games.global_war.state import PRODUCTION

HABITS = Habits()

ON_LAND = ("mechanized", "artillery", "heavy-armor", "factories", "logistics", "jets", "long-range")
OVERSEAS = ("amphibious", "mechanized", "long-range", "artillery", "jets", "factories", "logistics")
STAGE_IS_WORTH = 2
"""In places on the list."""


def _best_projects(mind: Mind, decision: Decision) -> Share:
    war, form, nation = mind.war, decision.form, mind.nation
    assert isinstance(form, Counts)
    scoring = [t for goal in goals_in_play(war) if goal.nation == nation for t in goal.technologies]
    order = (*ONE_ROLL_AWAY, *(OVERSEAS if mind.doctrine().ports else ON_LAND))

    def place(project: str) -> tuple[bool, int]:
        stage = stage_of(war, nation, project)
        if project in scoring:
            # The objective needs them all, so the one that lags comes first.
            return False, stage
        listed = order.index(project) if project in order else 2 * len(order)
        return True, listed - STAGE_IS_WORTH * stage

    best = sorted((item.id for item in form.items), key=place)[: rolls_of(war, nation)]
    scores = any(project in scoring for project in best)
    give_reason(
        mind, "An objective needs them" if scores else "They do most for your army, soonest"
    )
    return Share(dict.fromkeys(best, 1))


HABITS.answer("research")(_best_projects)


@HABITS.order("research-projects", PRODUCTION)
def review_projects(mind: Mind, decision: Decision) -> Share | None:
    """With more projects than rolls, the least advanced would never be rolled."""
    assert isinstance(decision.form, Counts)
    best = _best_projects(mind, decision)
    if best.counts.keys() == decision.form.suggested.keys():
        give_reason(mind, "")
        return None
    return best
