"""The truce between the KMT and the CCP."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option, warn
from maproom.engine.prompts import Prompt
from maproom.engine.state import Offer, Step
from maproom.games.global_war.china.factions import CCP, KMT, RIVALS, is_faction
from maproom.games.global_war.china.invasion import INVADED
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.sequence import EndPhase
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK

RULES = Hooks()

TRUCE = "chinese-truce"
RULE = "GW-china-truce"
PAIR = (CCP, KMT)
TERMS = "You stop fighting each other, may enter each other's zones, and defend together."


def is_at_truce(war: War) -> bool:
    return TRUCE in war.state.politics.treaties


@RULES.game_begins
def truce_from_the_start(war: War) -> None:
    if is_at_truce(war):
        war.first_time(INVADED)
        _begin(war)


def _begin(war: War) -> None:
    politics = war.state.politics
    war.first_time(TRUCE)
    war.set_politics(
        truces=(*politics.truces, PAIR),
        pacts=(*politics.pacts, PAIR),
        treaties=tuple(dict.fromkeys((*politics.treaties, TRUCE))),
    )


def end_truce(war: War, why: str) -> None:
    politics = war.state.politics
    war.set_politics(
        truces=tuple(pair for pair in politics.truces if pair != PAIR),
        pacts=tuple(pair for pair in politics.pacts if pair != PAIR),
        treaties=tuple(treaty for treaty in politics.treaties if treaty != TRUCE),
    )
    war.log(f"{why}: the Chinese civil war is on again.", RULE, kind="news")


def _may_agree(war: War) -> bool:
    happened = war.state.happened
    if INVADED not in happened or TRUCE in happened or war.state.date > happened[INVADED] + 1:
        return False
    free = all(is_faction(war, each) and each not in war.relations.gone for each in PAIR)
    return free and war.relations.fight_the_same_major(KMT, CCP)


@RULES.anytime
def offer_a_truce(war: War, nation: str) -> Iterable[Prompt]:
    if nation not in RIVALS or not _may_agree(war):
        return
    asked = war.state.happened.get(f"{TRUCE}:offered:{nation}") == war.state.date
    if not asked and all(offer.topic != TRUCE for offer in war.state.offers):
        hint = f"{TERMS} It can be agreed until the end of the round after the invasion."
        title = f"Offer the {war.name(RIVALS[nation])} a truce"
        ask = war.ask(nation, "offer-truce", title, RULE, hint)
        yield ask.choose([Option("offer", "Make the offer")], partial(_offer, war, nation))


def _offer(war: War, nation: str, _: str) -> None:
    war.state.happened[f"{TRUCE}:offered:{nation}"] = war.state.date
    text = f"The {war.name(nation)} offers a truce against the invader. {TERMS}"
    war.offer(Offer(war.seat(nation), war.seat(RIVALS[nation]), TRUCE, text, RULE, AgreeTruce()))


class AgreeTruce(Step, tag="gw.china-truce"):
    def run(self, war: War) -> None:
        if _may_agree(war) and war.state.battle is None:
            _begin(war)
            war.log("The KMT and the CCP agree a truce.", RULE, kind="news")
        elif _may_agree(war):
            war.state.steps.insert(_end_of_phase(war), AgreeTruce())
        else:
            war.log("It is too late for a truce.", RULE)


def _end_of_phase(war: War) -> int:
    """A truce accepted in the middle of a battle waits until the fighting is over."""
    return max(place for place, step in enumerate(war.state.steps) if isinstance(step, EndPhase))


@RULES.round_ends
def late_offers_lapse(war: War) -> None:
    if war.state.date > war.state.happened.get(INVADED, war.state.date):
        war.state.offers[:] = [offer for offer in war.state.offers if offer.topic != TRUCE]


@RULES.orders
def break_the_truce(war: War, nation: str) -> Iterable[Prompt]:
    if nation in RIVALS and war.state.phase == COMBAT_MOVEMENT and is_at_truce(war):
        hint = "You may then attack at once. Your units that stand in a shared zone will fight."
        warning = warn("Breaking an agreement", "A truce is never agreed twice. Break it?")
        ask = war.ask(nation, "break-truce", "Break the truce", RULE, hint)
        yield ask.choose(
            [Option("break", "Break it", confirm=warning)],
            lambda _: end_truce(war, f"The {war.name(nation)} breaks the truce"),
        )


@RULES.at_start_of(COMBAT)
def mixed_zones_fight(war: War) -> None:
    nation = war.leader
    if nation not in RIVALS or not war.relations.at_war(KMT, CCP):
        return
    for zone, unit in war.state.units_of(nation):
        mixed = war.owner(zone) == RIVALS[nation] or any(
            other.nation == RIVALS[nation] for other in war.state.at(zone)
        )
        if mixed and zone not in war.map.seas:
            war.state.note(zone, [unit], ATTACK)
