"""Changing how nations stand towards each other."""

from collections.abc import Iterable

from maproom.games.axis_allies.tables import Shift
from maproom.games.axis_allies.war import War

RULE = "AA-politics"


def changes(war: War, shifts: Iterable[Shift]) -> list[Shift]:
    """Those that would change something now."""
    relations = war.relations
    return [
        shift
        for shift in shifts
        if relations.fits(shift.first, shift.second, shift.was)
        if relations.ids[shift.first][shift.second] != shift.stance
    ]


def change_stances(war: War, shifts: Iterable[Shift]) -> None:
    if not (made := changes(war, shifts)):
        return
    stances = {(first, second): stance for first, second, stance in war.state.shifts}
    wars, alliances = [], []
    for shift in made:
        first, second, kind = shift.first, shift.second, war.map.stances[shift.stance].kind
        stances[min(first, second), max(first, second)] = shift.stance
        both = f"{war.name(first)} and {war.name(second)}"
        if kind == "allied":
            alliances.append(both)
        elif kind == "war" and second not in war.enemies(first):
            wars.append(both)
            if war.active in (first, second):
                war.use(f"war:{second if first == war.active else first}")
    war.state.shifts = tuple((*pair, stance) for pair, stance in stances.items())
    if wars:
        war.log(f"Now at war: {'; '.join(wars)}.", RULE, kind="news")
    if alliances:
        war.log(f"Now friends: {'; '.join(alliances)}.", RULE)
