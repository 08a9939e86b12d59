import pytest

from maproom.engine.decisions import Pick
from maproom.games.gathering_storm.aggressions import PressConquest
from maproom.games.gathering_storm.balance import garrison_requirement
from maproom.games.gathering_storm.crisis import Aggress
from maproom.games.gathering_storm.declarations import Declare
from maproom.games.gathering_storm.diplomacy import Diplomacy
from maproom.games.gathering_storm.events import DrawEvents, TakeStock
from maproom.games.gathering_storm.income import CollectIncome, trade_pacts
from maproom.games.gathering_storm.state import Term, War, total
from tests.gathering_storm.sitting import Sitting

rule = pytest.mark.rule


def armed(*taken, turn=18):
    """Both Axis powers can move. The balance of power is 2 Allied advantages, at sea."""
    game = Sitting(turn).took("rhineland", "ethiopia", *taken)
    game["germany"].military, game["italy"].military = 13, 6
    return game


def outraged(cause):
    """British support is 3, and 1 more from outrage at this aggressor."""
    game = armed()
    game["britain"].support = (Term("support", 3, ""), Term("outrage", 1, "", cause))
    return game


def poland(*moves, pact="unsigned", taken=()):
    game = armed("austria", *taken).set(pact=pact).run(Aggress("germany"))
    return game.pick("germany", "poland", *moves).pick("britain", "acquiesce")


def holders(game):
    zones = game.view(None).scene().zones
    return [zones[zone].holders[0] for zone in ("danzig", "poland", "eastern-poland")]


def test_aggressions_need_factories_and_come_in_order():
    game = Sitting().run(Aggress("italy"), Aggress("germany"))
    assert game.options("italy") == ["ethiopia", "wait"]
    assert game.pick("italy", "wait").asked == ["nobody"]
    assert armed("austria").run(Aggress("germany")).options("germany") == [
        *("sudetenland", "danzig", "poland", "wait")
    ]


def test_an_unopposed_aggression_pays_at_once():
    game = armed().run(Aggress("germany")).pick("germany", "austria").pick("britain", "acquiesce")
    assert (game["germany"].military, game["germany"].reserve["air"]) == (14, 1)
    assert (game.state.flags["austria"], game.state.closed) == ((), ("austria",))
    assert len(game.set(round=19).run(DrawEvents())["germany"].hand) == 2


def sudeten_ultimatum():
    """Support 2, resistance 3, two French flags, 2 advantages, a tile of 1 and a card of 1."""
    game = armed("austria").support(britain=2)
    game.deal("britain", "support", amount=1)
    game.run(Aggress("germany")).pick("germany", "sudetenland").pick("britain", "threaten")
    assert "readiness shows 10" in game.decision("germany").hint
    return game.pick("germany", "continue")


def test_a_crisis_that_ends_in_war():
    game = sudeten_ultimatum()
    game.answer("france", Pick("ultimatum"), "advice").pick("britain", "ultimatum")
    assert "France advises" not in game.heard("germany")
    game.pick("germany", "war")
    assert game.state.war == War("sudetenland", ("germany",), ("britain",))
    assert game.finish().state.result.winner == "allies"
    assert "sudetenland" not in game.state.taken


def test_a_retreat_costs_support_a_turn_and_a_point():
    game = sudeten_ultimatum().pick("britain", "ultimatum")
    before = game.game.scores(game.state)["allies"]
    game.pick("germany", "retreat")
    assert game.game.scores(game.state)["allies"] == before + 1
    assert total(game["germany"].penalties) == -2
    assert game.set(round=19).run(Aggress("germany")).asked == ["nobody"]


def test_backing_down_costs_both_allies():
    game = sudeten_ultimatum().pick("britain", "back-down")
    assert "sudetenland" in game.state.taken
    assert total(game["britain"].penalties) == total(game["france"].penalties) == -1


def test_an_aggressor_without_support_must_withdraw():
    game = armed()
    game.deal("germany", "support", amount=-1)
    game.run(Aggress("germany")).pick("germany", "austria").pick("britain", "threaten")
    assert game.options("germany") == ["withdraw"]


@rule("GS-10.71B-3")
@pytest.mark.parametrize(
    ("power", "target", "level"), [("germany", "austria", 4), ("italy", "albania", 3)]
)
def test_outrage_counts_only_against_its_cause(power, target, level):
    game = outraged("germany").run(Aggress(power)).pick(power, target).pick("britain", "threaten")
    assert f"(support +{level}," in game.pick(power, "continue").heard(None)


