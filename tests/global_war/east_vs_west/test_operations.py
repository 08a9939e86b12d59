"""Pluto and Unthinkable."""

import pytest

from maproom.bots.simulate import Match, seat_bots
from maproom.engine.dice import FixedDice
from maproom.engine.table import Table
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.east_vs_west.addon import STARTS
from maproom.games.global_war.east_vs_west.review import allowed
from maproom.games.global_war.east_vs_west.sequel import Sequel
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.sequence import Turn
from maproom.games.global_war.state import (
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PLACEMENT,
    PRODUCTION,
)
from tests.global_war.bench import game_of, on_sale, price
from tests.global_war.east_vs_west.plain import OFF, continued, held, pluto, round_ends, unthinkable

BERLIN_FALLS = held(ussr="berlin")


def opening(scenario, *dice):
    return Table(game_of(scenario, (), tuple(OFF.items())), FixedDice(*dice, then=12))


def turns(bench):
    return [event.nation for event in bench.events if event.kind == "turn"]


@pytest.mark.parametrize("scenario", STARTS)
def test_each_direct_start_meets_its_own_condition_and_has_no_unit_astray(scenario):
    game = game_of(scenario, (), tuple(OFF.items()))
    name = scenario.removeprefix("operation-")
    assert name == "pluto" or name in allowed(game.survey(game.start()))
    war = game.survey(opening(scenario).state)
    assert war.state.read(Sequel).open == (name,)
    assert war.relations.gone.isdisjoint(war.state.owners.values())
    for zone, units in war.state.units.items():
        for nation in {unit.nation for unit in units} if zone != "korea" else ():
            assert not war.hostile(zone, nation)
            assert zone in war.map.seas or war.owner(zone) in war.relations.friends(nation)


@pytest.mark.rule("EVW-2.0")
@pytest.mark.rule("EVW-2.2.1a")
@pytest.mark.rule("EVW-2.2.3")
def test_pluto_opens_in_july_1946_with_the_ussr_at_war():
    table = opening("operation-pluto")
    war = table.game.survey(table.state)
    assert (war.state.date, table.waiting[0].seat) == (july(1946), "ussr")
    assert war.relations.enemies("ussr") == {"usa", "britain", "fec", "anzac", "france", "italy"}
    bloc = "estonia latvia lithuania warsaw bulgaria hungary bohemia central-romania albania"
    assert war.owns("ussr", *bloc.split(), "western-yugoslavia")
    assert war.relations.is_neutral(war.owner("thessaly"))
    bench = pluto({"hopeh": {"ccp": "infantry"}}, turn="ccp")
    assert not bench.routes("hopeh")["beiping"].confirm
    assert bench.move("hopeh", "beiping").fight().war.owner("beiping") == "ccp"


@pytest.mark.rule("EVW-2.2.2")
@pytest.mark.rule("EVW-2.5")
def test_plutos_order_of_play_leaves_out_germany_and_japan():
    bench = pluto(turn="kmt", phase=PLACEMENT).until(turn="kmt", decision="buy")
    assert turns(bench) == [
        "ussr",
        "usa",
        "britain",
        "france",
        "italy",
        "ccp",
        "fec",
        "anzac",
        "kmt",
    ]
    assert bench.state.cash.keys().isdisjoint({"germany", "japan"})


@pytest.mark.rule("EVW-3.5")
@pytest.mark.rule("EVW-3.0b")
def test_a_continued_game_takes_up_unthinkables_order_and_wars():
    bench = round_ends(BERLIN_FALLS)
    assert bench.war.relations.at_war("usa", "ussr")
    assert not bench.until(turn="ussr").war.relations.at_war("ussr", "japan")
    assert bench.until(turn="kmt").war.relations.at_war("ussr", "japan")
    order = "usa britain france italy ussr fec anzac japan ccp kmt"
    assert turns(bench) == order.split()


@pytest.mark.rule("EVW-3.6")
@pytest.mark.rule("EVW-2.3")
def test_the_direct_starts_have_their_own_technology_and_the_usual_prices():
    bench = unthinkable(phase=PRODUCTION)
    assert (bench.state.date, price(bench, "infantry"), price(bench, "fighter")) == (
        july(1945),
        3,
        10,
    )
    assert "jet-fighter" not in on_sale(bench)
    assert "jet-fighter" in on_sale(pluto(turn="usa", phase=PRODUCTION))


