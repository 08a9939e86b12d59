from maproom.bots.bot import make_bot
from maproom.bots.simulate import simulate
from maproom.engine.decisions import Pick
from maproom.engine.view import View
from maproom.games.gathering_storm.crisis import Aggress
from maproom.games.gathering_storm.declarations import Declare
from maproom.games.gathering_storm.diplomacy import ResolveDiplomacy
from maproom.games.gathering_storm.ending import ClosingResearch
from maproom.games.gathering_storm.income import trade_pacts
from maproom.games.gathering_storm.placing import PlaceCounters
from maproom.games.gathering_storm.sequence import EndTurn
from tests.gathering_storm.sitting import Sitting, storm


def advice(sitting, seat):
    bot, view = make_bot("strong", sitting.game, 1), View(sitting.table, seat)
    action = bot.act(view)
    return action, bot.explain(view, action)


def play(sitting, seat):
    while seat in sitting.asked:
        sitting.table.apply(advice(sitting, seat)[0])


def on_the_brink(turn, axis_points):
    sitting = Sitting(turn).took("rhineland").support(germany=30).set(phase="Crises")
    sitting.state.alliances["axis"].results = {"espionage": 4 * axis_points}
    return sitting.run(Declare("germany"), EndTurn())


def test_it_bids_enough_for_two_flags_at_once():
    sitting = Sitting(turn=5)
    sitting["russia"].ready, sitting["russia"].tiles = (3, 3), 12
    sitting.set(purge="technical").run(PlaceCounters(["russia"], "first"), ResolveDiplomacy())
    assert advice(sitting, "russia")[1].endswith("a win can make a trade pact")
    play(sitting, "russia")
    assert len(trade_pacts(sitting.europe, "russia")) == 2


def test_it_ends_the_game_with_a_decisive_lead():
    action, why = advice(on_the_brink(15, axis_points=40), "germany")
    assert action.answer == Pick("allies")
    assert why.startswith("You lead by ")


def test_it_keeps_the_peace_while_it_trails():
    assert advice(on_the_brink(15, axis_points=0), "germany")[0].answer == Pick("peace")


def test_the_axis_does_not_let_the_game_run_out_in_peace():
    assert advice(on_the_brink(28, axis_points=0), "germany")[0].answer == Pick("allies")


def test_it_provokes_no_crisis_that_is_sure_to_bring_an_ultimatum():
    def answer(allied_support):
        sitting = Sitting(turn=6).support(britain=allied_support)
        sitting["germany"].military = 4
        return advice(sitting.run(Aggress("germany")), "germany")[0].answer

    assert (answer(0), answer(12)) == (Pick("rhineland"), Pick("wait"))


def test_closing_research_goes_to_the_results_that_it_can_finish():
    sitting = Sitting(turn=20)
    sitting.state.alliances["allies"].steps = {"maginot-line": 4, "armor": 3, "asw": 5}
    play(sitting.run(ClosingResearch(["allies"])), "britain")
    assert sitting.state.alliances["allies"].results == {"armor": 1, "asw": 1}


def test_it_outscores_quick_on_every_side():
    usual = simulate(storm(), ["quick"], seed=2).scores
    for side, score in usual.items():
        assert simulate(storm(), ["quick", f"{side}=strong"], seed=2).scores[side] > score
