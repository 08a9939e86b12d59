"""Support: how far a nation is behind its government. It is rebuilt from zero each turn."""

from collections.abc import Iterator

from maproom.games.gathering_storm.balance import garrison_margin
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.state import Term, Terms, nonzero, total

RULE = "GS-support"
GARRISON = "GS-garrison"


def rebuild_support(play: Europe, power: str) -> None:
    table, nation = play.values.support, play.powers[power]
    nation.support = nonzero(
        [
            Term("national mood", play.values.powers[power].support, RULE),
            Term("military factories", nation.military // table.factories_per_point, RULE),
            Term("foreign flags", len(play.state.flags[power]) * table.foreign_flag, RULE),
            Term("unpaid bills", -nation.unpaid, RULE),
            *nation.penalties,
            *_own_terms(play, power),
        ]
    )
    nation.penalties, nation.unpaid = (), 0


def _own_terms(play: Europe, power: str) -> Iterator[Term]:
    state, table, aggressions = play.state, play.values.support, play.values.aggressions
    won = sum([aggressions[target].by == power for target in state.taken])
    if power == "germany":
        yield Term("successful aggressions", won // table.aggressions_per_point, RULE)
    elif power == "italy":
        yield Term("conquests", won * table.conquest, RULE)
    elif power == "russia":
        yield _garrison_term(play)
        if state.pact == "broken":
            yield Term("the broken Pact", table.pact_broken, "GS-pact")
    else:
        yield from _allied_terms(play, power)


def _allied_terms(play: Europe, power: str) -> Iterator[Term]:
    state, table, aggressions = play.state, play.values.support, play.values.aggressions
    shipyards = sum([play.powers[axis].swaps for axis in play.members("axis")])
    yield Term("new Axis shipyards", shipyards * table.axis_shipyard, RULE)
    if power == "britain" and any(not aggressions[target].opening for target in state.attacked):
        yield Term("a second Axis aggression", table.second_aggression, "GS-10.71B-1")
    if power == "france" and "czechoslovakia" in state.taken:
        yield Term("the fall of Czechoslovakia", table.czechoslovakia_falls, RULE)
    for target, turn in state.attacked.items():
        if 0 < state.round - turn <= table.rise_lasts:
            cause = aggressions[target]
            yield Term(f"outrage over {cause.name}", cause.rise, "GS-10.71B-2", cause.by)


def _garrison_term(play: Europe) -> Term:
    table = play.values.garrison
    margin = max(table.least_support, min(table.most_support, garrison_margin(play)))
    return Term("the garrison", margin, GARRISON)


def recheck_garrison(play: Europe) -> None:
    russia = play.powers["russia"]
    others = [term for term in russia.support if term.rule != GARRISON]
    russia.support = nonzero([*others, _garrison_term(play)])


def support_terms(play: Europe, power: str, against: str | None = None) -> Terms:
    """A power's shown support. `against` leaves out rises that another aggressor caused."""
    terms = play.powers[power].support
    return terms if against is None else tuple(t for t in terms if t.cause in ("", against))


def support(play: Europe, power: str, against: str | None = None) -> int:
    return total(support_terms(play, power, against))


def secret_support(play: Europe, power: str) -> int:
    """What the face-down cards will add, so far as they are known."""
    events = [play.happening(power, card) for card in play.powers[power].hand if card]
    return sum([event.amount for event in events if event.kind == "support"])


def show_support(play: Europe, power: str) -> None:
    for event in play.show(power, "support"):
        support_event(play, power, event.title, event.amount, "GS-support-events")


def support_event(play: Europe, power: str, title: str, amount: int, rule: str) -> None:
    """It lasts this turn, and moves tile points as far as it moves support."""
    play.powers[power].support += (Term(f"“{title}”", amount, rule),)
    play.pay(power, -amount)
    text = f"“{title}”: {play.adjective(power)} support and tile points {amount:+}."
    play.log(text, rule, nation=power)