@pytest.mark.rule("EVW-2.2.1b")
def test_the_last_land_unit_stays_in_a_satellites_capital_until_it_is_relieved():
    units = {"warsaw": {"ussr": "medium-armor, fighter"}, "lubelskie": {"ussr": "infantry"}}
    bench = pluto(units, phase=NON_COMBAT_MOVEMENT)
    assert bench.refusal(bench.move, "warsaw", "podlachia", "medium-armor").rule == "EVW-2.2.1b"
    bench.move("lubelskie", "warsaw").move("warsaw", "podlachia", "medium-armor")
    assert bench.count("warsaw") == {"infantry": 1, "fighter": 1}


@pytest.mark.rule("EVW-2.2.1b")
def test_a_conquered_capital_keeps_one_tank_from_the_blitz():
    bench = pluto({"bavaria": {"ussr": "2 medium-armor"}}, owners=held(ussr="bavaria"))
    bench.move("bavaria", "belgium").until(decision="blitz").move("belgium", "picardy").fight()
    assert (bench.count("belgium"), bench.count("picardy")) == ({"medium-armor": 1},) * 2


@pytest.mark.rule("EVW-2.2.4a")
def test_korea_pays_1_to_each_and_its_occupiers_stay():
    bench = pluto(
        {"p15": {"usa": "transport"}}, turn="usa", phase=NON_COMBAT_MOVEMENT, keep_units=True
    )
    assert bench.refusal(bench.move, "korea", "p15").rule == "EVW-2.2.4a"
    shared = [land_value(bench.war, nation) for nation in ("usa", "ussr")]
    bench.state.owners["korea"], bench.state.coholders = "kmt", {}
    assert [land_value(bench.war, nation) + 1 for nation in ("usa", "ussr")] == shared


@pytest.mark.rule("EVW-2.2.4a")
def test_the_winner_of_a_battle_in_korea_has_it_all():
    units = {"primorsky-krai": {"ussr": "infantry"}, "korea": {"usa": "infantry"}}
    bench = pluto(units).move("primorsky-krai", "korea").roll(1, 12).fight()
    assert (bench.war.owner("korea"), bench.state.coholders) == ("ussr", {})


@pytest.mark.rule("EVW-2.2.5b")
@pytest.mark.rule("EVW-3.2.1b")
@pytest.mark.parametrize(("origin", "to"), [("karelia", "lapland"), ("picardy", "paris")])
@pytest.mark.parametrize(
    ("start", "protector", "joining", "aloof"),
    [(pluto, "britain", "thessaly ankara", "portugal"), (unthinkable, "usa", "portugal", "ankara")],
)
def test_the_wary_neutrals_join_together(start, protector, joining, aloof, origin, to):
    bench = start({origin: {"ussr": "infantry"}}, turn="ussr", owners={origin: "ussr"})
    war = bench.move(origin, to).fight().war
    assert war.owner(to) == "ussr"
    assert war.owns(protector, "helsinki", "norrland", "madrid", *joining.split())
    assert war.relations.is_neutral(war.owner(aloof))


@pytest.mark.rule("EVW-2.2.5b")
def test_an_allied_attack_rallies_nobody():
    bench = pluto({"northern-norway": {"britain": "infantry"}}, turn="britain")
    assert bench.move("northern-norway", "lapland").fight().war.relations.is_neutral("sweden")


@pytest.mark.rule("EVW-2.2.6")
def test_poland_is_british_once_warsaw_is_free_but_where_the_red_army_stands():
    units = {"west-poland": {"usa": "infantry"}, "east-poland": {"ussr": "infantry"}}
    bench = pluto(units, turn="usa", owners=held(usa="west-poland"))
    war = bench.move("west-poland", "warsaw").fight().war
    assert war.owns("britain", "warsaw", "west-poland", "dolnoslaskie", "lubelskie", "podlachia")
    assert war.owner("east-poland") == "ussr"


