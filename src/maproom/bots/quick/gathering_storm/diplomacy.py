"""Minor countries, spies and subversion."""

from collections.abc import Callable

from maproom.bots.quick.gathering_storm.mind import Mind
from maproom.engine.decisions import AnyAnswer, Pick
from maproom.games.gathering_storm import victory
from maproom.games.gathering_storm.placement_limits import placed

WORTH_A_COUNTER = 1.5
BLUFF_CHANCE = 0.3


def interest(mind: Mind, country: str) -> float:
    """What winning a shift in a country is worth."""
    europe, state = mind.europe, mind.europe.state
    if country not in europe.values.minors:
        return 0
    if country in state.civil_wars:
        return 2.2
    ours = europe.flags(country, mind.side)
    theirs, pact = len(state.flags[country]) - ours, europe.values.diplomacy.trade_pact_flags
    if theirs:
        worth = 1.7 if theirs == pact else 0.9
    else:
        worth = 2.2 if ours == pact - 1 else 1.4 if ours < pact else 0.4
    if ours >= europe.values.diplomacy.most_flags:
        return 0
    if mind.side == "russia":
        return worth + (europe.values.minors[country].borders_russia and not ours)
    threatened = any(
        aim.country == country and (not aim.after or any(each in state.taken for each in aim.after))
        for aim in europe.values.aggressions.values()
    )
    return worth + 1.2 * threatened


def _spare_tiles(mind: Mind) -> int:
    return mind.nation.tiles - (mind.power == "germany")


def _rivals_in(mind: Mind, country: str) -> int:
    europe = mind.europe
    counters = europe.state.placements
    return sum(e.target == country and europe.side[e.power] != mind.side for e in counters)


def choose_country(mind: Mind) -> Pick:
    europe, tiles = mind.europe, _spare_tiles(mind)
    if mind.power in mind.options:
        return Pick(mind.power)
    ours = {each.target for each in europe.state.placements if europe.side[each.power] == mind.side}
    can_pay = min(mind.nation.ready, default=tiles + 1) <= tiles
    free = mind.power == "germany" and not placed(europe, "anti-comintern", mind.power)
    bluffing = mind.side != "allies" and mind.rng.random() < BLUFF_CHANCE

    def worth(country: str) -> float:
        if not (can_pay or bluffing or (free and europe.values.minors[country].borders_russia)):
            return 0
        rivals = _rivals_in(mind, country)
        if country in ours and not (rivals and can_pay):
            return 0
        defended = rivals and europe.flags(country, mind.side) == 2
        outbid = 0.3 if min(max(mind.nation.ready, default=0), tiles) > 2 else 1.2
        return interest(mind, country) + (1.2 if defended else -outbid * rivals) + mind.rng.random()

    return mind.best(worth, WORTH_A_COUNTER / 2 if tiles > 8 else WORTH_A_COUNTER)


def choose_counter(mind: Mind) -> Pick:
    country, tiles = mind.decision.zone, _spare_tiles(mind)
    if mind.decision.rule.startswith("GS-16.16B") and (tiles < 1 or interest(mind, country) < 1.5):
        return mind.prefer("done")
    values = [option for option in mind.options if option.isdigit() and 0 < int(option) <= tiles]
    if _rivals_in(mind, country) or tiles > 8:
        values.reverse()
    # It never goes back, which could go on for ever: something on offer is always placed.
    return mind.prefer("anti-comintern", *values, "military", "0", *mind.options)


def choose_victim(mind: Mind) -> Pick:
    scores, side = victory.scores(mind.europe), mind.europe.side
    return mind.best(lambda power: scores[side[power]] + mind.rng.random() * 3)


def choose_covert_target(mind: Mind) -> Pick:
    placements = mind.europe.state.placements

    def worth(at: str) -> float:
        country = placements[int(at)].target
        contested = any(e.target == country and e.power == mind.power for e in placements)
        return interest(mind, country) + contested

    return mind.best(worth, 2)


def choose_ring_place(mind: Mind) -> Pick:
    return mind.best(lambda place: (interest(mind, place) or 1.5) + mind.rng.random() * 2)


def _any_option(mind: Mind) -> Pick:
    return Pick(mind.rng.choice(mind.options))


ANSWERS: dict[str, Callable[[Mind], AnyAnswer]] = {
    "court": choose_country,
    "counter": choose_counter,
    "party-purge": lambda mind: mind.prefer("pay" if mind.nation.tiles > 7 else "skip", "skip"),
    "subvert": choose_victim,
    "oppose": lambda mind: mind.prefer("oppose"),
    "place-ring": choose_ring_place,
    "wake-ring": _any_option,
    "codebreaking": _any_option,
    "counter-intelligence": lambda mind: mind.prefer("use"),
    "covert": choose_covert_target,
    "claim-flag": lambda mind: mind.best(lambda place: interest(mind, place)),
}
