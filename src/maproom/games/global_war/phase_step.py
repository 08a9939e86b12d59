"""The steps in which a player has the run of a phase."""

from collections.abc import Iterable

from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.war import War


class PhaseStep(Step):
    """While one waits, rare orders are open to its seat, and treaties and wars to all."""

    def nations(self, war: War) -> Iterable[str]:
        return war.state.active

    def allow(self, war: War, seat: str) -> Iterable[Prompt]:
        if seat == war.seat(war.leader):
            for nation in self.nations(war):
                for rule in war.hooks.orders:
                    yield from rule(war, nation)
