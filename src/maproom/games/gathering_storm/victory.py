"""Victory points. All that they count is public."""

from collections.abc import Iterator

from maproom.games.gathering_storm.balance import advantage, arms, garrison_margin
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.income import trade_pacts
from maproom.games.gathering_storm.state import Term, Terms, total

RULE = "GS-victory"
TIES_FAVOUR = ("russia", "allies", "axis")


def score_terms(play: Europe, alliance: str) -> Terms:
    table, members, projects = play.values.victory, play.members(alliance), play.values.projects
    factories = sum([play.powers[power].military for power in members])
    results = sum(
        count * (table.atomic_weight if projects[name].category == "atomic" else 1)
        for name, count in play.state.alliances[alliance].results.items()
    )
    lines = {
        "Politics": sum(_politics(play, alliance)),
        "Forces": _forces(play, alliance),
        "Military factories": factories // table.factories_per_point[alliance],
        "Trade pacts": sum([len(trade_pacts(play, power)) for power in members]),
        "Research": results // table.results_per_point,
        "Head start": table.handicap[alliance],
    }
    return tuple(Term(label, value, RULE) for label, value in lines.items())


def _politics(play: Europe, alliance: str) -> Iterator[int]:
    state, table, aggressions = play.state, play.values.victory, play.values.aggressions
    if alliance == "axis":
        yield from (aggressions[target].points for target in state.taken)
    elif alliance == "allies":
        untaken = [aim for target, aim in aggressions.items() if target not in state.taken]
        yield from (aim.points for aim in untaken if aim.allied_points)
        yield min(state.retreats, table.retreats)
    else:
        yield play.cohesion
        yield table.pact * (state.pact == "holds")


def _forces(play: Europe, alliance: str) -> int:
    if alliance == "russia":
        most = play.values.victory.garrison_margin
        return max(-most, min(most, garrison_margin(play)))
    sign = 1 if alliance == "axis" else -1
    return sum([max(0, sign * advantage(play, arm)) for arm in arms(play)])


def scores(play: Europe) -> dict[str, int]:
    return {alliance: total(score_terms(play, alliance)) for alliance in play.values.alliances}


def contenders(play: Europe) -> list[str]:
    """With two players, Russia is run by the Allied player and cannot win."""
    two = play.game.setup.options.get("players") == "two"
    return [alliance for alliance in TIES_FAVOUR if not (two and alliance == "russia")]


def scores_in_words(play: Europe) -> str:
    points = [f"{play.name(s)} {n}" for s, n in scores(play).items() if s in contenders(play)]
    return f"Victory points now: {', '.join(points)}."
