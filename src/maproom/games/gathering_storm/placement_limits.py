"""Where a power may place its diplomatic, military and anti-Comintern counters."""

from maproom.games.gathering_storm.europe import FULL_COHESION, Europe
from maproom.games.gathering_storm.state import Placement
from maproom.games.gathering_storm.support import support


def watchers(play: Europe, target: str) -> list[str]:
    """The alliances whose spy rings were activated in a country this turn."""
    return [play.side[ring.owner] for ring in play.state.watched if ring.target == target]


def placed(play: Europe, kind: str, *powers: str) -> list[Placement]:
    return [each for each in play.state.placements if each.kind == kind and each.power in powers]


def is_purged(play: Europe, power: str) -> bool:
    if power != "russia":
        return False
    effect = play.values.purges[play.state.purge].diplomacy
    return effect == "barred" or (effect == "fee" and not play.state.purge_fee_paid)


def russia_reaches(play: Europe, target: str) -> bool:
    """Where everyone knows that Russia may go. A secret event can open another country."""
    state, reach = play.state, play.values.minors[target].russia
    return (
        reach == "always"
        or (reach == "full" and play.cohesion == FULL_COHESION)
        or "russia" in state.flags[target]
        or target in state.civil_wars
        or any(ring.owner == "russia" and ring.target == target for ring in state.rings)
        or play.powers["russia"].placements > 0
    )


def is_extra(play: Europe, power: str, target: str) -> bool:
    """Whether a diplomatic counter there leaves the power's allowance untouched."""
    state = play.state
    return (
        target == state.dispute
        or target in state.civil_wars
        or any(
            play.side[ring.owner] == play.side[power]
            and (ring.target, ring.active_in) == (target, state.round)
            for ring in state.rings
        )
    )


def allowance(play: Europe, power: str, first_round: bool) -> int:
    table = play.values.diplomacy
    holds_back = first_round and play.side[power] == "axis"
    counters = table.first_axis_counters if holds_back else table.counters
    used = sum([not each.extra for each in placed(play, "diplomatic", power)])
    return counters + play.powers[power].placements - used


def diplomatic_targets(play: Europe, power: str, targets: list[str], first: bool) -> list[str]:
    if is_purged(play, power):
        return []
    taken = {each.target for each in placed(play, "diplomatic", *play.partners(power))}
    spare = allowance(play, power, first) > 0
    named = [event.target for event in play.held(power, "influence")]
    return [
        target
        for target in targets
        if target not in taken
        and (spare or is_extra(play, power, target))
        and (power != "russia" or target in named or russia_reaches(play, target))
    ]


def military_targets(play: Europe, power: str, targets: list[str]) -> list[str]:
    most = play.values.powers[power].military_counters
    if power != "italy":
        most = min(most, support(play, power))
    there = [each.target for each in placed(play, "military", power)]
    if len(there) >= most:
        return []
    minors = play.values.minors
    return [each for each in targets if power in minors[each].military and each not in there]


def anti_comintern_targets(play: Europe, power: str, targets: list[str]) -> list[str]:
    if power != "germany" or play.state.pact == "holds" or placed(play, "anti-comintern", power):
        return []
    return [target for target in targets if play.values.minors[target].borders_russia]


def must_take_sides(play: Europe, power: str) -> bool:
    """The senior partner answers for an alliance that has yet to place in this turn's dispute."""
    dispute, alliance = play.state.dispute, play.side[power]
    if power != play.senior(alliance) or (power == "russia" and not russia_reaches(play, dispute)):
        return False
    serves = dispute in play.values.diplomacy.anti_comintern_disputes
    return not any(
        each.target == dispute
        and play.side[each.power] == alliance
        and (each.kind == "diplomatic" or (serves and each.kind == "anti-comintern"))
        for each in play.state.placements
    )
