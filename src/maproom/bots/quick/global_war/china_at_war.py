"""China at War: the Long March, foreign help and Sinkiang."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Option, Pick
from maproom.games.global_war.china.factions import CCP, JAPAN, KMT, is_warlord
from maproom.games.global_war.china_at_war.expedition import BURMA, CEF, YUNNAN
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.china_at_war.warlords import SINKIANG
from maproom.games.global_war.combat.stating import attackers_in, defenders_in
from maproom.games.global_war.logistics.delivery import delivery_paths
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

BASE, SIBERIA = "turkestan", ("chita", "amur", "buryatia", "novosibirsk")
"""Where the USSR gathers against Sinkiang, and where the troops come from."""


def _options(decision: Decision) -> tuple[Option, ...]:
    assert isinstance(decision.form, Choose)
    return decision.form.options


@HABITS.answer("long-march")
def march_when_outmatched(mind: Mind, decision: Decision) -> AnyAnswer:
    war, kinds, zone = mind.war, mind.atlas.kinds, decision.zone
    attack = sum(kinds[unit.kind].attack for unit in attackers_in(war, zone))
    if attack < 1.3 * sum(kinds[unit.kind].defence for unit in defenders_in(war, zone, KMT)):
        return Pick("stand")
    return Pick(max(_options(decision)[1:], key=lambda way: mind.outlook(CCP).worth(way.zone)).id)


@HABITS.order("german-arms", PRODUCTION)
def propose_the_arms_trade(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return Pick("offer") if mind.war.leader == KMT else None


@HABITS.offer("german-arms")
def both_gain_by_the_arms_trade(mind: Mind, decision: Decision) -> bool:
    return True


@HABITS.wishes
def german_guns_and_an_air_bridge(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    war = mind.war
    yield Wish("german:artillery", 1, 1)
    if nation == "fec" and _is_on(mind) and mind.whim("air-bridge") < 0.5:
        owned = any(unit.kind == "air-transport" for _, unit in war.state.units_of(nation))
        needed = war.relations.at_war(KMT, JAPAN) and war.owner(YUNNAN) == KMT
        safe = not mind.outlook(nation).threat(war.state.capitals[nation])
        yield Wish("air-transport", int(needed and safe and not owned), 1)


@HABITS.order("air-bridge", NON_COMBAT_MOVEMENT)
def fly_to_the_militia(mind: Mind, decision: Decision) -> AnyAnswer:
    return Pick(max(_options(decision), key=lambda run: _has_militia(mind, run.zone)).id)


@HABITS.answer("air-cargo")
def arm_militia_or_send_money(mind: Mind, decision: Decision) -> AnyAnswer:
    return Pick(_options(decision)[-1 if _has_militia(mind, decision.zone) else 0].id)


def _has_militia(mind: Mind, zone: str) -> bool:
    return any(unit.kind == "militia" for unit in mind.war.state.at(zone))


@HABITS.order("volunteers", PLACEMENT)
def lend_a_fighter(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """The USSR does so only while it has no great war of its own."""
    war, nation = mind.war, mind.nation
    fighters = [option.id for option in _options(decision) if option.icon == "fighter"]
    spare = nation == "usa" or not war.relations.fights_a_major(nation)
    return Pick(fighters[0]) if fighters and spare and delivery_paths(war, nation, KMT) else None


@HABITS.order("recall-svg", PRODUCTION)
def recall_when_at_war(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return Pick("recall") if mind.war.relations.fights_a_major(mind.nation) else None


@HABITS.order("expedition", PRODUCTION)
def help_to_hold_burma(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war = mind.war
    needed = war.relations.at_war("britain", JAPAN) and war.owner("burma") == "fec"
    return Pick(_options(decision)[0].id) if needed else None


def _is_on(mind: Mind) -> bool:
    return "china-at-war" in mind.game.setup.expansions


def _eyes_sinkiang(mind: Mind) -> bool:
    war = mind.war
    if war.leader != "ussr" or not _is_on(mind) or war.state.date > values(war).intervention_from:
        return False
    return is_warlord(war, war.owner(SINKIANG)) and mind.whim(SINKIANG) < 0.6


@HABITS.reserved
def kept_for_burma_or_sinkiang(mind: Mind, zone: str, unit: Unit) -> bool:
    if unit.nation == KMT:
        return CEF in unit.marks
    return zone in (BASE, *SIBERIA) and _eyes_sinkiang(mind)


@HABITS.answer("move")
def march_to_burma_or_sinkiang(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """Asked once the ordinary moves of a phase are made."""
    war, attacking = mind.war, is_combat_move(mind.war)
    moves: list[tuple[str, str, list[Unit]]] = []
    if war.leader == KMT and not attacking:
        moves = [(YUNNAN, BURMA, [unit for unit in war.state.at(YUNNAN) if CEF in unit.marks])]
    elif _eyes_sinkiang(mind):
        troops = {z: [u for u in war.state.at(z) if war.type(u).attack] for z in (BASE, *SIBERIA)}
        if not attacking:
            moves = [(zone, BASE, troops[zone]) for zone in SIBERIA]
        elif len(troops[BASE]) > len(war.state.at(SINKIANG)):
            moves = [(BASE, SINKIANG, troops[BASE])]
    return next((go for move in moves for go in mind.go(*move)), None)
