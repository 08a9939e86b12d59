"""East vs West's partisans: raising one's own, and putting down the enemy's."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Counts, Decision, Go, Move, Share
from maproom.games.global_war.east_vs_west.partisans.bands import bands, garrison
from maproom.games.global_war.east_vs_west.partisans.hunting import hunters_in, quarry
from maproom.games.global_war.east_vs_west.partisans.impact import cuts_the_line
from maproom.games.global_war.east_vs_west.partisans.risings import starts_a_war
from maproom.games.global_war.east_vs_west.terms import in_play
from maproom.games.global_war.state import COMBAT_MOVEMENT

HABITS = Habits()

ODDS = 0.9
"""The militia, each attacking at 1, that it wants for each point of a garrison's defence."""


@HABITS.order("rising", COMBAT_MOVEMENT, last=True)
def rise(mind: Mind, decision: Decision) -> Share | None:
    """Where the zone is unguarded or weakly held, or its own troops are attacking it."""
    war, form, nation = mind.war, decision.form, decision.id.removeprefix("rising:")
    assert isinstance(form, Counts)
    wary = [minor for sequel in in_play(war) for minor in sequel.wary]
    risings = {}
    for item in form.items:
        zone, owner = item.id, war.owner(item.id)
        if starts_a_war(war, nation, zone) and (
            owner in wary or len(war.state.zones_of(owner)) > 1
        ):
            continue
        joining = any("attack" in unit.did for unit in war.state.at(zone))
        defence = sum(war.type(unit).defence for unit in war.state.at(zone))
        if joining or item.most >= ODDS * defence:
            risings[zone] = item.most
    return Share(risings) if risings else None


@HABITS.order("sweep-partisans", COMBAT_MOVEMENT, last=True)
def sweep(mind: Mind, decision: Decision) -> Share | None:
    """A large force is not kept from the front for the sake of a harmless band."""
    war, form = mind.war, decision.form
    assert isinstance(form, Counts)
    zones = {}
    for zone in (item.id for item in form.items):
        partisans = sum(quarry(war, mind.nation, zone).values())
        small = len(hunters_in(war, zone)) <= 2 * partisans
        if small or mind.outlook().threat(zone) or cuts_the_line(war, zone, mind.nation):
            zones[zone] = 1
    return Share(zones) if zones else None


@HABITS.order("hunt-partisans", COMBAT_MOVEMENT, last=True)
def send_hunters(mind: Mind, decision: Decision) -> Go | None:
    """One unit that can be spared goes to each unguarded zone that is about to rise or to pay."""
    war, form, nation = mind.war, decision.form, mind.nation
    assert isinstance(form, Move)
    outlook = mind.outlook()
    for zone, here in bands(war).items():
        at_stake = war.owns(nation, zone) and (war.value(zone) or max(here.values()) > 1)
        if not at_stake or garrison(war, zone, here):
            continue
        for origin in filter(form.sources.__contains__, war.map.by_land[zone]):
            troops = [unit for unit in hunters_in(war, origin) if war.realm(unit) == "land"]
            keep = 1 if origin in bands(war) else 0
            if len(troops) > keep and outlook.threat(origin) <= outlook.defence(origin) / 2:
                cheapest = min(troops, key=lambda unit: sum(war.type(unit).cost))
                if go := next(mind.go(origin, zone, [cheapest], decision), None):
                    return go
    return None
