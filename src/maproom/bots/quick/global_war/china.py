"""China's warlords and truce, and the short game's way of scoring."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Decision, Pick
from maproom.games.global_war.china.factions import CCP, JAPAN, KMT, RIVALS
from maproom.games.global_war.china.truce import TRUCE
from maproom.games.global_war.china_1936.short_game import ShortGame
from maproom.games.global_war.politics.scoring import scores
from maproom.games.global_war.state import COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from maproom.games.global_war.war import War

HABITS = Habits()

POINT = 4.0
"""What a point of the short game is worth, in IPP."""


def _is_short_game(war: War) -> bool:
    return war.game.scenario.id == "china-1936"


def _rounds_left(war: War) -> int:
    return war.table("short_game", ShortGame).last_date - war.state.date


@HABITS.answer("influence")
@HABITS.order("influence", PLACEMENT, last=True)
def court_the_richest(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """Japan seldom does: it would rather own the land than control it."""
    assert isinstance(decision.form, Choose)
    war = mind.war
    if war.leader == JAPAN and (mind.intends(KMT, 2) or mind.whim("dadao") < 0.5):
        return None

    def appeal(bid: str) -> tuple[int, int]:
        warlord, paid = bid.split(":")
        return sum(map(war.value, war.state.zones_of(warlord))), int(paid)

    return Pick(max((option.id for option in decision.form.options), key=appeal))


def _needs_a_truce(mind: Mind) -> bool:
    """Each wants one while Japan is the greater danger."""
    war = mind.war
    return not _is_short_game(war) or _rounds_left(war) > 2


@HABITS.order("offer-truce", PRODUCTION)
def offer_a_truce(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return Pick("offer") if _needs_a_truce(mind) else None


@HABITS.offer(TRUCE)
def accept_a_truce(mind: Mind, decision: Decision) -> bool:
    return _needs_a_truce(mind)


@HABITS.order("break-truce", COMBAT_MOVEMENT)
def turn_on_the_rival(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """Once Japan is beaten, or when the rival is about to win the short game."""
    war, nation = mind.war, mind.nation
    if _is_short_game(war):
        points, side = scores(war), war.relations.side
        rival = points[side(RIVALS[nation])]
        due = _rounds_left(war) <= 2 and rival == max(points.values())
    else:
        due = JAPAN in war.relations.gone
    return Pick("break") if due and not _is_overrun(mind, nation) else None


def _is_overrun(mind: Mind, nation: str) -> bool:
    """Whether it would lose the fight for a zone that it shares with its rival."""
    kinds = mind.atlas.kinds
    for units in mind.war.state.units.values():
        own = [kinds[u.kind].attack for u in units if u.nation == nation]
        if own and sum(kinds[u.kind].defence for u in units if u.nation == RIVALS[nation]) > sum(
            own
        ):
            return True
    return False


@HABITS.zone_worth
def provinces_are_points(mind: Mind, nation: str) -> Iterator[tuple[str, float]]:
    war = mind.war
    if _is_short_game(war):
        worth = POINT * (2 if nation == CCP else 1) * (3 if _rounds_left(war) <= 1 else 1)
        yield from ((zone, worth * war.value(zone)) for zone in war.map.group("china"))
