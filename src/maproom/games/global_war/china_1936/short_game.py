"""What the short game sells, and how it is won."""

from collections.abc import Iterable

from maproom.engine.decisions import Caution
from maproom.engine.wording import listed
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.china.factions import CCP, JAPAN, KMT
from maproom.games.global_war.combat.stating import attackers_in
from maproom.games.global_war.hooks import Hooks, Objective
from maproom.games.global_war.politics.scoring import scores
from maproom.games.global_war.tables import Price, Row
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.units import Unit


class ShortGame(Row, frozen=True):
    last_date: Price
    on_sale: dict[str, tuple[str, ...]]


RULES = Hooks()
short_game = RULES.table("short_game", ShortGame)

RULE = "GW-china-1936"
WEAKEST_FIRST = (CCP, KMT, JAPAN)
AIRCRAFT_ALONE = Caution(
    "Aircraft that attack alone",
    "Only aircraft will attack there. It takes a land unit to win the zone.",
)


@RULES.on_sale
def short_shopping_list(war: War, nation: str, kind: str, usually: bool) -> bool:
    return usually and kind in short_game(war).on_sale.get(nation, ())


@RULES.objectives
def provinces(war: War, nation: str) -> Iterable[Objective]:
    holders = (nation, *war.relations.clients(nation))
    for zone in war.map.group("china"):
        if war.owner(zone) in holders and (value := war.value(zone)):
            points = 2 * value if nation == CCP else value
            yield Objective(f"Hold {war.place(zone)}", points, True, RULE, zone)


@RULES.goal
def how_to_win(war: War) -> str:
    last = short_game(war).last_date
    left = last - war.state.date
    when = f"{left} more rounds" if left > 1 else "one more round" if left else "the last round"
    return (
        "Each province of China scores its value, doubled for the CCP. "
        f"Most points after {date_name(last)} wins ({when})."
    )


@RULES.game_begins
def brief_the_players(war: War) -> None:
    war.log(how_to_win(war), RULE, kind="news")


@RULES.plans
def warn_of_aircraft_alone(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """A newcomer who sends a whole stack may not notice that only its aircraft can reach."""
    for zone, plan in plans.items():
        attackers = (*plan.units, *attackers_in(war, zone))
        if plan.entry.attack and all(war.realm(unit) == "air" for unit in attackers):
            plan.entry = plan.entry._replace(confirm=(AIRCRAFT_ALONE, *plan.entry.confirm))


@RULES.round_ends
def count_the_provinces(war: War) -> None:
    totals = scores(war)
    points = {nation: totals[war.relations.side(nation)] for nation in WEAKEST_FIRST}
    ranked = sorted(points, key=lambda nation: -points[nation])
    tally = listed(f"{war.name(nation)} {points[nation]}" for nation in ranked)
    first, second = ranked[:2]
    left = short_game(war).last_date - war.state.date
    if left > 0 and points[second]:
        coming = "The next round is the last." if left == 1 else f"{left} rounds remain."
        war.log(f"The score is {tally}. {coming}", RULE, kind="news")
        return
    tie = " A tie goes to the weaker side." if points[first] == points[second] else ""
    war.finish(war.relations.side(first), f"{war.name(first)} wins on points: {tally}.{tie}", RULE)
