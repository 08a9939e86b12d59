"""Battles: which standing ones to fight, and when to get out of one."""

from collections.abc import Callable

from maproom.bots.quick.conquest.player import form_of, options_of
from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.conquest.forces import fight, force_of
from maproom.bots.strong.conquest.fronts import Fronts
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.decisions import Counts, Decision, Pick, Select, Share, Zones
from maproom.engine.wording import listed
from maproom.games.conquest.combat.lineup import combatants

SEA_ROUNDS = 4
HOPELESS = 0.6


def choose_battles(fronts: Fronts, decision: Decision) -> Reasoned:
    """A round is fought where it brings the area nearer, or costs the enemy more."""
    play, chosen = fronts.play, []
    for zone in form_of(decision, Zones).zones:
        ours, foes = fronts.garrison(zone), fronts.foes(zone)[0]
        if not foes:
            continue
        outcome = fight(play, zone, ours, foes, fronts.rounds)
        gain = fronts.exchange(outcome.attacker_loss, outcome.defender_loss)
        if play.holds(fronts.faction, zone):
            gain += fronts.at_stake(zone, foes[0].power) * (outcome.taken / 2 - outcome.repulsed)
        elif not play.areas[zone].sea:
            gain += fronts.prize(ours[0].power, zone) * outcome.taken
        if gain > 0:
            chosen.append(zone)
    why = f"Another round favours you in {listed(map(play.name, chosen))}"
    return Reasoned(Select(tuple(chosen)), why if chosen else "Another round would cost you more")


def choose_berth(fronts: Fronts, decision: Decision) -> Reasoned:
    play, zone = fronts.play, decision.zone
    if not any(button.id == "stay" for button in decision.buttons):
        return Reasoned(Pick("home"), "They cannot stay, and their base is safest")
    if not play.areas[zone].sea:
        return Reasoned(Pick("stay"), "From here they can support your troops")
    if fronts.value(zone, fronts.garrison(zone)) > fronts.value(zone, ()):
        return Reasoned(Pick("stay"), "From here they cut the enemy's trade")
    return Reasoned(Pick("home"), "In port they are safer, and can be repaired")


def _is_lost(appraisal: Appraisal) -> bool:
    """Whether the blocks are worth more than what they could still do here. All are face up."""
    play, battle = appraisal.play, appraisal.play.battle
    zone, sea = battle.zone, play.areas[battle.zone].sea
    attackers, defenders = (force_of(play, combatants(play, side)) for side in battle.sides)
    if not attackers or not defenders or battle.sneak:
        return False
    outcome = fight(play, zone, attackers, defenders, SEA_ROUNDS if sea else 1)
    losses = outcome.attacker_loss, outcome.defender_loss
    attacking = battle.attacker == appraisal.faction
    beaten, (ours, theirs) = (
        (outcome.repulsed, losses) if attacking else (outcome.taken, losses[::-1])
    )
    own, foe = (attackers, defenders) if attacking else (defenders, attackers)
    stake = 0 if sea else appraisal.land(own[0].power, zone) - appraisal.land(foe[0].power, zone)
    hope = stake * (outcome.taken if attacking else 1 - beaten)
    cost = appraisal.cv_price * (ours - appraisal.weights["enemy_cv"] * theirs)
    return beaten > HOPELESS and cost > hope


def choose_leading(appraisal: Appraisal, decision: Decision) -> Reasoned:
    if _is_lost(appraisal):
        return Reasoned(Pick("lead"), "This fight is as good as lost: lead it, to get blocks out")
    return Reasoned(Pick("auto"), "There is no call to retreat, so every block should fire")


def choose_action(appraisal: Appraisal, decision: Decision) -> Reasoned:
    offered = [option.id for option in options_of(decision)]
    ways_out = [each for each in offered if each.startswith(("strike", "leave"))]
    if ways_out and _is_lost(appraisal):
        return Reasoned(Pick(ways_out[0]), "It would be lost for little if it stayed")
    return Reasoned(Pick(offered[0]), "This target gives the most hits")


def choose_escape(appraisal: Appraisal, decision: Decision) -> Reasoned:
    if not _is_lost(appraisal):
        return Reasoned(Share({}), "The battle is still worth fighting")
    everyone = {item.id: item.most for item in form_of(decision, Counts).items}
    return Reasoned(Share(everyone), "The battle is lost, and they still cut trade if they escape")


ANSWERS: dict[str, Callable[[Appraisal, Decision], Reasoned]] = {
    "battle": choose_leading,
    "act": choose_action,
    "escape": choose_escape,
}
