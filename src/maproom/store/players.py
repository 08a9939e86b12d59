"""Who holds each seat."""

from collections.abc import Mapping

from maproom.bots.roster import bots_for
from maproom.engine.errors import unknown
from maproom.engine.game import Scenario

HUMAN = "human"


def seat_players(scenario: Scenario, chosen: Mapping[str, str]) -> dict[str, str]:
    """A player for every seat, checked. A seat that is left out goes to a person."""
    players = dict.fromkeys((seat.id for seat in scenario.seats), HUMAN)
    allowed = HUMAN, *bots_for(scenario.id)
    for seat, player in chosen.items():
        if seat not in players:
            raise unknown(f"seat of {scenario.id} called", seat, players)
        if player not in allowed:
            raise unknown("player", player, allowed)
        players[seat] = player
    return players


def bot_seats(players: Mapping[str, str]) -> list[str]:
    return [seat for seat, player in players.items() if player != HUMAN]
