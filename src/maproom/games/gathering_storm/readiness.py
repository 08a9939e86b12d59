"""Whether the Allies can go to war over a crisis."""

from maproom.games.gathering_storm.aggressions import resistance
from maproom.games.gathering_storm.balance import net_advantage
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.state import Crisis, Term, Terms, nonzero, total
from maproom.games.gathering_storm.support import secret_support, support

RULE = "GS-readiness"


def readiness(play: Europe, crisis: Crisis, ally: str) -> Terms:
    """An Ally's readiness as everyone can see it so far."""
    aggressor = play.values.aggressions[crisis.aggression].by
    backing = play.values.crises.russian_help * crisis.russia_joins
    return nonzero(
        [
            Term("support", support(play, ally, against=aggressor), "GS-10.71B-3"),
            Term("aggression index", play.index, "GS-index"),
            *resistance(play, crisis.aggression),
            Term("balance of power", -net_advantage(play), "GS-balance"),
            Term("Russia's backing", backing, RULE),
            Term("resistance tile", crisis.tile, "GS-resistance"),
        ]
    )


def best_readiness(play: Europe, crisis: Crisis, with_secrets: bool = False) -> int:
    return max(
        total(readiness(play, crisis, ally)) + with_secrets * secret_support(play, ally)
        for ally in play.members("allies")
    )


def ready_allies(play: Europe, crisis: Crisis) -> list[str]:
    needed, allies = play.values.crises.ultimatum_needs, play.members("allies")
    return [ally for ally in allies if total(readiness(play, crisis, ally)) >= needed]


def russia_may_join(play: Europe, target: str) -> bool:
    return (
        play.values.aggressions[target].russia_may_join
        and play.state.pact != "holds"
        and play.cohesion >= play.values.crises.russian_help_cohesion
    )


def outlook(play: Europe, ready: int) -> str:
    """What a readiness means before the resistance tile is drawn."""
    tiles, needed = play.values.tiles.values, play.values.crises.ultimatum_needs
    if ready + max(tiles) < needed:
        verdict = "no tile is enough"
    elif ready + min(tiles) >= needed:
        verdict = "any tile is enough"
    else:
        verdict = f"a tile of {needed - ready} is enough"
    return f"Allied readiness is {ready} of the {needed} needed for an ultimatum: {verdict}"
