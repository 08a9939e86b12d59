"""The four elements, and buying them and the bombs."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.errors import Bar
from maproom.engine.wording import counted, listed
from maproom.games.global_war.east_vs_west.atomic.values import (
    ELEMENTS,
    PLANT,
    REACTOR,
    RESEARCH,
    URANIUM,
    Arsenals,
    add_bombs,
    bombs_of,
    is_early,
    is_live,
    values,
)
from maproom.games.global_war.economy.product import Product
from maproom.games.global_war.going_nuclear.industry import SHELF, only_one
from maproom.games.global_war.going_nuclear.theatre import installed
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import COMBAT, PLACEMENT, PRODUCTION, Facility
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import NO_LIMIT, Site

RULES = Hooks()

BOMB = "stocked-bomb"
EARLY_ORDER = (RESEARCH, PLANT, REACTOR)
Located = list[tuple[str, Facility]]


def held(war: War, nation: str, kind: str) -> Located:
    """What its force has held since the turn began. Captured research does not count."""
    force = war.relations.force(nation)
    return [
        (zone, each)
        for zone, each in installed(war, [kind])
        if war.owner(zone) in force and zone not in war.state.taken
        if kind != RESEARCH or each.builder in force
    ]


def must_be_whole(war: War, kind: str) -> bool:
    return kind == REACTOR or is_early(war)


def lacking(war: War, nation: str) -> list[str]:
    return [kind for kind in ELEMENTS if not held(war, nation, kind)]


def captured_research(war: War, nation: str) -> Located:
    force = war.relations.force(nation)
    found = installed(war, [RESEARCH])
    return [(z, each) for z, each in found if war.owner(z) in force and each.builder not in force]


def _has_lost_research(war: War, nation: str) -> bool:
    force = war.relations.force(nation)
    built = any(each.builder in force for _, each in installed(war, [RESEARCH]))
    return built or any(f"evw.research-taken:{member}" in war.state.happened for member in force)


def bomb_bar(war: War, nation: str) -> Bar | None:
    if missing := lacking(war, nation):
        return Bar(f"It lacks {listed(ELEMENTS[kind].lower() for kind in missing)}.", "EVW-9.1")
    for kind in ELEMENTS:
        if must_be_whole(war, kind) and all(each.damage for _, each in held(war, nation, kind)):
            rule = "EVW-9.1.2d" if kind == REACTOR else "EVW-9.1.8.4"
            return Bar(f"Its {war.data.facilities[kind].name} must first be repaired.", rule)
    since = war.state.read(Arsenals).complete_since.get(war.relations.head(nation), war.state.date)
    if is_early(war) and since >= war.state.date:
        return Bar("A whole turn must first pass with all four elements.", "EVW-9.1.8.5")
    return None


@RULES.at_start_of(PRODUCTION)
def count_the_turns(war: War) -> None:
    if is_early(war):
        since, leader = war.state.edit(Arsenals).complete_since, war.relations.head(war.leader)
        if lacking(war, leader):
            since.pop(leader, None)
        else:
            since.setdefault(leader, war.state.date)


@RULES.on_sale
def elements_for_sale(war: War, nation: str, kind: str, usually: bool) -> bool:
    if kind not in EARLY_ORDER:
        return usually
    if not is_live(war) or nation not in war.relations.majors:
        return False
    trays = (war.state.tray.get(member, {}) for member in war.relations.force(nation))
    ordered = [each for tray in trays for each in tray if each in EARLY_ORDER]
    if not is_early(war):
        return kind != RESEARCH or not (held(war, nation, kind) or kind in ordered)
    missing = lacking(war, nation)
    return URANIUM not in missing and not ordered and kind == next(iter(missing), REACTOR)


@RULES.cost
def research_is_cheaper_again(
    war: War, nation: str, kind: str, cost: tuple[int, ...]
) -> tuple[int, ...]:
    if kind != RESEARCH or not is_live(war):
        return cost
    again = captured_research(war, nation) or _has_lost_research(war, nation)
    return (values(war).research_again,) if again else cost


@RULES.sites
def one_of_each_a_turn(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    if kind == REACTOR:
        usual = [each for each in usual if each.zone in war.map.home(nation)]
    limited = kind == RESEARCH or (kind in ELEMENTS and is_early(war))
    return only_one(usual, kind) if limited else usual


@RULES.completed
def captured_research_is_moved(war: War, nation: str, kind: str, zone: str) -> None:
    if kind == RESEARCH and (captured := captured_research(war, nation)):
        origin, old = captured[0]
        war.refit(origin, old, None)
        war.first_time(f"evw.research-taken:{old.builder}")
        text = f"{war.name(nation)} moves the research captured in {war.place(origin)}"
        war.log(f"{text} to {war.place(zone)}.", "EVW-9.1.1d", nation=nation, zone=zone)


@RULES.products
def bombs_for_sale(war: War, nation: str) -> Iterable[Product]:
    if is_live(war) and nation in war.relations.majors and not bomb_bar(war, nation):
        yield Product(
            BOMB,
            "atomic bomb",
            "atomic-bomb",
            SHELF,
            values(war).bomb_price,
            NO_LIMIT,
            "EVW-9.1.5a",
            "For any strategic bomber, from your next turn",
            pay=partial(war.use, f"{BOMB}:{nation}"),
        )


@RULES.at_start_of(PLACEMENT)
def bombs_are_stocked(war: War) -> None:
    for nation in war.state.active:
        if bought := war.used(f"{BOMB}:{nation}"):
            add_bombs(war, nation, bought)
            text = f"{war.name(nation)} stocks {counted(bought, 'atomic bomb')},"
            text += f" and has {bombs_of(war, nation)}."
            war.log(text, "EVW-9.1.5.1a", kind="news", nation=nation)


@RULES.at_end_of(COMBAT)
def wrecked_reactors_are_lost(war: War) -> None:
    for zone, reactor in installed(war, [REACTOR]):
        if reactor.damage >= war.data.facilities[REACTOR].damage:
            war.refit(zone, reactor, None)
            text = f"The reactor in {war.place(zone)} is destroyed."
            war.log(text, "EVW-9.1.2c", kind="loss", nation=war.owner(zone), zone=zone)
