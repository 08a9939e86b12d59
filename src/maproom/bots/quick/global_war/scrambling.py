"""When to scramble, to intercept, and to spend kamikaze."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Pick, Share
from maproom.games.global_war.combat.stating import attackers_in, defenders_in
from maproom.games.global_war.sea_war.kamikaze import prey_in
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.tables import UnitType

HABITS = Habits()

NONE = Pick("none")
FIGHTING_CHANCE = 0.8
"""Of the enemy's strength."""


def _reserve(mind: Mind, form: Counts) -> list[UnitType]:
    kinds = mind.war.data.units
    return [kinds[id.split(":")[1]] for id, n in form.suggested.items() for _ in range(n)]


@HABITS.answer("scramble")
def join_a_fight_that_can_be_won(mind: Mind, decision: Decision) -> AnyAnswer:
    assert isinstance(decision.form, Counts)
    war, zone = mind.war, decision.zone
    ours = [war.type(unit) for unit in defenders_in(war, zone, war.battle.attacker)]
    ours += _reserve(mind, decision.form)
    theirs = [war.type(unit) for unit in attackers_in(war, zone)]
    defence = sum(kind.defence for kind in ours) * sum(kind.hits for kind in ours)
    attack = sum(kind.attack for kind in theirs) * sum(kind.hits for kind in theirs)
    return Share(decision.form.suggested) if defence >= FIGHTING_CHANCE * attack else NONE


@HABITS.answer("intercept")
def intercept_unless_outmatched(mind: Mind, decision: Decision) -> AnyAnswer:
    """Fighters that a battle in their own zone will need stay down."""
    assert isinstance(decision.form, Counts)
    war, zone = mind.war, decision.zone
    raiders = [u for u in war.state.at(zone) if not {"raid", "harbour-raid"}.isdisjoint(u.did)]
    ours = sum(kind.dogfight for kind in _reserve(mind, decision.form))
    even = ours >= FIGHTING_CHANCE * sum(war.type(unit).dogfight for unit in raiders)
    return Share(decision.form.suggested) if even and not attackers_in(war, zone) else NONE


@HABITS.answer("kamikaze")
@HABITS.order("send-kamikaze", COMBAT_MOVEMENT)
def dive_on_the_softest_fleet(mind: Mind, decision: Decision) -> AnyAnswer:
    """There they are least likely to be wasted on a battleship's armour."""
    assert isinstance(decision.form, Choose)
    war = mind.war
    options = decision.form.options
    return Pick(
        min(options, key=lambda o: sum(war.type(u).hits > 1 for u in prey_in(war, o.zone))).id
    )
