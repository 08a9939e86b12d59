"""East vs West's late units and missiles."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Choose, Counts, Decision, Pick
from maproom.games.global_war.air_war.targets import CITY, targets_in
from maproom.games.global_war.east_vs_west.weapons.missiles import FACILITY, zones_under_fire
from maproom.games.global_war.economy.product import FACTORIES

HABITS = Habits()

RICH = 6
"""IPP for each unit of factory output, from which quality is better than numbers."""
MOST_FACILITIES = 2
MEAN_DAMAGE = 6.5


@HABITS.wishes
def late_weapons(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    war, cash = mind.war, form.limits[0].most
    offered = {item.id for item in form.items if item.most}
    yield from (Wish(id, 1, 1.4) for id in sorted(offered) if id.startswith("launch:"))
    if not war.relations.fights_a_major(nation):
        return
    slots = sum(limit.most for limit in form.limits if limit.label == FACTORIES)
    share = 25 if cash >= RICH * slots else 45
    yield Wish("late-armor", cash // share, 1.02)
    yield Wish("late-jet", cash // (2 * share), 1.02)
    if "heavy-jet-bomber" in offered and cash >= 60:
        owned = sum(unit.kind == "heavy-jet-bomber" for _, unit in war.state.units_of(nation))
        yield Wish("heavy-jet-bomber", int(owned < 2), 1.03)
    if FACILITY in offered and cash >= 30 and FACILITY not in war.state.tray.get(nation, ()):
        held = [zone for zone in war.held(nation) if zone in war.state.supplied]
        built = sum(each.kind == FACILITY for zone in held for each in war.facilities(zone))
        if built < MOST_FACILITIES and any(_field_of_fire(mind, nation, zone) for zone in held):
            yield Wish(FACILITY, 1, 1.04)


def _harm(mind: Mind, nation: str, zone: str) -> float:
    if not mind.war.relations.at_war(nation, mind.war.owner(zone)):
        return 0
    targets = (each for each in targets_in(mind.war, zone, nation) if each.id != CITY)
    return max((each.worth * min(each.room, MEAN_DAMAGE) for each in targets), default=0)


def _field_of_fire(mind: Mind, nation: str, base: str) -> float:
    """What a missile from a safe zone could do, if that is well worth its price."""
    if mind.war.working(base, "missiles") or not mind.outlook(nation).is_safe(base):
        return 0
    harms = (_harm(mind, nation, zone) for zone in zones_under_fire(mind.war, nation, base))
    return sum(harm for harm in harms if harm > MEAN_DAMAGE)


@HABITS.place(FACILITY)
def missile_site(mind: Mind, nation: str, zones: list[str]) -> str:
    return max(zones, key=lambda zone: _field_of_fire(mind, nation, zone))


@HABITS.answer("missile")
def missile_target(mind: Mind, decision: Decision) -> Pick:
    assert isinstance(decision.form, Choose)
    return Pick(max(decision.form.options, key=lambda each: _harm(mind, mind.nation, each.id)).id)
