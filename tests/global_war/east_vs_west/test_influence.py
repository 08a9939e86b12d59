"""East vs West 11: the diplomacy chart."""

import pytest

from maproom.bots.simulate import simulate
from maproom.games.global_war.east_vs_west.addon import SCENARIOS
from maproom.games.global_war.east_vs_west.diplomacy.chart import Roundels, roundels
from maproom.games.global_war.state import PRODUCTION
from tests.global_war.bench import Bench, game_of
from tests.global_war.east_vs_west.sequels import continued, pluto, unthinkable

rule = pytest.mark.rule


def charted(**positions):
    return lambda war: war.state.edit(Roundels).positions.update(positions)


def purse(nation):
    return {"turn": nation, "phase": PRODUCTION, "cash": {nation: 10}}


def courting(minor, face, nation="britain", start=pluto, **positions):
    bench = start(**purse(nation), prepare=charted(**{minor: positions}))
    return bench.roll(face).share(f"influence:{minor}")


def courtable(bench):
    ids = (item.id for item in bench.decision.form.items)
    return [id.removeprefix("influence:") for id in ids if id.startswith("influence:")]


def at_peace(units=None, **setting):
    return continued("fight-on", units, **setting)


@rule("EVW-11.1a")
@pytest.mark.parametrize("minor", ["chile", "switzerland"])
def test_leaving_neutral_takes_2(minor):
    assert roundels(courting(minor, 2).war, minor) == {"britain": 1}
    assert roundels(courting(minor, 3).war, minor) == {}


@rule("EVW-11.1b")
def test_going_further_takes_3():
    assert roundels(courting("chile", 3, britain=1).war, "chile") == {"britain": 2}
    assert roundels(courting("chile", 4, britain=1).war, "chile") == {"britain": 1}
    assert roundels(courting("chile", 4, britain=2).war, "chile") == {"britain": 2}


@rule("EVW-11.1c")
def test_a_power_at_peace_controls_what_it_wins_until_it_goes_to_war():
    bench = courting("iran", 3, "ussr", at_peace, ussr=2)
    assert (bench.war.relations.patrons["iran"], bench.war.owner("northern-iran")) == (
        "ussr",
        "iran",
    )
    bench.until(turn="japan").pick("ussr", "declare:japan")
    assert bench.war.owner("northern-iran") == "ussr"


@rule("EVW-11.1d")
def test_a_nation_that_is_won_is_closed_to_others_and_is_guaranteed():
    bench = courting("turkey", 1, "britain", at_peace, britain=2).until(PRODUCTION, "italy")
    bench.state.add("bulgaria", "infantry", "italy")
    cash = bench.state.cash["italy"]
    bench.refusal(bench.share, "influence:turkey")
    assert bench.state.cash["italy"] == cash
    bench.go_on().move("bulgaria", "istanbul")
    assert bench.war.relations.at_war("britain", "italy")
    assert bench.war.owner("istanbul") == "britain"


@rule("EVW-11.2.1")
def test_the_chart_gives_the_opening_positions():
    bench = pluto(**purse("usa"))
    assert (roundels(bench.war, "turkey"), roundels(bench.war, "chile")) == ({"usa": 2}, {})
    assert bench.war.owner("liberia") == "usa"
    assert bench.roll(3).share("influence:turkey").war.owner("istanbul") == "usa"


@rule("EVW-11.2.1")
@pytest.mark.parametrize("scenario", [each.id for each in SCENARIOS])
def test_each_start_has_a_chart_of_its_own_on_a_page(scenario):
    game = game_of(scenario)
    bench = Bench(scenario=scenario, turn="usa")
    rows = game.page(bench.state, None, "influence").sections[0].rows
    shown = {row.nation: any(row.cells[2:]) for row in rows}
    assert all(shown[minor] for minor in game.tables["influence"]["charts"][scenario])


@rule("EVW-11.2.2")
def test_only_a_major_with_its_capital_buys_influence_and_only_on_the_chart():
    assert "turkey" in courtable(pluto(**purse("france")))
    assert courtable(pluto(**purse("france"), owners={"paris": "ussr"})) == []
    assert courtable(pluto(**purse("kmt"))) == []
    bench = pluto(**purse("usa"))
    bench.refusal(bench.share, "influence:yemen")


def test_diplomacy_can_be_turned_off():
    bench = pluto(**purse("usa"), options={"diplomacy": "off"})
    assert (courtable(bench), bench.war.owner("liberia")) == ([], "liberia")


@rule("EVW-11.2.3a")
def test_each_nation_is_tried_once_for_1_ipp():
    bench = pluto({"moscow": {"ussr": "infantry"}}, **purse("ussr"))
    bench.refusal(bench.share, "2 influence:peru")
    bench.share("influence:peru, influence:chile, influence:iran, influence:siam")
    assert bench.state.cash["ussr"] == 6
    assert [dice for label, _, dice in bench.fired("ussr") if label == "Influence"] == [1] * 4


@rule("EVW-11.2.3b")
def test_a_success_moves_one_rival_down():
    bench = courting("chile", 1, britain=1, ussr=2, usa=1)
    assert roundels(bench.war, "chile") == {"britain": 2, "ussr": 1, "usa": 1}
    bench = courting("chile", 1, "ussr", britain=2, usa=1).pick("usa")
    assert roundels(bench.war, "chile") == {"britain": 2, "ussr": 1}


@rule("EVW-2.2.5a", "EVW-11.3")
def test_in_pluto_turkey_joins_alone_although_the_base_game_never_aligns_it():
    war = courting("turkey", 1, britain=2).war
    assert war.owner("istanbul") == "britain"
    assert all(map(war.relations.is_neutral, ["greece", "finland", "sweden", "nationalist-spain"]))


@rule("EVW-11.3")
def test_in_pluto_turkey_joins_when_paris_falls():
    bench = pluto({"picardy": {"ussr": "infantry"}}, owners={"picardy": "ussr"})
    assert bench.move("picardy", "paris").fight().war.owner("istanbul") == "britain"


@rule("EVW-3.2.1a")
def test_in_unthinkable_a_wary_neutral_goes_to_the_usa_and_a_held_one_stays():
    assert courting("portugal", 1, start=unthinkable, britain=2).war.owner("portugal") == "usa"
    finnish = dict.fromkeys(unthinkable().state.zones_of("finland"), "ussr")
    assert "finland" not in courtable(unthinkable(**purse("usa"), owners=finnish))


def test_quick_buys_influence_and_researches_late_weapons_and_gains_partisans():
    rules = simulate(game_of("operation-pluto"), ["quick"], 1, 1).rules
    assert {"EVW-11.1b", "EVW-9.3a", "EVW-10.4.2", "EVW-10.7-table-3"} <= rules.keys()
