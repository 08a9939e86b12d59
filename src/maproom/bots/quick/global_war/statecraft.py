"""Treaties, diplomacy and the recruits of controlled minors."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Pick, Share
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.state import COMBAT_MOVEMENT, PRODUCTION
from maproom.games.global_war.statecraft.border_clashes import frontier
from maproom.games.global_war.statecraft.treaties import (
    JAPANESE_SOVIET,
    MOSCOW_PEACE,
    NAZI_SOVIET,
    TREATIES,
)

HABITS = Habits()

PROPOSED_FROM = {NAZI_SOVIET: january(1939), JAPANESE_SOVIET: july(1940), MOSCOW_PEACE: 1}
WILLING = 0.85
ROUNDS_OF_PEACE = 2


def _other_party(mind: Mind, treaty: str) -> str:
    return next(party for party in TREATIES[treaty].parties if party != mind.nation)


def _wants(mind: Mind, treaty: str) -> bool:
    if treaty == MOSCOW_PEACE:
        return mind.war.relations.fights_a_major(mind.nation) or mind.whim(treaty) < 0.5
    peaceful = not mind.intends(_other_party(mind, treaty), ROUNDS_OF_PEACE)
    return peaceful and mind.whim(treaty) < WILLING


@HABITS.order("treaties", PRODUCTION)
def keep_treaties_while_they_serve(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    war = mind.war
    for option in decision.form.options:
        verb, treaty = option.id.split(":")
        if verb == "end":
            if treaty != MOSCOW_PEACE and mind.intends(_other_party(mind, treaty)):
                return Pick(option.id)
        elif war.state.date >= PROPOSED_FROM[treaty] and _wants(mind, treaty):
            first_party = TREATIES[treaty].parties[0] == mind.nation
            if first_party and not war.used(f"proposed:{treaty}"):
                return Pick(option.id)
    return None


@HABITS.offer(NAZI_SOVIET, JAPANESE_SOVIET)
def sign_if_no_war_is_planned(mind: Mind, decision: Decision) -> bool:
    return _wants(mind, decision.id.rpartition(":")[2])


@HABITS.order("diplomacy", PRODUCTION)
def keep_every_envoy_busy(mind: Mind, decision: Decision) -> AnyAnswer | None:
    form = decision.form
    assert isinstance(form, Counts)
    idle = form.limits[0].most - len(form.suggested)
    free = [i.id for i in form.items if i.id not in form.suggested and not mind.intends(i.id, 4)]
    if idle <= 0 or not free:
        return None
    return Share(form.suggested | dict.fromkeys(mind.rng.sample(free, min(idle, len(free))), 1))


@HABITS.answer("recruit")
def recruit_at_the_front(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    war = mind.war
    troops = [o for o in decision.form.options if o.icon in ("infantry", "foreign-legion")]

    def fronts(zone: str) -> tuple[int, int]:
        minor = war.owner(zone)
        hostile = sum(war.relations.at_war(minor, war.owner(z)) for z in war.map.by_land[zone])
        return hostile, war.value(zone)

    return Pick(max(troops, key=lambda option: fronts(option.zone)).id) if troops else None


@HABITS.order("border-clash", COMBAT_MOVEMENT, last=True)
def probe_a_weak_frontier(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """Now and then, with three to one, since one exchange costs the stronger side little."""
    war, free = mind.war, mind.free_units(mind.nation)
    if mind.whim(f"clash:{war.state.date}") > 0.2:
        return None
    for here, there in frontier(war, mind.nation):
        units = [unit for unit in free.get(here, ()) if unit.left is None]
        attack = sum(war.type(unit).attack for unit in units)
        if attack >= 3 * sum(war.type(unit).defence for unit in war.state.at(there)):
            return next(mind.go(here, there, units, decision), None)
    return None
