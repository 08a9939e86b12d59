"""The end of January 1945, and what every continuation has in common."""

import pytest

from maproom.engine.errors import InputError
from maproom.engine.tables import merge
from maproom.games import catalog
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.east_vs_west.sequel import Sequel
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.politics.neutrals import control
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from tests.global_war.bench import choices, price
from tests.global_war.east_vs_west.plain import continued, held, round_ends

JAPAN_WINS = held(japan="calcutta nanking")
GERMANY_AT_19 = held(ussr="berlin", germany="austria bohemia slovakia hungary lithuania")


def opened(bench):
    return bench.state.read(Sequel).open


def continuations(bench):
    assert bench.decision.id == "continuation"
    return choices(bench.decision)


def page(bench):
    return {section.title: section for section in bench.view().page("east-vs-west").sections}


@pytest.mark.rule("EVW-1.0a")
def test_with_no_condition_met_the_same_war_goes_on_and_the_page_says_why():
    bench = round_ends(held(germany="paris"))
    assert (opened(bench), bench.state.date) == (("fight-on",), july(1945))
    assert bench.war.relations.at_war("germany", "britain")
    bench.state.owners["warsaw"] = "germany"
    truce = page(bench)["The German-Western truce: closed"]
    assert [(row.cells[1], row.done) for row in truce.rows] == [("Poland has Warsaw", False)]


@pytest.mark.rule("EVW-1.0a")
def test_before_1945_nothing_opens_and_the_page_looks_ahead():
    bench = round_ends(held(germany="paris warsaw"), date=july(1944), then=1)
    assert (opened(bench), bench.state.result) == ((), None)
    assert "The German-Western truce: open" in page(bench)


@pytest.mark.rule("EVW-3.0a")
@pytest.mark.rule("EVW-4.0a")
@pytest.mark.rule("EVW-5.0a")
@pytest.mark.rule("EVW-6.0a")
@pytest.mark.parametrize(
    ("owners", "opens"),
    [
        (GERMANY_AT_19, "unthinkable"),
        (GERMANY_AT_19 | held(germany="denmark"), "fight-on"),
        (held(ussr="western-germany eastern-germany bavaria"), "fight-on"),
        (held(germany="leningrad stalingrad"), "german-soviet-truce"),
        (held(germany="moscow"), "fight-on"),
        (held(germany="warsaw paris"), "german-western-truce"),
        (held(germany="paris", ussr="warsaw"), "fight-on"),
        (JAPAN_WINS, "japanese-western-truce"),
        (held(japan="nanking"), "fight-on"),
    ],
)
def test_the_board_opens_a_continuation_for_july_1945(owners, opens):
    bench = round_ends(owners)
    assert (opened(bench), bench.state.date) == ((opens,), july(1945))
    assert bench.state.read(Sequel).since == july(1945)


@pytest.mark.rule("EVW-4.0b")
def test_two_truces_may_be_chosen_together():
    bench = round_ends(held(germany="moscow leningrad", japan="nanking sydney"))
    both = "german-soviet-truce+japanese-western-truce"
    assert continuations(bench) == ["german-soviet-truce", "japanese-western-truce", both]
    relations = bench.pick(both).war.relations
    assert not relations.at_war("germany", "ussr")
    assert not relations.at_war("japan", "usa")
    assert relations.at_war("germany", "usa")


@pytest.mark.rule("EVW-7.0a")
def test_the_split_needs_four_of_five_cities_and_counts_italys():
    cities = held(germany="leningrad warsaw", italy="paris", japan="sydney nanking")
    assert "axis-split" in continuations(round_ends(cities | held(germany="stalingrad")))
    assert opened(round_ends(cities)) == ("japanese-western-truce",)


@pytest.mark.rule("EVW-7.0b")
def test_the_split_is_offered_after_any_round_in_which_both_could_have_a_truce():
    owners = held(germany="warsaw paris") | JAPAN_WINS
    declined = round_ends(owners, date=july(1943)).pick("end")
    assert (opened(declined), declined.state.date) == ((), january(1944))
    bench = round_ends(owners, date=july(1943)).pick("axis-split")
    assert bench.war.relations.at_war("germany", "japan")
    assert "axis-split" in continuations(round_ends(owners))


@pytest.mark.rule("EVW-1.0b")
def test_july_1950_is_the_last_round():
    def after(date):
        return continued("fight-on", turn="usa", phase=PLACEMENT, date=date, then=1).state

    assert (after(january(1950)).result, after(january(1950)).date) == (None, july(1950))
    assert after(july(1950)).result is not None
    assert after(july(1950)).date == july(1950)


@pytest.mark.rule("EVW-1.0c")
def test_prices_are_the_base_games():
    assert price(continued("german-soviet-truce", phase=PRODUCTION), "infantry") == 3


@pytest.mark.rule("EVW-1.2.5")
def test_vichy_and_free_france_unite():
    def divide_france(war):
        for zone in war.state.zones_of("france"):
            war.state.owners[zone] = "germany"
        war.state.owners |= held(
            france="cameroon madagascar annam-tonkin cochinchina",
            vichy="southern-france french-morocco northern-algeria tunisia syria aquitaine",
        )
        control(war, "vichy", "germany")

    units = {"syria": {"vichy": "2 infantry"}}
    bench = continued("german-soviet-truce", units, before=divide_france)
    assert land_value(bench.war, "france") == 10
    assert bench.count("syria", "france") == {"infantry": 2}
    assert "vichy" in bench.war.relations.gone


@pytest.mark.rule("EVW-1.2.6")
def test_partisans_and_diplomacy_are_options_and_technology_is_not():
    assert continued("fight-on").table.game.setup.options["partisans"] == "off"
    with pytest.raises(InputError, match="technology"):
        catalog.choose_setup("operation-pluto", options={"technology": "off"})


@pytest.mark.rule("EVW-3.3")
@pytest.mark.rule("EVW-4.2")
@pytest.mark.parametrize(
    "name",
    [
        "unthinkable",
        "german-soviet-truce",
        "german-western-truce",
        "japanese-western-truce",
        "axis-split",
    ],
)
def test_technology_carries_over(name):
    stages = {"ussr": {"jets": 2}, "germany": {"heavy-armor": 4}}
    bench = continued(name, turn="usa", before=lambda war: war.state.research.update(stages))
    assert bench.state.research == {"ussr": {"jets": 2}, "germany": {"heavy-armor": 4}}


@pytest.mark.rule("EVW-german-surrender")
def test_germany_surrenders_after_any_turn_but_only_in_a_continuation():
    def after_the_ussr(owners):
        bench = continued(
            "fight-on",
            turn="ussr",
            phase=PLACEMENT,
            prepare=lambda war: war.state.owners.update(owners),
        )
        return "germany" in bench.war.relations.gone

    assert after_the_ussr(GERMANY_AT_19)
    assert not after_the_ussr(GERMANY_AT_19 | held(germany="denmark"))
    assert "germany" in round_ends(GERMANY_AT_19, date=july(1944)).war.powers


@pytest.mark.parametrize(
    "override",
    [
        {"east_vs_west": {"regions": {"poland": ["warsow"]}}},
        {"aims": {"SOV-3": {"own": ["warsow"]}}},
    ],
)
def test_a_misspelt_zone_in_an_override_is_refused_at_the_start(override):
    game = continued("fight-on").table.game
    with pytest.raises(InputError, match="warsow"):
        catalog.open_game(game.setup, merge(game.tables, override))
