import pytest

from maproom.games.gathering_storm.balance import net_advantage
from maproom.games.gathering_storm.crisis import Aggress
from maproom.games.gathering_storm.diplomacy import Diplomacy
from maproom.games.gathering_storm.orders import Economy
from maproom.games.gathering_storm.state import Hull, Term
from tests.gathering_storm.sitting import Sitting

rule = pytest.mark.rule


def at_research(game, power):
    return game.run(Economy()).pick(power, "nothing")


def at_construction(game, power):
    return at_research(game, power).share(power, {})


def test_orders_are_costed_can_be_changed_and_wait_for_everyone():
    game = Sitting().run(Economy()).pick("germany", "mobilize")
    game.share("germany", {"infantry": 1, "armor": 1, "counter:2": 1}).share("germany", {"jets": 1})
    game.share("germany", {})
    assert game.decision("germany").form.options[0].label == "Seal orders: 5 TP"
    game.pick("germany", "back", "mobilize")
    assert game.decision("germany").form.suggested == {"armor": 1, "counter:2": 1, "infantry": 1}
    game.pass_().pass_().pass_().pick("germany", "seal")
    assert "germany" not in game.asked
    assert (game["germany"].tiles, game["germany"].military) == (6, 2)
    game.finish()
    germany = game["germany"]
    assert (germany.tiles, germany.military, germany.idle) == (1, 3, 4)
    assert germany.counters == (1, 1, 2, 3)
    assert [(each.unit, each.turn) for each in germany.arriving] == [("armor", 7), ("infantry", 3)]
    assert game.steps("axis") == {"jets": 1}


def test_mobilized_units_reach_reserve_on_time():
    game = Sitting(quiet=True).turns(0).pick("germany", "mobilize")
    game.share("germany", {"infantry": 2, "counter:0": 1})
    game.share("germany", {}).share("germany", {})
    assert [game.turns()["germany"].reserve["infantry"] for _ in range(2)] == [1, 3]


def test_sealing_at_once_carries_research_on():
    game = at_research(Sitting(quiet=True), "britain")
    game.share("britain", {"asw": 1, "jets": 1, "transports": 1, "codebreaking": 1}).finish()
    game.run(Economy()).pick("britain", "seal").finish()
    assert game.steps("allies") == {"asw": 2, "jets": 2, "transports": 2, "codebreaking": 2}


def test_who_may_mobilize_when():
    game = Sitting(5)
    game["germany"].last_mobilized, game["germany"].military = 4, 3
    game["britain"].tiles = game["france"].tiles = 9
    game.run(Economy())
    assert ["mobilize" in game.options(p) for p in ("germany", "britain", "france")] == [0, 1, 0]
    game.set(index=(Term("", 3, ""),)).run(Economy())
    assert game.decision("germany").form.options[0].label.endswith(": 2 TP")


@rule("GS-22.73D")
@pytest.mark.parametrize(("events", "interval"), [(9, 5), (10, 4), (20, 3), (30, 2)])
def test_cohesion_sets_russias_rate(events, interval):
    game = Sitting(6 + interval - 1).set(purge_events=events)
    game["russia"].tiles, game["russia"].last_mobilized = 9, 6
    assert game.run(Economy()).refuses("russia", "mobilize").rule == "GS-22.73D"
    game.set(round=6 + interval).run(Economy()).pick("russia", "mobilize").finish()
    assert game["russia"].military == 5


@rule("GS-14.43C")
@pytest.mark.parametrize(
    ("pact", "moves", "unlocked"),
    [
        ("unsigned", ["wait"], False),
        ("unsigned", ["danzig", "sign"], False),
        ("unsigned", ["danzig", "alone"], True),
        ("holds", ["baltic-states"], True),
    ],
)
def test_what_unlocks_russias_civilian_factories(pact, moves, unlocked):
    game = Sitting(18).took("austria", *["poland"] * (pact == "holds"))
    game.set(pact=pact, purge_events=30, full_since=17)
    game["germany"].military, game["russia"].idle, game["russia"].tiles = 13, 0, 9
    game.run(Aggress("germany"), Economy()).pick("germany", *moves)
    if game.asked == ["russia"]:
        game.pick("russia", "aloof")
    if game.asked == ["britain"]:
        game.pick("britain", "acquiesce")
    if unlocked:
        assert game.pick("russia", "mobilize").finish()["russia"].civilian == 4
    else:
        assert game.refuses("russia", "mobilize").rule == "GS-14.43C"


@rule("GS-15.22")
def test_one_counter_buys_research_and_does_nothing_else():
    game = at_research(Sitting(), "italy")
    game.refuses("italy", {"counter:1": 1, "counter:2": 1, "armor": 1})
    game.refuses("italy", {"armor": 1})
    game.share("italy", {"counter:2": 1, "jets": 1, "rockets": 1}).finish()
    assert (game["italy"].ready, game["italy"].tiles, game.steps("axis")["rockets"]) == (
        (1, 1),
        2,
        1,
    )
    game.run(Diplomacy()).pick("italy", "spain").refuses("italy", "2")


