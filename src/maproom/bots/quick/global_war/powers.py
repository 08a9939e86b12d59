"""When to use each nation's own powers."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Decision, Pick
from maproom.games.global_war.calendar import january
from maproom.games.global_war.powers.afrika_korps import LIBYA
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT, PRODUCTION

HABITS = Habits()

USE = Pick("use")
RICH = 30
INVASION_FORCE = 4


@HABITS.order("condor-legion", PRODUCTION)
def help_the_nationalists(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return USE if mind.whim("condor-legion") < 0.6 else None


@HABITS.order("total-war", PRODUCTION)
def when_there_is_most_to_buy(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return USE if mind.war.state.cash["ussr"] >= RICH else None


@HABITS.order("blitzkrieg", NON_COMBAT_MOVEMENT, last=True)
def at_the_gates_of_paris(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war = mind.war
    in_france = any(war.owns("germany", zone) for zone in war.map.by_land["paris"])
    last_chance = war.state.date == january(1941)
    return USE if (in_france and war.owner("paris") == "france") or last_chance else None


@HABITS.order("afrika-korps", NON_COMBAT_MOVEMENT)
def once_france_is_beaten(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war = mind.war
    if "france-fell" not in war.state.happened or war.relations.at_war("germany", "ussr"):
        return None
    if mind.whim("afrika-korps") < 0.5:
        return None
    moves = (
        go
        for zone, units in mind.free_units("germany").items()
        if zone in war.map.home("germany") and zone != "berlin"
        for port in reversed(LIBYA)
        for go in mind.go(zone, port, units, decision)
    )
    return next(moves, None)


@HABITS.order("arms-flight", NON_COMBAT_MOVEMENT)
def arm_the_ccp(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    return Pick(decision.form.options[0].id)


@HABITS.answer("surprise")
def on_the_strongest_defence(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    war = mind.war

    def defence(zone: str) -> int:
        return sum(war.type(unit).defence for unit in war.hostile(zone, "japan"))

    return Pick(max((option.id for option in decision.form.options), key=defence))


@HABITS.order("overlord", COMBAT_MOVEMENT)
def when_both_armies_wait_in_britain(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    war = mind.war
    for option in decision.form.options:
        troops = [unit.nation for unit in war.state.at(option.zone) if war.realm(unit) == "land"]
        if min(troops.count("usa"), troops.count("britain")) >= INVASION_FORCE:
            return Pick(option.id)
    return None