@rule("GS-10.71B-4")
@pytest.mark.parametrize(("cause", "may"), [("germany", True), ("italy", False)])
def test_outrage_and_a_german_declaration(cause, may):
    game = outraged(cause).support(germany=19).run(Declare("germany"))
    assert (game.asked == ["germany"]) == may


@rule("GS-10.71B-6")
def test_outrage_does_not_help_britain_in_a_quiet_turn():
    game = outraged("germany").set(index=(Term("", 5, ""),))
    assert game.run(Declare("britain")).asked == ["nobody"]
    assert game.set(attempts={"italy": True}).run(Declare("britain")).options("britain") == [
        *("germany", "peace")
    ]


def test_a_concession_averts_one_declaration():
    game = armed().support(germany=23)
    game["britain"].tiles = 11
    game.run(Declare("germany")).pick("germany", "allies").pick("britain", "concede")
    game.pick("germany", "greece")
    assert (game["britain"].tiles, game["germany"].tiles) == (6, 11)
    assert (game.state.war, game.state.flags["greece"]) == (None, ("britain",))
    game.run(Declare("germany")).pick("germany", "allies")
    assert game.state.war == War("germany-on-allies", ("germany",), ("britain", "france"))


def test_russia_may_back_the_allies_only_without_the_pact():
    game = armed("austria").set(purge_events=20).run(Aggress("germany"))
    assert game.pick("germany", "danzig", "alone").pick("russia", "join").state.crisis.russia_joins
    game = armed("austria").set(purge_events=20).run(Aggress("germany"))
    assert game.pick("germany", "danzig", "sign").asked == ["britain"]
    assert game.state.purge_events == 26


@rule("GS-29.22a", "GS-29.22A-1")
def test_poland_conquered():
    game = poland("alone")
    assert game.options("germany") == ["conquest", "satellite", "neutral"]
    game.pick("germany", "conquest")
    assert (game.state.pact, holders(game)) == ("holds", ["germany", "germany", "russia"])
    game.set(round=19).run(Aggress("germany")).refuses("germany", "satellite", "poland")
    assert not {"poland", "danzig"} & set(game.options("germany"))


@rule("GS-29.22B-1", "GS-29.22B-2", "GS-29.22B-3")
def test_poland_as_a_satellite():
    game = poland(pact="holds", taken=["danzig"])
    required = total(garrison_requirement(armed().europe))
    game.pick("germany", "satellite")
    assert (game.state.pact, holders(game)) == ("broken", ["germany"] * 3)
    assert trade_pacts(game.europe, "germany") == ["poland"]
    assert total(garrison_requirement(game.europe)) == required + 3
    game["germany"].military = 2
    game.run(CollectIncome(), Diplomacy())
    assert "maintenance" not in [term.label for term in game["germany"].income]
    while "france" not in game.asked:
        game.pass_()
    game.refuses("france", "poland")


@rule("GS-29.22C-1", "GS-29.22C-2")
def test_poland_left_neutral():
    assert poland(pact="holds", taken=["danzig"]).options("germany") == ["conquest", "satellite"]
    game = poland("sign").pick("germany", "neutral")
    assert (game.state.pact, holders(game)) == ("holds", ["germany", "neutral", "russia"])
    game.deal("france", "influence", "poland")
    game.support(germany=2).run(Diplomacy()).refuses("germany", "poland")
    assert game.finish().state.flags["poland"] == ()
    game.set(round=19).run(Aggress("germany")).refuses("germany", "poland")


def test_ethiopia_falls_in_its_third_turn():
    game = Sitting(quiet=True).turns(0)
    while game.table.waiting[0].id != "aggression":
        game.pass_()
    game.pick("italy", "ethiopia").pick("britain", "acquiesce")
    assert game.turns(2).state.taken == {"ethiopia": 3}


@rule("GS-aggression-croatia-1", "GS-aggression-croatia-2")
def test_croatia():
    game = armed("albania")
    game["italy"].tiles = 9
    before = len(trade_pacts(game.europe, "italy"))
    game.run(Aggress("italy"), PressConquest()).pick("italy", "yugoslavia")
    game.pick("britain", "acquiesce").pick("italy", "4")
    assert (game.state.flags["croatia"], game["italy"].tiles) == (("italy",) * 4, 1)
    assert len(trade_pacts(game.europe, "italy")) == before + 1
    game.run(Diplomacy())
    while "britain" not in game.asked:
        game.pass_()
    game.refuses("britain", "croatia")
    game.refuses("britain", "yugoslavia")
    game.set(deck=(game.card(lambda card: card.general, "flag", "yugoslavia"),))
    game.run(DrawEvents(), TakeStock())
    assert game.state.flags["croatia"] == ("italy",) * 3
    assert "croatia" in trade_pacts(game.europe, "italy")
