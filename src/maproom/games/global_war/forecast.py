"""The odds of each battle that is planned or under way, if it is fought to the end."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from maproom.engine.scene import Forecast
from maproom.games.global_war.combat.casualties import TakeHits
from maproom.games.global_war.combat.fire import Fire, Volley
from maproom.games.global_war.combat.phase import pending_battles
from maproom.games.global_war.combat.stating import draw_up, landing_seas
from maproom.games.global_war.war import War
from maproom.odds.global_war.script import battle_of
from maproom.odds.global_war.statement import Aim, Combatant, Side, Statement, after_hit, engaged
from maproom.odds.solver import solve

IF_THEY_LAND = "If the sea is cleared first, and no transport is lost."


def forecasts(war: War) -> list[Forecast]:
    found, pending = [], pending_battles(war)
    for zone in pending:
        array = draw_up(war, zone)
        stated, exchange, first_strike = array.statement, 1, True
        if not stated.defender.units:
            continue
        if war.state.battle and war.state.battle.zone == zone and war.state.battle.fought:
            stated, exchange, first_strike = *_still_to_fight(war, stated), False
        if stated.limit and exchange > stated.limit:
            continue
        forecast = _forecast(zone, stated, exchange, first_strike)
        if set(landing_seas(array.attackers)).intersection(pending):
            forecast = replace(forecast, notes=(IF_THEY_LAND, *forecast.notes))
        notes = war.hooks.forecast_notes.gather(war, zone)
        found.append(replace(forecast, notes=(*notes, *forecast.notes)))
    return found


def _still_to_fight(war: War, stated: Statement) -> tuple[Statement, int]:
    """The battle once the hits already scored are taken, and the exchange that is rolled next."""
    steps, exchange = war.state.steps, war.battle.exchange
    coming = exchange + (not any(isinstance(step, Volley | Fire) for step in steps))
    sides = []
    for attacking, side in (True, stated.attacker), (False, stated.defender):
        owed = [s for s in steps if isinstance(s, TakeHits) and s.attacking == attacking]
        units = _after(side.units, [aim for step in owed for aim in step.hits], exchange)
        if coming > 1:
            units = [replace(units[place], joins=False) for place in engaged(units, coming)]
        sides.append(Side(tuple(units)))
    return Statement(sides[0], sides[1], stated.limit), coming


def _after(units: Sequence[Combatant], hits: list[Aim], exchange: int) -> list[Combatant]:
    left = list(units)
    for aim in hits:
        ordinary = [Aim(hunts=aim.hunts)] if aim.picked else []
        outcomes = (after_hit(left, each, exchange) for each in (aim, *ordinary))
        left = next((after for after in outcomes if after is not None), left)
    return left


@lru_cache(maxsize=256)
def _forecast(zone: str, stated: Statement, exchange: int, first_strike: bool) -> Forecast:
    """Troops attack in order to capture, so clearing the zone without them is no win."""
    odds = solve(battle_of(stated, exchange=exchange, first_strike=first_strike))
    troops = any("land" in unit.tags for unit in stated.attacker.units)
    wins = odds.captures if troops else odds.attacker_wins
    notes = [f"Expected losses: {odds.attacker.cost:.0f} IPP, against {odds.defender.cost:.0f}."]
    if not troops and any("land" in unit.tags for unit in stated.defender.units):
        notes.insert(0, "Aircraft alone cannot capture the zone.")
    if (cleared := odds.attacker_wins - wins) >= 0.005:
        notes.append(f"Only aircraft are left, and cannot capture: {cleared:.0%}.")
    if stated.limit and (unfinished := odds.draw - odds.both_destroyed) >= 0.005:
        notes.append(f"Both sides stand when the last exchange is over: {unfinished:.0%}.")
    return Forecast(zone, wins, odds.defender_wins, odds.draw + cleared, odds.method, tuple(notes))
