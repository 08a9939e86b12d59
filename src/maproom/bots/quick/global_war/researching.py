"""What each nation's scientists work on."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Counts, Decision, Share
from maproom.games.global_war.research.stages import stage_of

HABITS = Habits()

USUAL = ("factories", "artillery", "heavy-armor", "mechanized", "long-range", "jets", "logistics")
ONE_ROLL_AWAY = ("late-armor", "late-jets", "missiles", "heavy-jet-bombers")
FAVOURITES = {
    "germany": ("heavy-armor", "artillery", "mechanized", "submarines", "factories"),
    "ussr": ("factories", "artillery", "heavy-armor"),
    "japan": ("amphibious", "long-range", "construction"),
    "britain": ("radar", "asw", "long-range", "amphibious"),
    "usa": ("amphibious", "factories", "long-range", "logistics", "construction"),
}
STAGE_IS_WORTH, CAPRICE = 3, 3
"""In places on a nation's list."""


@HABITS.answer("research")
def choose_projects(mind: Mind, decision: Decision) -> Share:
    form, nation = decision.form, mind.nation
    assert isinstance(form, Counts)
    order = (*ONE_ROLL_AWAY, *FAVOURITES.get(nation, ()), *USUAL)

    def place(project: str) -> float:
        listed = order.index(project) if project in order else len(order)
        progress = STAGE_IS_WORTH * stage_of(mind.war, nation, project)
        return listed - progress + CAPRICE * mind.whim(f"{nation}:{project}")

    best = sorted((item.id for item in form.items), key=place)
    return Share(dict.fromkeys(best[: form.limits[0].least], 1))