@pytest.mark.rule("EVW-3.2.2")
def test_hungary_is_british_whoever_frees_it_and_czechoslovakia_is_not():
    bench = unthinkable({"austria": {"france": "2 infantry"}}, turn="france")
    war = bench.move("austria", "hungary", "infantry").move("austria", "bohemia").fight().war
    assert (war.owner("hungary"), war.owner("bohemia")) == ("britain", "france")


def surprised(start, die, units, leader, turn=None, **setting):
    """From the start of the first turn, at which the die is rolled."""
    bench = start(
        units,
        phase=PLACEMENT,
        dice=[die],
        prepare=lambda war: war.state.steps.__setitem__(-1, Turn((leader,))),
        **setting,
    )
    return bench.until(COMBAT_MOVEMENT, turn or leader)


def ats(bench, nation):
    return [at for _, at, _ in bench.fired(nation)]


@pytest.mark.rule("EVW-2.4")
@pytest.mark.rule("EVW-2.4.1")
@pytest.mark.rule("EVW-2.4.2")
@pytest.mark.rule("EVW-3.4")
@pytest.mark.rule("EVW-3.4.1")
@pytest.mark.rule("EVW-3.4.2")
@pytest.mark.parametrize(
    ("start", "die", "total"),
    [(pluto, 4, False), (pluto, 5, True), (unthinkable, 2, False), (unthinkable, 3, True)],
)
def test_surprise_changes_every_exchange_and_takes_first_strike_away(start, die, total):
    sides = [("ussr", "eastern-germany"), ("usa", "bavaria")]
    (attacker, origin), (defender, to) = sides if start is pluto else sides[::-1]
    units = {origin: {attacker: "medium-armor"}, to: {defender: "infantry, artillery"}}
    units["berlin" if defender == "ussr" else "western-germany"] = {defender: "fighter"}
    bench = surprised(start, die, units, attacker).move(origin, to).end()
    assert (bench.decision.id == "scramble") != total
    if not total:
        bench.share()
    bench.roll(12, 12, 12, 1, 12, 12, 1).fight()
    assert ats(bench, attacker) == [7] * 4
    assert sorted(set(ats(bench, defender)))[-1] == 4 - total
    first = next(r for e in bench.events if e.kind == "dice" for r in e.rolls if r.sides == 12)
    assert first.nation == attacker


@pytest.mark.rule("EVW-2.4")
@pytest.mark.rule("EVW-2.4.1")
def test_surprise_lasts_through_the_blitz_and_ends_with_the_round():
    units = {"eastern-germany": {"ussr": "medium-armor"}, "belgium": {"britain": "infantry"}}
    bench = surprised(pluto, 1, units, "ussr").move("eastern-germany", "western-germany")
    bench.until(decision="blitz").roll(1, 12).move("western-germany", "belgium").fight()
    assert ats(bench, "ussr") == [7]
    units = {"eastern-germany": {"ussr": "medium-armor"}, "bavaria": {"usa": "infantry"}}
    bench = surprised(pluto, 6, units, "ussr")
    bench.state.date = january(1947)
    bench.move("eastern-germany", "bavaria").roll(1, 12).fight()
    assert (ats(bench, "ussr"), ats(bench, "usa")) == ([6], [4])


@pytest.mark.rule("EVW-2.4.3")
@pytest.mark.rule("EVW-3.4.3")
@pytest.mark.rule("EVW-8.2b")
@pytest.mark.parametrize(
    ("start", "leader", "attacker", "origin", "defender", "to"),
    [
        (pluto, "ussr", "ccp", "hopeh", "kmt", "shantung"),
        (unthinkable, "usa", "usa", "burma", "japan", "siam"),
        (unthinkable, "usa", "kmt", "szechwan", "japan", "hopeh"),
    ],
)
def test_surprise_leaves_china_and_japan_alone(start, leader, attacker, origin, defender, to):
    units = {origin: {attacker: "medium-armor"}, to: {defender: "infantry"}}

    def fight(bench):
        bench.move(origin, to).roll(1, 12).fight()
        return ats(bench, attacker), ats(bench, defender)

    usual = fight(start(units, turn=attacker))
    assert all(usual)
    assert fight(surprised(start, 6, units, leader, attacker)) == usual


