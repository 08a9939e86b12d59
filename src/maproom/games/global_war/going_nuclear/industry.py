"""A programme's place in the turn: the set-up, the shopping list, shipments and captures."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.errors import InputError, unknown
from maproom.engine.prompts import Prompt
from maproom.games.global_war.economy.product import Product, site
from maproom.games.global_war.economy.works import complete_unit, revise
from maproom.games.global_war.going_nuclear.addon import JAPANESE_BOMB
from maproom.games.global_war.going_nuclear.submarines import emptied_mines
from maproom.games.global_war.going_nuclear.theatre import KINDS, majors_of
from maproom.games.global_war.hooks import Hooks, Objective
from maproom.games.global_war.state import PLACEMENT, PRODUCTION, Facility
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import materials, programme, sharing
from maproom.systems.going_nuclear.theatre import theatre_of
from maproom.systems.going_nuclear.values import BOMB, REACTOR, RESEARCH
from maproom.systems.zone_war.trays import NO_LIMIT, Site

RULES = Hooks()

SHELF = "Atomic programme"
ROLL = "atomic-roll"
SET_UP = ""
"""The builder of what the set-up puts on the board."""


def install(war: War, zone: str, kind: str, builder: str) -> None:
    if zone not in war.state.owners:
        raise InputError(str(unknown("land zone", zone, war.state.owners)))
    war.refit(zone, None, Facility(war.state.new_id(), kind, builder))


@RULES.game_begins
def set_up(war: War) -> None:
    japanese_bomb = war.game.setup.options.get(JAPANESE_BOMB) == "on"
    for each in programme.opening_sites(theatre_of(war).values, japanese_bomb=japanese_bomb):
        install(war, each.zone, each.kind, SET_UP)


@RULES.on_sale
def atomic_works(war: War, nation: str, kind: str, usually: bool) -> bool:
    return programme.may_build(theatre_of(war), nation, kind) if kind in KINDS else usually


def only_one(sites: Iterable[Site], kind: str) -> list[Site]:
    return [Site(each.zone, f"build:{kind}", 1) for each in sites]


@RULES.sites
def research_at_home(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    if kind != RESEARCH:
        return usual
    home = theatre_of(war).home(nation)
    return only_one((each for each in usual if each.zone in home), kind)


@RULES.cost
def a_reactor_takes_a_turn_more(
    war: War, nation: str, kind: str, cost: tuple[int, ...]
) -> tuple[int, ...]:
    return (*cost, 0) if kind == REACTOR else cost


@RULES.at_start_of(PRODUCTION)
def the_last_turn_is_free(war: War) -> None:
    for work in war.state.works:
        due = work.kind == REACTOR and work.unpaid == 1 and not work.damage
        if due and work.nation in war.state.active:
            revise(war, work, replace(work, unpaid=0))


@RULES.products
def rolls_and_bombs(war: War, nation: str) -> Iterable[Product]:
    theatre = theatre_of(war)
    if not programme.is_open(theatre) or nation not in majors_of(war):
        return
    values, research = theatre.values, theatre.values.research
    if not programme.research_bar(theatre, nation):
        odds = f"a D{research.sides} of points" if research.points else f"{research.succeeds_on}+"
        yield Product(
            ROLL,
            "atomic research roll",
            "dice",
            SHELF,
            programme.roll_price(theatre, nation),
            research.rolls_a_turn,
            values.cite("GN-2.3b"),
            f"For stage {programme.stage_of(theatre, nation) + 1} of {research.stages}: {odds}",
            pay=partial(programme.pay_for_research, theatre, nation),
        )
    yield Product(
        BOMB,
        "atomic bomb",
        BOMB,
        SHELF,
        values.bomb_price,
        programme.bombs_possible(theatre, nation),
        "GN-2.5a",
        "Uses uranium and heavy water; a strategic bomber drops it",
        pay=partial(_order_bombs, war, nation),
        sites=partial(_reactors, war, nation),
        place=lambda where: complete_unit(war, nation, BOMB, where.zone),
        nowhere="it is placed at a working reactor of yours.",
    )


def _order_bombs(war: War, nation: str, count: int) -> None:
    programme.expend(theatre_of(war), nation, count)
    war.state.add_to_tray(nation, BOMB, count)


def _reactors(war: War, nation: str) -> list[Site]:
    zones = (each.zone for each in programme.working(theatre_of(war), nation, REACTOR))
    return [site(war, zone, BOMB, NO_LIMIT) for zone in zones if zone not in war.state.taken]


@RULES.orders
def help_a_partner(war: War, nation: str) -> Iterable[Prompt]:
    return sharing.orders(theatre_of(war), nation) if war.state.phase == PRODUCTION else ()


@RULES.at_end_of(PLACEMENT)
def shipments_set_out(war: War) -> None:
    if war.leader in war.relations.majors:
        materials.collect(theatre_of(war), war.relations.head(war.leader), emptied_mines(war))


@RULES.captured
def secrets_are_seized(war: War, conqueror: str, zone: str, loser: str) -> None:
    if any(each.kind in KINDS for each in war.facilities(zone)):
        programme.plunder(
            theatre_of(war), zone, war.relations.head(conqueror), war.relations.head(loser)
        )


@RULES.objectives
def a_complete_programme(war: War, nation: str) -> Iterable[Objective]:
    theatre = theatre_of(war)
    if nation in majors_of(war) and not programme.has_lapsed(theatre):
        text = "Hold a uranium mine, a heavy water plant and a reactor, with atomic technology"
        yield Objective(text, 1, programme.is_complete(theatre, nation), "GN-5.0")