def test_partners_cannot_both_step_one_project():
    game = at_research(Sitting(), "germany").share("germany", {"armor": 1}).pick("italy", "nothing")
    game.refuses("italy", {"counter:1": 1, "armor": 1})


@rule("GS-glossary-intelligence")
def test_the_intelligence_point():
    general = {"armor": 1, "asw": 1, "air-range": 1}
    game = at_research(Sitting(), "britain").pick("russia", "nothing")
    game.refuses("britain", general | {"jets": 1})
    game.refuses("russia", {"codebreaking": 1})
    game.share("britain", general | {"codebreaking": 1})
    game.share("russia", {"armor": 1, "jets": 1, "espionage": 1}).finish()
    assert game.steps("allies")["codebreaking"] == game.steps("russia")["espionage"] == 1


def test_a_result_is_announced_and_counts_in_the_balance():
    game = Sitting()
    game.steps("axis")["air-range"] = 5
    before = net_advantage(game.europe)
    at_research(game, "germany").share("germany", {"air-range": 1}).finish()
    assert "Axis research result: Air range" in game.heard("russia")
    assert net_advantage(game.europe) == before + 1


@rule("GS-15.22E")
def test_excess_purges_buy_three_steps_a_project():
    game = at_research(Sitting(20).set(purge_events=34), "russia").share("russia", {})
    game.refuses("russia", {"jets": 4})
    game.refuses("russia", {"jets": 3, "armor": 2})
    game.share("russia", {"jets": 3, "armor": 1}).finish()
    assert game.steps("russia") == {"jets": 3, "armor": 1}
    at_research(game.set(purge_events=35), "russia").share("russia", {})
    game.refuses("russia", {"jets": 1})


@rule("GS-22.73E-2")
@pytest.mark.parametrize(("events", "units"), [(37, 2), (42, 3)])
def test_excess_purges_buy_infantry(events, units):
    game = at_research(Sitting(20).set(purge_events=events), "russia").share("russia", {})
    game.refuses("russia", {"purge-infantry": units + 1})
    assert game.share("russia", {"purge-infantry": units}).finish().state.excess_infantry == units


@rule("GS-glossary-activity")
def test_no_counter_can_be_used_without_tile_points():
    game = Sitting()
    game["germany"].tiles = 0
    at_research(game, "germany").refuses("germany", {"counter:1": 1})
    assert game.share("germany", {}).decision("germany").id == "review"
    game.run(Diplomacy()).pick("germany", "spain").refuses("germany", "1")


@rule("GS-glossary-construction")
def test_construction_comes_last():
    game = at_research(Sitting(), "britain")
    game.refuses("britain", {"lay:cruisers": 1})
    game.share("britain", {}).share("britain", {"lay:cruisers": 1, "build:infantry": 1})
    assert game.decision("britain").id == "review"
    britain = game.finish()["britain"]
    assert (britain.hulls, britain.active["infantry"]) == ((Hull("cruisers", 1),), 1)
    assert (britain.tiles, britain.ready) == (1, (1,))


@rule("GS-glossary-shipbuilding")
def test_a_saved_point_builds_a_ship_later():
    game = Sitting()
    game["britain"].ready, game["britain"].hulls = (2,), (Hull("cruisers", 1),)
    at_construction(game, "britain").share("britain", {"hull:0": 1}).finish()
    assert (game["britain"].saved_points, game["britain"].ready) == (1, ())
    game.run(Economy()).pick("britain", "nothing").share("britain", {})
    game.refuses("britain", {"build:infantry": 1})
    britain = game.share("britain", {"hull:0": 1}).finish()["britain"]
    assert (britain.saved_points, britain.hulls, britain.fleet, britain.tiles) == (0, (), 7.5, 2)


def test_saving_adds_to_what_is_saved():
    game = Sitting()
    game["britain"].saved_points = 2
    at_construction(game, "britain").refuses("britain", {"save": 2})
    assert game.share("britain", {"save": 1}).finish()["britain"].saved_points == 3


def test_construction_keeps_the_strong_counters_for_diplomacy():
    game = at_construction(Sitting(), "britain").share("britain", {"build:infantry": 1}).finish()
    assert game["britain"].ready == (2,)


def test_events_that_help_and_hinder_building():
    game = Sitting()
    game.deal("italy", "no-builds")
    game.deal("germany", "free-build")
    game["germany"].reserve["armor"] = 2
    at_construction(game, "italy").refuses("italy", {"build:armor": 1})
    game.pick("germany", "nothing").share("germany", {})
    game.share("germany", {"free:armor": 1, "build:armor": 1}).finish()
    assert (game["germany"].active["armor"], game["germany"].tiles) == (2, 4)


def test_the_suggestions_for_the_other_pages_are_taken_by_one_answer():
    by_page, at_once = (Sitting().run(Economy()).pick("germany", "mobilize") for _ in range(2))
    while by_page.decision("germany").id != "review":
        by_page.share("germany", by_page.decision("germany").form.suggested)
    at_once.pick("germany", "suggested")
    assert at_once.decision("germany").id == "review"
    for page in "mobilization", "research":
        wanted, got = (getattr(game["germany"].orders, page) for game in (by_page, at_once))
        assert sorted(got) == sorted(wanted) != []
