"""China at War: the Long March, foreign help and Sinkiang."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Option, Pick
from maproom.games.global_war.china.factions import CCP, JAPAN, KMT, is_warlord
from maproom.games.global_war.china_at_war.expedition import BURMA, CEF, YUNNAN
from maproom.games.global_war.china_at_war.warlords import SINKIANG
from maproom.games.global_war.combat.stating import attackers_in, defenders_in
from maproom.games.global_war.economy.income import income_level
from maproom.games.global_war.logistics.delivery import delivery_paths
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

BRIDGE_HEADS = {"ussr": CCP, "fec": KMT}
"""Who keeps an air transport for whom."""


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
    if "china-at-war" not in war.game.setup.expansions or nation not in BRIDGE_HEADS:
        return
    needy = war.relations.at_war(BRIDGE_HEADS[nation], JAPAN) and war.held(BRIDGE_HEADS[nation])
    at_ease = not war.relations.fights_a_major(nation) and income_level(war, nation) >= 10
    if needy and at_ease and mind.whim(f"air-bridge:{nation}") < 0.5:
        owned = any(unit.kind == "air-transport" for _, unit in war.state.units_of(nation))
        yield Wish("air-transport", int(not owned), 1)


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


@HABITS.reserved
def the_expedition_waits_for_burma(mind: Mind, zone: str, unit: Unit) -> bool:
    return CEF in unit.marks and not unit.lender


@HABITS.answer("move")
def march_to_burma_or_sinkiang(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """Asked once the ordinary moves of a phase are made."""
    war = mind.war
    if "china-at-war" not in war.game.setup.expansions:
        return None
    if war.leader == KMT and not is_combat_move(war):
        force = [unit for unit in war.state.at(YUNNAN) if CEF in unit.marks and not unit.lender]
        return next(mind.go(YUNNAN, BURMA, force), None)
    if war.leader == "ussr" and is_combat_move(war) and is_warlord(war, war.owner(SINKIANG)):
        return _intervene(mind)
    return None


def _intervene(mind: Mind) -> AnyAnswer | None:
    kinds, free = mind.atlas.kinds, mind.free_units("ussr")
    ready = {zone: free.get(zone, []) for zone in mind.war.map.by_land[SINKIANG]}
    troops = [*attackers_in(mind.war, SINKIANG), *(u for units in ready.values() for u in units)]
    if sum(kinds[unit.kind].attack for unit in troops) < mind.outlook().opposition(SINKIANG):
        return None
    return next((go for zone in ready for go in mind.go(zone, SINKIANG, ready[zone])), None)
