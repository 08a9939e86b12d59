"""Whether to go to war: a rough reckoning picks the wars that are worth a search."""

from collections.abc import Iterator
from math import tanh

from msgspec.structs import replace

from maproom.bots.quick.conquest.outlook import MEAN_DIVIDEND
from maproom.bots.quick.conquest.player import options_of
from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.engine.decisions import Action, Pick
from maproom.engine.dice import FixedDice
from maproom.engine.state import clone
from maproom.games.conquest import aggression, economy
from maproom.games.conquest.position import Position
from maproom.games.conquest.theatre import Theatre

WORTH_A_LOOK = 1.0
NEAR_VICTORY = 2
SURE_LEAD = 4
LONGEST_WAR = 4
CV = 0.06
"""What a CV on the map adds to a faction's prospects."""


def standing(appraisal: Appraisal, state: Position) -> float:
    """How good a position is for the appraising faction, by everyone's prospects."""
    play, faction = appraisal.play.game.survey(state), appraisal.faction
    prospects = {side: _prospects(appraisal, play, side) for side in state.factions}
    if state.result is None:
        best = max(prospects[rival] for rival in play.rivals(faction))
        ahead = tanh((prospects[faction] - best) / SURE_LEAD) / 2
    else:
        ahead = 1 if state.result.winner == faction else -1
    points = sum(appraisal.stakes[side] * prospects[side] for side in prospects)
    toll = 0 if state.result else _toll(appraisal, play)
    return points + appraisal.weights["winning"] * ahead - toll


def _prospects(appraisal: Appraisal, play: Theatre, side: str) -> float:
    ind, pop, res, now = economy.tracks(play, side)
    result = play.state.result
    # A lost game has no future. A won one is credited with it, so that no win is put off.
    lost = result is not None and result.winner != appraisal.faction
    at_war, years = play.belligerent(side), 0 if lost else appraisal.horizon
    # Given time, a faction at war wins back most of the RES that it lacks.
    limit = pop - max(0, pop - res) * at_war / (1 + years)
    level = min(ind, limit) if now else 0
    growth = level - now + min(max(0, limit - ind), 1.5 * years)
    yearly = MEAN_DIVIDEND / 2 * (not at_war) + appraisal.weights["production"] * level
    forces = CV * sum(block.cv for _, block in play.army(side)) * bool(years)
    return economy.score(play, side) + growth + yearly * years + forces


def _toll(appraisal: Appraisal, play: Theatre) -> float:
    """What its wars will cost it after the season that a search can see, most against the rich."""
    faction, records = appraisal.faction, play.state.factions
    against = sum(
        records[rival].ind for rival in play.rivals(faction) if play.at_war(faction, rival)
    )
    seasons_left = 0 if appraisal.play.state.phase == "Fall" else 0.5
    years = min(LONGEST_WAR, appraisal.years_left + seasons_left)
    return appraisal.weights["war_year"] * years * against / max(1, records[faction].ind)


def war_to_weigh(appraisal: Appraisal) -> list[Action]:
    """The most promising declaration, by Sneak Attack if it can be; or none, if none might pay."""
    play, faction = appraisal.play, appraisal.faction
    if play.turn.begun or play.turn.emergency or play.state.phase == "Winter":
        return []
    for prompt in list(aggression.declarations(play, faction))[-1:]:
        promise, rival = max((_promise(appraisal, o.id), o.id) for o in options_of(prompt.decision))
        if promise > WORTH_A_LOOK:
            return [Action(faction, prompt.decision.id, Pick(rival))]
    return []


def _promise(appraisal: Appraisal, rival: str) -> float:
    play = appraisal.play
    war = play.game.play(clone(replace(play.state, steps=[])), FixedDice())
    aggression.declare_war(war, appraisal.faction, rival)
    change = standing(appraisal, war.state) - standing(appraisal, play.state)
    spoils = sum(sorted(_spoils(appraisal, rival), reverse=True)[:3])
    goal = play.values.numbers.economic_victory - NEAR_VICTORY
    last_chance = play.state.phase == "Fall" and appraisal.scores[rival] > goal
    return change + spoils + appraisal.weights["winning"] * last_chance


def _spoils(appraisal: Appraisal, rival: str) -> Iterator[float]:
    """What each of a rival's areas near its own blocks is worth, by how weakly it is held."""
    play, power = appraisal.play, appraisal.play.flag(appraisal.faction)
    posts = {z for z, b in play.army(appraisal.faction) if b.power == power and play.is_ground(b)}
    shores = {sea for post in posts for sea in play.atlas.shores[post]} | posts
    for zone in play.atlas.land:
        theirs = play.holds(rival, zone) and not play.is_proxy(play.state.holder[zone])
        near = not shores.isdisjoint(play.atlas.borders[zone])
        if theirs and near and not appraisal.would_intrude(power, zone):
            yield appraisal.capture(power, zone) / (1 + 2 * len(play.here(zone)))
