"""The ways to win, but for the atomic one, which is a move."""

from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.conquest.economy import blockaded, captured_capitals, score, tracks
from maproom.games.conquest.theatre import Theatre

CAPITALS_TO_WIN = 2


def check_economic(play: Theatre) -> None:
    scores = {each: score(play, each, blockaded(play, each)) for each in play.state.factions}
    if max(scores.values()) >= play.values.numbers.economic_victory:
        _crown(play, scores, "an economic victory", "CNC-sequence-2")


def check_military(play: Theatre) -> None:
    for faction in play.state.factions:
        capitals = captured_capitals(play, faction)
        if len(capitals) >= CAPITALS_TO_WIN and play.state.result is None:
            held = listed(map(play.name, capitals))
            reason = f"{play.name(faction)} wins a military victory, holding {held}."
            play.finish(faction, reason, "CC-military-victory")


class Hegemony(Step, tag="cnc.hegemony"):
    def run(self, play: Theatre) -> None:
        scores = {faction: score(play, faction) for faction in play.state.factions}
        _crown(play, scores, "by hegemony", "CC-hegemony")


def _crown(play: Theatre, scores: dict[str, int], how: str, rule: str) -> None:
    """Ties go to production and then to IND, and are otherwise shared."""
    ranks = {
        faction: (total, tracks(play, faction).level, play.state.factions[faction].ind)
        for faction, total in scores.items()
    }
    leaders = [faction for faction, rank in ranks.items() if rank == max(ranks.values())]
    verb, winner = ("wins", leaders[0]) if len(leaders) == 1 else ("tie and win", None)
    names = listed(map(play.name, leaders))
    play.finish(winner, f"{names} {verb} {how}, with {max(scores.values())} VP.", rule)
