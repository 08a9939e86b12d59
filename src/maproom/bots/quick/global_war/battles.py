"""Choices in a battle: losses, when to give up, and where to blitz."""

from msgspec.structs import replace

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.judging import KEEP_LAND
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.zone_war.attacks import Contingent
from maproom.bots.zone_war.judging import Umpire
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Go, Move, Pick, Share
from maproom.games.global_war.combat.stating import attackers_in, draw_up
from maproom.games.global_war.combat.withdrawal import is_committed
from maproom.odds.global_war.script import battle_of
from maproom.odds.options import QUICK
from maproom.odds.solver import solve
from maproom.systems.zone_war.stacks import pick_up, stack_up

HABITS = Habits()

TO_THE_END = Pick("to-the-end")


@HABITS.answer("ground")
def aircraft_fight(mind: Mind, decision: Decision) -> AnyAnswer:
    return TO_THE_END


@HABITS.answer("losses")
def cheapest_first(mind: Mind, decision: Decision) -> AnyAnswer:
    """But an attacker keeps one land unit, to take the zone with."""
    war, form = mind.war, decision.form
    assert isinstance(form, Counts)
    if war.seat(war.battle.attacker) != decision.seat:
        return TO_THE_END
    losses = dict(form.suggested)
    own = [item for item in form.items if item.nation in war.relations.force(war.battle.attacker)]
    realms = {item.id: mind.atlas.kinds[item.id.split(":")[1]].realm for item in own}
    troops = [item for item in own if realms[item.id] == "land"]
    planes = [i for i in own if realms[i.id] == "air" and losses.get(i.id, 0) < i.most]
    on_land = sum(war.realm(unit) == "land" for unit in attackers_in(war, war.battle.zone))
    last = sum(losses.get(item.id, 0) for item in troops) == on_land
    if troops and planes and last and mind.outlook().worth(war.battle.zone) >= 10:
        losses[troops[-1].id] -= 1
        losses[planes[0].id] = losses.get(planes[0].id, 0) + 1
    return Share(losses)


@HABITS.answer("press-on")
def leave_a_lost_fight(mind: Mind, decision: Decision) -> AnyAnswer:
    war, battle = mind.war, mind.war.battle
    assert isinstance(decision.form, Choose)
    array, coming = draw_up(war, battle.zone), battle.exchange + 1
    stated = array.statement
    stated = replace(
        stated,
        attacker=replace(stated.attacker, units=tuple(array.side(True, coming)[1])),
        defender=replace(stated.defender, units=tuple(array.side(False, coming)[1])),
    )
    odds, outlook = (
        solve(battle_of(stated, KEEP_LAND, coming), QUICK),
        mind.outlook(battle.attacker),
    )
    if odds.captures > 0.98 or (array.setting.sea and odds.attacker_wins > 0.98):
        return TO_THE_END
    stranded = sum(outlook.kinds[u.kind].cost for u in array.attackers if is_committed(u))
    prize = odds.captures * outlook.worth(battle.zone)
    if prize + odds.defender.cost + stranded >= odds.attacker.cost:
        return Pick("fight")
    ways = decision.form.options[1:]
    return Pick(max(ways, key=lambda way: outlook.worth(way.zone) if way.zone else 0).id)


@HABITS.answer("blitz")
def blitz_where_it_pays(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Move)
    war, origin = mind.war, decision.zone
    items = decision.form.sources[origin]
    outlook = mind.outlook(items[0].nation)
    stacks, umpire = stack_up(war.state.at(origin)), Umpire(outlook)
    best, most = None, 1.0
    for to, route in mind.view.routes(decision.id, origin, {i.id: i.most for i in items}).items():
        if to in outlook.targets:
            force = [
                Contingent(origin, (unit,), 0, 0, war.realm(unit) == "land", {to: origin})
                for unit in pick_up(stacks, route.pieces)
            ]
            verdict = umpire.verdict(to, force)
            if verdict.chance >= outlook.doctrine.nerve and verdict.gain > most:
                best, most = Go(origin, to, route.pieces), verdict.gain
    return best


@HABITS.answer("orient")
def face_the_danger(mind: Mind, decision: Decision) -> AnyAnswer:
    assert isinstance(decision.form, Choose)
    outlook = mind.outlook()
    ways = decision.form.options
    return Pick(max(ways, key=lambda way: outlook.opposition(way.zone) if way.zone else 0).id)
