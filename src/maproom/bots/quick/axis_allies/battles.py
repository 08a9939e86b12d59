"""Choices in a battle: losses, retreats, scrambling, diving and kamikaze."""

from collections.abc import Callable

from maproom.bots.quick.axis_allies.mind import Mind
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Pick, Share, Tally
from maproom.games.axis_allies.combat.scrambling import on_alert
from maproom.games.axis_allies.combat.stating import attackers_in, defenders_in
from maproom.games.axis_allies.combat.withdrawal import FIGHT_ON
from maproom.games.axis_allies.forecast import odds_of
from maproom.odds.options import QUICK
from maproom.odds.results import Odds
from maproom.systems.zone_war.units import Unit

WORTH_A_PLANE = 12
WORTH_A_KAMIKAZE = 8


def _odds(mind: Mind, zone: str, attackers: list[Unit], defenders: list[Unit]) -> Odds:
    return odds_of(mind.war, zone, attackers, defenders, effort=QUICK)


def _press_on(mind: Mind, decision: Decision) -> AnyAnswer:
    assert isinstance(decision.form, Choose)
    war, zone, outlook = mind.war, decision.zone, mind.outlook(decision.seat)
    attackers = attackers_in(war, zone)
    odds = _odds(mind, zone, attackers, defenders_in(war, zone, war.active))
    stranded = sum(mind.kinds[unit.kind].cost for unit in attackers if "landed" in unit.did)
    cargo = sum(mind.kinds[unit.kind].cost for unit in war.own(zone) if unit.aboard)
    prize = odds.attacker_wins * cargo if war.is_sea(zone) else odds.captures * outlook.worth(zone)
    if prize + odds.defender.cost + stranded >= odds.attacker.cost:
        return Pick(FIGHT_ON)
    ways = decision.form.options[1:]
    return Pick(max(ways, key=lambda way: outlook.defence(way.zone) if way.zone else 0).id)


def _losses(mind: Mind, decision: Decision) -> AnyAnswer:
    """The cheapest, but an attacker keeps one land unit to take a good zone with."""
    war, form, zone = mind.war, decision.form, mind.war.battle.zone
    assert isinstance(form, Counts)
    if decision.seat != war.active or mind.outlook(war.active).worth(zone) < WORTH_A_PLANE:
        return Share(form.suggested)
    losses = dict(form.suggested)
    realms = {i.id: mind.kinds[kind].realm for i in form.items for kind in i.id.split(":")[1:2]}
    troops = [item for item in form.items if realms.get(item.id) == "land"]
    planes = [i for i in form.items if realms.get(i.id) == "air" and losses.get(i.id, 0) < i.most]
    if troops and planes and all(losses.get(item.id) == item.most for item in troops):
        losses[troops[-1].id] -= 1
        losses[planes[0].id] = losses.get(planes[0].id, 0) + 1
    return Share(form.suggested if counts_fault(form, losses) else losses)


def _submerge(mind: Mind, decision: Decision) -> AnyAnswer:
    """Submarines stay only where their side gains by the battle."""
    assert isinstance(decision.form, Counts)
    war, zone = mind.war, decision.zone
    attackers, defenders = attackers_in(war, zone), defenders_in(war, zone, war.active)
    ours = attackers if decision.seat == war.active else defenders
    odds = _odds(mind, zone, attackers, defenders)
    gain = (odds.defender.cost - odds.attacker.cost) * (1 if ours is attackers else -1)
    stays = gain >= 0 or not all(war.kind(unit).submarine for unit in ours)
    return Share({} if stays else {item.id: item.most for item in decision.form.items})


def _scramble(mind: Mind, decision: Decision) -> AnyAnswer:
    """All that may, to the sea where they would do most good, if they would do any."""
    war, form = mind.war, decision.form
    assert isinstance(form, Counts)
    planes, most = on_alert(war, decision.zone)

    def gain(sea: str) -> float:
        attackers = [unit for unit in war.own(sea) if not unit.aboard]
        cargo = sum(mind.kinds[unit.kind].cost for unit in war.own(sea) if unit.aboard)

        def outcome(defenders: list[Unit]) -> float:
            if not defenders or not attackers:
                return 0.0
            odds = _odds(mind, sea, attackers, defenders)
            return odds.attacker.cost - odds.defender.cost + odds.defender_wins * cargo

        there = defenders_in(war, sea, war.active)
        return outcome([*there, *planes[:most]]) - outcome(there)

    gains = {sea: gain(sea) for sea in dict.fromkeys(item.zone for item in form.items)}
    best = max(gains, key=gains.__getitem__)
    return Share(_fill(form, [i.id for i in form.items if i.zone == best and gains[best] > 2]))


def _kamikaze(mind: Mind, decision: Decision) -> AnyAnswer:
    """Up to three at the dearest ship that one hit would sink."""
    war, form = mind.war, decision.form
    assert isinstance(form, Counts)
    prices = {
        str(ship.id): mind.kinds[ship.kind].cost
        for ship in war.own(decision.zone)
        if war.kind(ship).lives - ship.damage == 1
    }
    prey = max(form.items, key=lambda item: prices.get(item.id, 0))
    return Share({prey.id: min(3, prey.most)} if prices.get(prey.id, 0) >= WORTH_A_KAMIKAZE else {})


def _fill(form: Counts, ids: list[str]) -> Tally:
    counts: Tally = {}
    for id in ids:
        while not counts_fault(form, more := counts | {id: counts.get(id, 0) + 1}):
            counts = more
    return counts


ANSWERS: dict[str, Callable[[Mind, Decision], AnyAnswer]] = {
    "press-on": _press_on,
    "losses": _losses,
    "submerge": _submerge,
    "scramble": _scramble,
    "kamikaze": _kamikaze,
}
