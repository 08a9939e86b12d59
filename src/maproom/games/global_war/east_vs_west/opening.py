"""A continuation opens."""

from maproom.games.global_war.east_vs_west import truces
from maproom.games.global_war.east_vs_west.europe import italy
from maproom.games.global_war.east_vs_west.europe.garrisons import post_garrisons
from maproom.games.global_war.east_vs_west.europe.germany import germany_may_fall
from maproom.games.global_war.east_vs_west.far_east import japan, korea
from maproom.games.global_war.east_vs_west.far_east.civil_war import is_renewed, renew_civil_war
from maproom.games.global_war.east_vs_west.sequel import (
    AXIS_SPLIT,
    FIGHT_ON,
    OPENED,
    PLUTO,
    UNTHINKABLE,
    Sequel,
    announce,
    is_open,
)
from maproom.games.global_war.east_vs_west.settlements import change_side, send_guests_home
from maproom.games.global_war.east_vs_west.terms import in_play, start_of
from maproom.games.global_war.economy.income import mobilize
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.conquest import adopt_facilities
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.statecraft.treaties import JAPANESE_SOVIET, NAZI_SOVIET, stands
from maproom.games.global_war.war import War

RULES = Hooks()

WEST = ("usa", "britain", "france", "italy")


@RULES.game_begins
def a_direct_start_opens_at_once(war: War) -> None:
    start = start_of(war)
    war.state.happened.update(dict.fromkeys(start.history, war.state.date - 2))
    if start.opens:
        open_continuations(war, start.opens)


def open_continuations(war: War, names: tuple[str, ...], since: int = 0) -> None:
    """`since` is the date of their first round, if that is not the present one."""
    sequel = war.state.edit(Sequel)
    sequel.open, sequel.since = names, since or war.state.date
    for each in in_play(war):
        war.log(f"{each.title}. {each.about}", each.rule, kind="news")
    if not is_open(war, FIGHT_ON):
        _clear_the_table(war)
    if is_open(war, UNTHINKABLE):
        italy.join_the_allies(war)
    germany_may_fall(war)
    if is_open(war, PLUTO, UNTHINKABLE):
        _east_meets_west(war)
    if is_open(war, AXIS_SPLIT):
        _split_the_axis(war)
    truces.cease_fire(war)
    if is_open(war, PLUTO):
        _occupiers_settle_in(war)
    elif "japan" in war.relations.gone and not is_renewed(war):
        japan.settle_an_earlier_surrender(war)
    announce(war, OPENED)


def _clear_the_table(war: War) -> None:
    for nation in war.powers:
        mobilize(war, nation, "A new war")
    if "vichy" in war.relations.patrons and "france" in war.powers:
        align(war, "vichy", "france", "EVW-1.2.5")
        war.state.titles.pop("france", None)
    for pact in NAZI_SOVIET, JAPANESE_SOVIET:
        if pact == JAPANESE_SOVIET and stands(war, pact):
            text = "The Japanese-Soviet pact lapses: either may declare war at no cost."
            war.log(text, "EVW-4.1.2", kind="news")
        war.first_time(f"signed:{pact}")
        war.set_politics(treaties=tuple(t for t in war.state.politics.treaties if t != pact))


def _east_meets_west(war: War) -> None:
    order = in_play(war)[0].order
    war.state.order = tuple((nation,) for nation in order)
    if "ussr" in war.powers:
        for nation in (each for each in WEST if each in war.powers):
            begin_war(war, nation, "ussr")


def _split_the_axis(war: War) -> None:
    if "japan" not in war.powers:
        return
    change_side(war, "japan", "japan")
    send_guests_home(war, war.state.zones_of("germany", "italy", "japan"), "EVW-7.1.1")
    for nation in ("germany", "italy"):
        if nation in war.powers:
            begin_war(war, nation, "japan")
            war.log(f"{war.name(nation)} is at war with Japan.", "EVW-7.1.1", kind="news")


def _occupiers_settle_in(war: War) -> None:
    """Pluto's factories count as their holders' own."""
    for zone in war.state.facilities:
        adopt_facilities(war, zone, war.owner(zone))
    korea.divide(war)
    post_garrisons(war)
    renew_civil_war(war)
