"""East vs West's diplomacy chart."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Counts
from maproom.games.global_war.east_vs_west.diplomacy.chart import WON, roundels
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.economy.income import land_value

HABITS = Habits()

TRIES = (14, 8, 4)
"""The turns, and so the IPP, that it takes on average to win a nation from each position."""
ARMY_SHARE = 0.5
"""Of its price, since a minor's army is seldom where it is wanted."""
PURSE_SHARE = 8


@HABITS.wishes
def court_neutrals(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """Where there is time to win a nation and gain by it, or a rival is about to."""
    war, side, gains = mind.war, mind.war.relations.side, {}
    for id in (item.id for item in form.items if item.id.startswith("influence:")):
        minor, left = id.removeprefix("influence:"), terms(war).last_date - war.state.date
        here = roundels(war, minor)
        own = here.get(nation, 0)
        blocking = any(at == WON - 1 and side(power) != side(nation) for power, at in here.items())
        outdone = any(at > own and side(power) == side(nation) for power, at in here.items())
        tries = TRIES[1 if blocking and not own else own]
        army = sum(mind.atlas.kinds[unit.kind].cost for _, unit in war.state.units_of(minor))
        prize = ARMY_SHARE * army + land_value(war, minor) * max(0, left - tries / 2)
        if left and tries <= left + 2 and (blocking or not outdone) and prize > tries:
            gains[id] = prize / tries
    best = sorted(gains, key=lambda id: -gains[id])
    for place, id in enumerate(best):
        yield Wish(id, 1, 1.1 if place < form.limits[0].most // PURSE_SHARE else 0.5)
