"""The `strong` bot for Global War: `quick`, with its turn planned by search."""

from collections.abc import Iterator, Mapping
from functools import cache
from random import Random

from maproom.bots.quick.global_war import QuickBot, bombing, objectives, wishes
from maproom.bots.quick.global_war.habits import Habits, all_habits
from maproom.bots.quick.global_war.railing import lift
from maproom.bots.strong.global_war import aid, garrisons, navy, projects, science, shopping
from maproom.bots.strong.global_war.mind import StrongMind, give_reason
from maproom.bots.strong.global_war.staff import GlobalWarStaff
from maproom.bots.strong.global_war.worth import Worths
from maproom.bots.zone_war.posts import posts_of
from maproom.engine.decisions import Action, Go
from maproom.engine.view import View
from maproom.games.global_war.game import GlobalWar
from maproom.games.global_war.state import Position

OUTGROWN = (
    objectives.objectives,
    wishes.warships,
    wishes.pickets,
    wishes.finish_and_mend,
    bombing.a_bomber_force,
)
"""The habits of `quick` that the planner does better."""


class StrongBot(QuickBot):
    mind: StrongMind

    def act(self, view: View[Position]) -> Action:
        self.mind.general.reason = ""
        return super().act(view)

    def explain(self, view: View[Position], action: Action) -> str:
        return self.mind.general.reason

    def _attack(self, nation: str) -> Iterator[Go]:
        return self.mind.general.attack(GlobalWarStaff(self.mind, nation))

    def _regroup(self, nation: str) -> Iterator[Go]:
        mind = self.mind
        if nation not in mind.war.relations.patrons or mind.war.relations.enemies(nation):
            yield from mind.general.regroup(GlobalWarStaff(mind, nation))
        if nation in mind.war.majors:
            yield from self._sealift(nation)

    def _sealift(self, nation: str) -> Iterator[Go]:
        """The planner knows no sealift, so it is left to the transports that the plan left idle."""
        mind = self.mind
        for go in lift(mind, nation, posts_of(mind.outlook(nation))):
            give_reason(mind, f"Sealift idle troops to {mind.war.place(go.to)}, nearer a front")
            yield go

    def _place(self) -> Iterator[Go]:
        mind = self.mind
        for nation in mind.state.active:
            yield from garrisons.man_the_posts(mind, nation)
        for nation in dict.fromkeys(map(mind.war.relations.head, mind.war.movers)):
            if (staff := GlobalWarStaff(mind, nation)).tray():
                yield from mind.general.place(staff)
        yield from super()._place()


@cache
def strong_habits() -> Habits:
    habits = Habits()
    habits.learn(all_habits(), but=OUTGROWN)
    for module in aid, garrisons, navy, projects, science, shopping:
        habits.learn(module.HABITS)
    return habits


def make_bot(
    game: GlobalWar, rng: Random, budget: float, weights: Mapping[str, float]
) -> StrongBot:
    return StrongBot(StrongMind(game, rng, strong_habits(), budget, Worths(**weights)))
