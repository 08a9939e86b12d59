import pytest

from maproom.bots.simulate import Match, seat_bots
from maproom.engine.errors import InputError
from maproom.games import catalog
from maproom.games.gathering_storm.declarations import Declare
from maproom.games.gathering_storm.sequence import EndTurn
from maproom.games.gathering_storm.state import Term
from maproom.games.gathering_storm.support import support
from maproom.games.gathering_storm.transition import handover
from maproom.games.gathering_storm.transition.files import form_text, parse_form
from maproom.games.gathering_storm.transition.values import Book
from maproom.games.overrides import new_game
from tests.gathering_storm.sitting import Sitting, storm

rule = pytest.mark.rule


def at_war(game=None):
    game = (game or Sitting(18)).took("rhineland").support(germany=30)
    return game.run(Declare("germany")).pick("germany", "allies").pick("britain", "war")


@rule("GS-33.21", "GS-33.22A")
def test_closing_points_go_anywhere_three_at_most():
    game = Sitting(18)
    game.steps("axis")["armor"] = 11
    at_war(game).refuses("germany", {"armor": 4})
    game.share("germany", {"armor": 3, "atomic": 1}).finish()
    assert not game.state.atomic
    assert game.steps("axis") == {"armor": 14, "atomic": 1}


@rule("GS-33.22B")
def test_one_closing_point_on_a_french_project():
    game = at_war()
    game.refuses("britain", {"maginot-line": 2})
    assert game.share("britain", {"maginot-line": 1}).finish().steps("allies") == {
        "maginot-line": 1
    }


@rule("GS-33.21C-1")
def test_russias_closing_points():
    game = at_war()
    game.refuses("russia", {"codebreaking": 1})
    game.refuses("russia", {"armor": 3})
    points = {"armor": 2, "espionage": 1, "rockets": 1}
    assert game.share("russia", points).finish().steps("russia") == points


@rule("GS-33.21C-2", "GS-22.73E-3")
def test_deferred_purge_steps_are_general_points():
    game = at_war(Sitting(20).set(purge_events=35))
    points = {"armor": 3, "air-range": 1, "espionage": 1, "jets": 1}
    game.refuses("russia", points | {"purge-infantry": 1, "air-range": 2})
    game.share("russia", points | {"purge-infantry": 1}).finish()
    assert (game.steps("russia"), game.state.excess_infantry) == (points, 1)


def test_without_a_war_the_axis_cannot_win():
    game = Sitting(28)
    game["germany"].military = 400
    result = game.run(EndTurn()).finish().state.result
    assert result.winner == "allies"
    assert result.reason.startswith("Europe is still at peace in Winter 1941")


@pytest.mark.parametrize(("players", "winner"), [("three-to-five", "russia"), ("two", "allies")])
def test_with_two_players_russia_cannot_win(players, winner):
    game = Sitting(18, players=players)
    game["russia"].military = 40
    assert at_war(game).finish().state.result.winner == winner


@rule("GS-10.71B-5", "GST-1.51")
def test_a_finished_game_fills_in_the_form():
    game = Sitting(18)
    game["britain"].support = (Term("support", 3, ""), Term("outrage", 1, "", "italy"))
    game["italy"].prizes = 1
    at_war(game)
    with pytest.raises(InputError, match="not over"):
        handover.finished_form(game.game, game.state)
    form = handover.finished_form(game.game, game.finish().state)
    assert form.britain.support == support(game.europe, "britain") == 4
    sheet = handover.sheets(Book(game.game.tables), form).start_sheet
    figures = {(each.who, each.item): each for each in sheet}
    assert "support 8" in figures["Britain", "Starting BRPs"].working
    assert figures["Italy", "Civil war counters carried"].value == 0
    assert figures["All", "First turn"].value == "Fall 1939"


@pytest.mark.parametrize("bot", ["quick", "random"])
@pytest.mark.parametrize("seed", range(4))
def test_bots_play_to_a_start_sheet(bot, seed):
    game, book = storm(), Book(storm().tables)
    match = Match(game, seat_bots(game.scenario, [bot]), seed)
    for _ in match.play():
        pass
    assert set(match.report().rules) <= catalog.rules().keys()
    form = handover.finished_form(game, match.table.state)
    sheets = handover.sheets(book, form)
    pools = {f.who: f.value for f in sheets.start_sheet if f.item == "Force pool, in BRPs"}
    assert (pools["Italy"], pools["Britain"], pools["France"]) == (48, 128, 72)
    assert handover.sheets(book, parse_form(book, form_text(book, form))) == sheets


def test_an_override_reaches_the_game_and_the_sheet():
    text = "[powers.Germany]\ntiles = 15\n[war_powers.italy]\nmobilization = 10"
    game = new_game(catalog.choose_setup("gathering-storm"), text)
    assert game.start().powers["germany"].tiles == 15
    sheet = handover.sheets(Book(game.tables), handover.blank_form(game)).start_sheet
    assert next(f.value for f in sheet if (f.section, f.who) == ("Force pools", "Italy")) == 60


@pytest.mark.parametrize("text", ["[calendar]\nturns = 0", "[war_counters]\nair = 0"])
def test_an_unusable_override_is_refused(text):
    with pytest.raises(InputError, match="Override file"):
        new_game(catalog.choose_setup("gathering-storm"), text)


def test_every_table_has_a_standing():
    tables = storm().tables
    assert tables.keys() - {name.split("-")[0] for name in tables["standings"]} == {"standings"}
