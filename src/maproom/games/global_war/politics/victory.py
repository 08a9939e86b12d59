"""Victory cities, and the roll that ends the game."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from maproom.engine.state import Record
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.hooks import Hooks, Objective
from maproom.games.global_war.politics.scoring import declare_result, sole_leader
from maproom.games.global_war.war import War


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    first_roll: int
    ends_at: Annotated[tuple[int, ...], Meta(min_length=1)]
    last_date: int


class Overtime(Record, tag="gw.overtime"):
    """The end roll has succeeded with the lead tied."""

    begun: bool = False
    retried: int = 0
    """The date on which a sole leader last rolled again."""


RULES = Hooks()
ending_of = RULES.table("ending", Ending)


def is_scoring(war: War, nation: str) -> bool:
    return war.relations.fights_a_major(nation)


@RULES.objectives
def victory_cities(war: War, nation: str) -> Iterable[Objective]:
    scoring = is_scoring(war, nation)
    for zone in war.state.zones_of(nation):
        if war.data.zones[zone].victory and f"ruined:{zone}" not in war.state.happened:
            text = f"Hold {war.place(zone)}" + ("" if scoring else " (once at war with a major)")
            yield Objective(text, 1, scoring, "GW-victory", zone)


@RULES.goal
def how_to_win(war: War) -> str:
    first = date_name(ending_of(war).first_roll)
    return (
        "The side with most points wins: one for each victory city, and more for objectives. "
        f"Only nations at war with a major score. From {first}, any round may be the last."
    )


@RULES.round_ends
def roll_for_the_end(war: War) -> None:
    ending = ending_of(war)
    if war.state.date >= ending.last_date:
        declare_result(war, "Time has run out.", "GW-last-round")
    elif war.state.date >= ending.first_roll and _end_roll(war, ending):
        if sole_leader(war):
            declare_result(war, "The war is over.", "GW-end")
        else:
            war.state.edit(Overtime).begun = True
            war.log("The lead is tied, so the war goes on.", "GW-end", kind="news")


@RULES.turn_ends
def leader_rolls_again(war: War) -> None:
    overtime = war.state.read(Overtime)
    if overtime.begun and overtime.retried < war.state.date and sole_leader(war):
        war.state.edit(Overtime).retried = war.state.date
        if _end_roll(war, ending_of(war)):
            declare_result(war, "The war is over.", "GW-end")


def _end_roll(war: War, ending: Ending) -> bool:
    fallen = sum(
        zone.capital and _is_enemy_held(war, zone.owner, war.owner(zone_id))
        for zone_id, zone in war.data.zones.items()
    )
    ends_at = ending.ends_at[min(war.state.date - ending.first_roll, len(ending.ends_at) - 1)]
    roll = war.roll(12, at=ends_at + fallen, label="End of the war")
    text = f"The war ends on {ends_at + fallen} or less, and the die shows {roll.total}."
    war.log(text, "GW-end", kind="dice", rolls=(roll,))
    return bool(roll.hits)


def _is_enemy_held(war: War, original: str, holder: str) -> bool:
    return war.relations.side(holder) != war.relations.side(original)
