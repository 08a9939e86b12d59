"""The objectives that are met by building, and not by conquest."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.strong.global_war.mind import give_reason
from maproom.bots.strong.global_war.worth import CAPE_TO_CAIRO, goals_in_play, rounds_left
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Pick
from maproom.games.global_war.economy.plants import major_factories
from maproom.games.global_war.logistics.railways import KINDS, is_rough, laid
from maproom.games.global_war.war import War

HABITS = Habits()

LAY_TRACK_WITHIN = 6
"""Rounds before the likely end. Until then the money does more in the field."""


def _gaps(war: War, nation: str) -> list[tuple[str, str]]:
    """Where the line from the Cape to Cairo has no track, if the nation owns all its length."""
    wanted = any(g.nation == nation and g.test == "cape-to-cairo" for g in goals_in_play(war))
    if not wanted or not war.owns(nation, *CAPE_TO_CAIRO):
        return []
    lines = laid(war)
    return [(one, other) for one, other in pairwise(CAPE_TO_CAIRO) if other not in lines[one]]


@HABITS.wishes
def cape_to_cairo(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    war = mind.war
    if rounds_left(war) <= LAY_TRACK_WITHIN:
        for gap in _gaps(war, nation):
            yield Wish(list(KINDS)[is_rough(war, *gap)], 1, 1.7)


def _track_site(mind: Mind, nation: str, zones: list[str], rough: bool) -> str | None:
    gaps = (gap for gap in _gaps(mind.war, nation) if is_rough(mind.war, *gap) == rough)
    give_reason(mind, "A railway from the Cape to Cairo scores a point")
    return next((start for start, _ in gaps if start in zones), None)


for _rough, _kind in enumerate(KINDS):
    HABITS.place(_kind)(partial(_track_site, rough=bool(_rough)))


@HABITS.answer("lay-track")
def close_the_gap(mind: Mind, decision: Decision) -> AnyAnswer | None:
    ends = dict(_gaps(mind.war, mind.nation))
    assert isinstance(decision.form, Choose)
    return next(
        (Pick(o.id) for o in decision.form.options if o.id == ends.get(decision.zone)), None
    )


@HABITS.wishes
def laboratories(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """Each major factory gives a roll, and an objective may need more than it has."""
    war = mind.war
    for goal in goals_in_play(war):
        lacking = sum(not war.has(nation, each) for each in goal.technologies)
        if goal.nation == nation and lacking > major_factories(war, nation):
            yield Wish("enlarge-medium-factory", 1, 1.8)
