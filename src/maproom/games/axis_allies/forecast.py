"""The odds of each battle that is planned or under way, if it is fought to the end."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from maproom.engine.scene import Forecast
from maproom.engine.state import clone
from maproom.games.axis_allies.combat import stating
from maproom.games.axis_allies.combat.casualties import TakeHits
from maproom.games.axis_allies.combat.phase import all_attackers, pending_battles
from maproom.games.axis_allies.combat.scrambling import could_scramble
from maproom.games.axis_allies.state import COMBAT_MOVE
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies import statement
from maproom.odds.axis_allies.script import battle_of
from maproom.odds.options import FULL, Effort, Tactics
from maproom.odds.results import Odds
from maproom.odds.solver import solve
from maproom.systems.zone_war.units import Unit

Side = tuple[statement.Unit, ...]


def odds_of(
    war: War,
    zone: str,
    attackers: list[Unit],
    defenders: list[Unit],
    shells: Iterable[int] = (),
    effort: Effort = FULL,
) -> Odds:
    """For any units, wherever they now stand, against the guns that are in the zone."""
    opening = stating.opening_of(war, zone, attackers, shells)
    if (battle := war.state.battle) and battle.zone == zone and battle.flak_over:
        opening = opening._replace(flak=())
    ours = stating.line_up(war, attackers, attacking=True).stated
    theirs = stating.line_up(war, defenders, attacking=False).stated
    return _solved(tuple(ours), tuple(theirs), opening, war.rules.low_luck, effort)


@lru_cache(maxsize=512)
def _solved(
    ours: Side, theirs: Side, opening: statement.Opening, low_luck: bool, effort: Effort
) -> Odds:
    return solve(
        battle_of(ours, theirs, tactics=Tactics(low_luck=low_luck), opening=opening), effort
    )


def forecasts(war: War) -> list[Forecast]:
    war = _after_hits_owed(war)
    found, pending = [], pending_battles(war)
    for zone in pending:
        attackers, notes = all_attackers(war, zone), []
        if war.is_sea(zone) and war.state.phase == COMBAT_MOVE:
            attackers = [unit for unit in war.own(zone) if not unit.aboard]
            if planes := could_scramble(war, zone):
                notes.append(f"The defender could add {planes} by scrambling.")
        if not (defenders := stating.defenders_in(war, zone, war.active)):
            continue
        shells = list(war.battle.shells) if war.state.battle and war.battle.zone == zone else []
        for sea, troops in ({} if war.is_sea(zone) else stating.landing_in(war, zone)).items():
            if sea in pending:
                notes.append(f"If {war.place(sea)} is cleared first, and no transport is lost.")
            ships, most = stating.gunships(war, sea, len(troops))
            shells += [war.kind(ship).bombard for ship in ships[:most]]
        odds = odds_of(war, zone, attackers, defenders, shells)
        forecast = _forecast(war, zone, attackers, odds)
        found.append(replace(forecast, notes=(*notes, *forecast.notes)))
    return found


def _after_hits_owed(war: War) -> War:
    """The position once the hits already scored are taken in the usual way."""
    if not isinstance(next(reversed(war.state.steps), None), TakeHits):
        return war
    later = war.game.survey(clone(war.state))
    while isinstance(later.state.steps[-1], TakeHits):
        later.state.steps.pop().run(later)
    return later


def _forecast(war: War, zone: str, attackers: list[Unit], odds: Odds) -> Forecast:
    """Troops attack in order to capture, so clearing the zone without them is no win."""
    troops = any(war.domain(unit) == "land" for unit in attackers)
    wins = odds.captures if troops else odds.attacker_wins
    notes = [f"Expected losses: {odds.attacker.cost:.0f} IPC, against {odds.defender.cost:.0f}."]
    if not troops and not war.is_sea(zone):
        notes.insert(0, "Aircraft alone cannot capture the zone.")
    if (cleared := odds.attacker_wins - wins) >= 0.005:
        notes.append(f"Only aircraft are left, and cannot capture: {cleared:.0%}.")
    return Forecast(zone, wins, odds.defender_wins, odds.draw + cleared, odds.method, tuple(notes))
