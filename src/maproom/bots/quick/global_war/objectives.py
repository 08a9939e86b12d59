"""Playing for national objectives: its own, and spoiling those of its enemies."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.games.global_war.politics.victory_objectives import goals, is_met

HABITS = Habits()

POINT = 16.0
"""What a victory point is worth, in IPP."""


@HABITS.zone_worth
def objectives(mind: Mind, nation: str) -> Iterator[tuple[str, float]]:
    """The nearer an objective is to being met, the more each of its zones is worth."""
    war = mind.war
    if "objectives" not in war.game.tables or war.game.data.setup.zones:
        return
    for goal in goals(war).values():
        zones = goal.own or goal.where
        if goal.nation == nation:
            missing = sum(not war.owns(nation, zone) for zone in zones)
            for zone in zones:
                share = 0.4 if war.owns(nation, zone) else 1
                yield zone, share * POINT * goal.points / max(1, missing)
        elif war.relations.at_war(nation, goal.nation) and is_met(war, goal):
            yield from ((zone, 0.6 * POINT * goal.points) for zone in goal.own)
