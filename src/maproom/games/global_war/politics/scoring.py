"""Adding up victory points."""

from maproom.games.global_war.hooks import Objective
from maproom.games.global_war.war import War


def objectives(war: War, nation: str) -> list[Objective]:
    return war.hooks.objectives.gather(war, nation)


def sides(war: War) -> dict[str, str]:
    """Each side's name. A nation that has struck out alone is a side under its own id."""
    alone = {n: war.name(n) for n, side in war.state.politics.sides if n == side}
    return war.game.scenario.sides | alone


def scores(war: War) -> dict[str, int]:
    totals = dict.fromkeys(sides(war), 0)
    for nation in war.powers:
        points = sum(each.points for each in objectives(war, nation) if each.met)
        side = war.relations.side(nation)
        if side in totals:
            totals[side] += points
    return totals


def sole_leader(war: War) -> str | None:
    totals = scores(war)
    leaders = [side for side, points in totals.items() if points == max(totals.values())]
    return leaders[0] if len(leaders) == 1 else None


def declare_result(war: War, why: str, rule: str) -> None:
    """End the game in favour of the side that leads alone, or as a draw."""
    winner, names = sole_leader(war), sides(war)
    tally = ", ".join(f"{names[side]} {points}" for side, points in scores(war).items())
    war.finish(winner, f"{why} Final points: {tally}.", rule)