@pytest.mark.rule("EVW-2.6.1")
def test_an_occupied_factory_works_at_full_output_in_pluto():
    def stock(war):
        war.state.tray["britain"] = {"infantry": 6}
        del war.state.research["britain"]

    bench = pluto(turn="britain", phase=PLACEMENT, prepare=stock)
    assert bench.refusal(bench.place, "western-germany", "6 infantry").rule == "GW-place"
    assert bench.place("western-germany", "5 infantry").count("western-germany") == {"infantry": 5}


@pytest.mark.rule("EVW-3.2.3a")
@pytest.mark.rule("EVW-3.2.3b")
def test_german_units_fill_a_german_factory_and_serve_their_buyer():
    owners = held(usa="western-germany", britain="bavaria")
    bench = unthinkable(phase=PRODUCTION, owners=owners, cash={"usa": 60})
    assert bench.refusal(bench.share, "6 german-infantry")
    bench.share("4 german-infantry, german-tiger").until(PLACEMENT).place("western-germany")
    assert bench.count("western-germany", "usa") == {"infantry": 4, "tiger": 1}
    assert {unit.marks for unit in bench.state.at("western-germany")} == {("german",)}
    bench.until(turn="britain").share("german-medium-armor").until(PLACEMENT).place("bavaria")
    bench.until(COMBAT_MOVEMENT, "usa")
    assert "bavaria" not in bench.decision.form.sources
    bench.until(COMBAT_MOVEMENT, "britain").move("bavaria", "bohemia").fight()
    assert bench.war.owner("bohemia") == "britain"
    france = unthinkable(turn="france", phase=PRODUCTION, owners=held(france="bavaria"))
    assert "german-infantry" not in on_sale(france)


@pytest.mark.rule("EVW-3.2.5a")
@pytest.mark.parametrize(("rome", "kept"), [("italy", 14), ("usa", 0)])
def test_italy_turns_allied_with_its_units_unless_rome_fell(rome, kept):
    units = {"northern-italy": {"italy": "12 infantry"}, "m5": {"italy": "2 destroyer"}}
    war = continued("unthinkable", units, turn="usa", owners=BERLIN_FALLS | {"rome": rome}).war
    assert len(list(war.state.units_of("italy"))) == kept
    assert (war.relations.side("italy"), war.owner("rome")) == ("allies", "italy")
    assert war.relations.enemies("italy") == {"ussr"}
    assert "italy" in war.powers


@pytest.mark.rule("EVW-3.2.5b")
def test_italy_gives_back_allied_colonies_and_minors():
    def conquer(war):
        align(war, "greece", "britain")
        war.state.owners |= held(italy="ontario thessaly albania")

    units = {"ontario": {"italy": "infantry"}}
    war = continued("unthinkable", units, turn="usa", owners=BERLIN_FALLS, before=conquer).war
    assert war.owns("britain", "ontario", "thessaly")
    assert (war.owner("albania"), land_value(war, "italy")) == ("italy", 10)
    assert [unit.nation for unit in war.state.at("ontario")] == ["italy"]


@pytest.mark.rule("EVW-commonwealth")
@pytest.mark.parametrize(("nation", "leads"), [("britain", True), ("fec", False)])
def test_the_commonwealth_researches_and_lends_only_in_britains_turn(nation, leads):
    bench = pluto(turn=nation, phase=PRODUCTION, research=True)
    assert (bench.decision.id == "research") == leads
    assert ("lend-lease" in bench.until(decision="buy").optional()) == leads


def test_quick_opens_unthinkable_with_german_units_and_leaves_plutos_garrisons_in_place():
    def after(scenario, leader):
        game = game_of(scenario, (), tuple(OFF.items()))
        match = Match(game, seat_bots(game.scenario, ["quick"]), seed=1)
        next(action for action, _ in match.play() if match.table.state.active != (leader,))
        return match.table.state

    assert any(
        "german" in unit.marks for _, unit in after("operation-unthinkable", "usa").units_of("usa")
    )
    state = after("operation-pluto", "ussr")
    assert {"austria", "bavaria", "western-germany"} & set(state.zones_of("ussr"))
    assert all(state.at(zone) for zone in ("warsaw", "hungary", "bohemia", "albania"))
