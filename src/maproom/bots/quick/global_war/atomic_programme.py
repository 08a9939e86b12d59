"""Working towards the bomb, under Going Nuclear's rules or East vs West's."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Pick
from maproom.games.global_war.east_vs_west.atomic import elements
from maproom.games.global_war.east_vs_west.atomic import values as sequel
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.going_nuclear.industry import ROLL
from maproom.games.global_war.going_nuclear.sorties import is_strategic
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import programme
from maproom.systems.going_nuclear.values import (
    BOMB,
    MINE,
    PLANT,
    REACTOR,
    RESEARCH,
    URANIUM,
)

HABITS = Habits()

WEALTH = 30
"""The income from which a programme begun from nothing is worth its price."""
BOMBERS = ("b-29", "heavy-strategic-bomber", "strategic-bomber")
MOST_IN_STOCK = 2


def plays_going_nuclear(war: War) -> bool:
    on = "going-nuclear" in war.game.setup.expansions
    return on and programme.is_open(GlobalTheatre(war))


def bombs_in_hand(war: War, nation: str) -> int:
    if plays_going_nuclear(war):
        return GlobalTheatre(war).bombs(nation).total()
    return sequel.bombs_of(war, nation)


def is_nearly_armed(war: War, nation: str) -> bool:
    """Whether its bombers should keep themselves for the bomb."""
    if plays_going_nuclear(war):
        theatre = GlobalTheatre(war)
        if programme.has_technology(theatre, nation) and programme.held(theatre, nation, REACTOR):
            return True
    return bombs_in_hand(war, nation) > 0


def _is_pressed(mind: Mind, nation: str) -> bool:
    outlook, capital = mind.outlook(nation), mind.war.state.capitals.get(nation, "")
    return outlook.threat(capital) > outlook.defence(capital)


def _a_bomber(war: War, nation: str, form: Counts) -> Iterator[Wish]:
    own = [unit for _, unit in war.state.units_of(nation) if is_strategic(war, unit)]
    offered = {item.id for item in form.items if item.most}
    if len(own) < max(1, min(MOST_IN_STOCK, bombs_in_hand(war, nation))):
        yield from [Wish(kind, 1, 2.2) for kind in BOMBERS if kind in offered][:1]


@HABITS.wishes
def going_nuclear(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """The plant and the reactor are begun once the research shows promise."""
    war = mind.war
    if not plays_going_nuclear(war) or war.relations.head(nation) != nation:
        return
    theatre = GlobalTheatre(war)
    kinds = {site.kind for site in theatre.sites() if theatre.holder(site.zone) == nation}
    kinds.update(war.state.tray.get(nation, ()))
    stage = programme.stage_of(theatre, nation)
    yield Wish(ROLL, 1, 2.5)
    yield Wish(BOMB, MOST_IN_STOCK, 2.5)
    if programme.has_technology(theatre, nation):
        yield from _a_bomber(war, nation, form)
    if _is_pressed(mind, nation) or not (
        MINE in kinds or programme.stock(theatre, nation, URANIUM)
    ):
        return
    if not stage and income_of(war, nation) >= WEALTH:
        yield Wish(RESEARCH, 1, 1.2)
    yield from (Wish(kind, 1, 1.8) for kind in (PLANT, REACTOR) if stage and kind not in kinds)


@HABITS.order("atomic-shipments", PRODUCTION)
def give_uranium_to_who_can_use_it(mind: Mind, decision: Decision) -> AnyAnswer | None:
    theatre, nation = GlobalTheatre(mind.war), mind.nation
    if programme.held(theatre, nation, RESEARCH) or programme.stage_of(theatre, nation):
        best = nation
    else:
        able = [n for n in theatre.partners(nation) if programme.held(theatre, n, RESEARCH)]
        best = next(iter(able), nation)
    assert isinstance(decision.form, Choose)
    return next((Pick(each.id) for each in decision.form.options if each.nation == best), None)


@HABITS.wishes
def east_vs_west(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    war = mind.war
    if not sequel.is_live(war) or nation not in war.relations.majors or _is_pressed(mind, nation):
        return
    missing, stocked = elements.lacking(war, nation), sequel.bombs_of(war, nation)
    if stocked or (not missing and war.relations.fights_a_major(nation)):
        yield from _a_bomber(war, nation, form)
    if sequel.URANIUM in missing or income_of(war, nation) < WEALTH:
        return
    yield from (Wish(kind, 1, 1.6) for kind in missing[:1])
    if not missing and stocked < MOST_IN_STOCK and war.relations.fights_a_major(nation):
        yield Wish(elements.BOMB, 1, 1.9)


@HABITS.place(RESEARCH, PLANT, REACTOR, sequel.RESEARCH, sequel.PLANT, sequel.REACTOR)
def a_safe_site(mind: Mind, nation: str, zones: list[str]) -> str:
    """At home, and by a factory, where new bombers appear."""
    war, outlook = mind.war, mind.outlook(nation)
    return max(
        zones,
        key=lambda zone: (
            not outlook.threat(zone),
            zone in war.map.home(nation),
            bool(war.working(zone, "factory")),
            outlook.worth(zone),
        ),
    )


@HABITS.place(*BOMBERS)
def beside_the_bombs(mind: Mind, nation: str, zones: list[str]) -> str | None:
    if not plays_going_nuclear(mind.war) or not is_nearly_armed(mind.war, nation):
        return None
    reactors = (site.zone for site in programme.held(GlobalTheatre(mind.war), nation, REACTOR))
    return next((zone for zone in reactors if zone in zones), None)
