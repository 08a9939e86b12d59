"""When to grab, when to stand firm, and when to let war come."""

from collections.abc import Callable

from maproom.bots.quick.gathering_storm.mind import Mind
from maproom.engine.decisions import AnyAnswer, Pick
from maproom.games.gathering_storm import victory
from maproom.games.gathering_storm.aggressions import resistance
from maproom.games.gathering_storm.readiness import best_readiness, russia_may_join
from maproom.games.gathering_storm.state import Crisis, total

SAFE_LEAD = 2


def crisis_of(mind: Mind) -> Crisis:
    assert mind.europe.state.crisis
    return mind.europe.state.crisis


def ultimatum_chance(mind: Mind, crisis: Crisis) -> float:
    values = mind.europe.values
    short = values.crises.ultimatum_above - best_readiness(mind.europe, crisis, with_secrets=True)
    tiles = (0,) if crisis.tile else values.tiles.values
    return sum(tile > short for tile in tiles) / len(tiles)


def _wants_war(mind: Mind) -> bool:
    """The Axis asks a good lead of an early war, and less of a later one."""
    overdue = mind.turn - mind.temper.patience
    return mind.lead() >= min(SAFE_LEAD + 1, 1 - overdue)


def choose_aggression(mind: Mind) -> Pick:
    europe = mind.europe
    eager = _wants_war(mind) and mind.power == "germany"

    def worth(target: str) -> float:
        aim = europe.values.aggressions[target]
        risk = ultimatum_chance(mind, Crisis(target))
        if not eager and risk > 0.2 + 0.6 * mind.temper.daring:
            return -1
        effort = total(resistance(europe, target)) / 10 if mind.power == "italy" else 0
        return aim.points * (1 - risk) + bool(aim.factory) + 1 - effort + mind.rng.random()

    return mind.best(worth, 0)


def choose_pact(mind: Mind) -> Pick:
    scores = victory.scores(mind.europe)
    feared = russia_may_join(mind.europe, crisis_of(mind).aggression)
    harmless = scores["russia"] + mind.europe.values.victory.pact < max(scores.values())
    return Pick("sign" if feared and harmless else "alone")


def choose_reaction(mind: Mind) -> Pick:
    chance = ultimatum_chance(mind, crisis_of(mind))
    return Pick("threaten" if chance > 0.3 or mind.rng.random() < 0.1 else "acquiesce")


def choose_nerve(mind: Mind) -> Pick:
    doomed = ultimatum_chance(mind, crisis_of(mind)) == 1 and not _wants_war(mind)
    return mind.prefer(
        "withdraw" if doomed and mind.rng.random() > mind.temper.daring else "continue"
    )


def choose_ultimatum(mind: Mind) -> Pick:
    # Backing down only feeds the Axis, so the Allies stand firm unless war is sure defeat.
    return mind.prefer("ultimatum" if mind.lead() > -8 else "back-down")


def choose_fate(mind: Mind) -> Pick:
    return mind.prefer("satellite" if mind.lead() < SAFE_LEAD else "conquest", "satellite")


def choose_declaration(mind: Mind) -> Pick:
    wants = _wants_war(mind) if mind.side == "axis" else mind.lead() >= SAFE_LEAD
    return Pick(mind.options[0] if wants else "peace")


ANSWERS: dict[str, Callable[[Mind], AnyAnswer]] = {
    "aggression": choose_aggression,
    "pact": choose_pact,
    "backing": lambda mind: Pick("join" if mind.lead() > -SAFE_LEAD else "aloof"),
    "reaction": choose_reaction,
    "nerve": choose_nerve,
    "ultimatum": choose_ultimatum,
    "last-chance": lambda mind: Pick("war" if _wants_war(mind) else "retreat"),
    "poland": choose_fate,
    "conquest": lambda mind: Pick(mind.options[0]),
    "declare": choose_declaration,
    "concede": lambda mind: mind.prefer("concede" if mind.lead() < 0 else "war", "war"),
}
