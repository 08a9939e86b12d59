"""The `quick` bot on TripleA maps."""

from collections import Counter
from random import Random

import pytest

from maproom.bots.quick.axis_allies import make_bot
from maproom.bots.simulate import Match, seat_bots, simulate
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.systems.going_nuclear.values import BOMB
from tests.axis_allies.maps.samples import SHARED


def game_of(scenario="europe-1941", **options):
    return catalog.open_game(catalog.choose_setup(scenario, options=options))


def log_of(game, rounds):
    match = Match(game, seat_bots(game.scenario), 1)
    return [event for _, outcome in match.play(rounds) for event in outcome.events], match


def first_purchase(change):
    game = game_of()
    table = Table(game, SeededDice.from_number(1))
    change(table.state)
    return Counter(make_bot(game, Random(1)).act(View(table, "germans")).answer.counts)


@pytest.mark.parametrize("side", ["axis", "allies"])
def test_it_beats_random_as_either_side(side):
    assert simulate(game_of(), ["random", f"{side}=quick"], rounds=12).winner == side


def test_it_declares_war_lands_troops_and_throws_nothing_away():
    events, _ = log_of(game_of(bid="6"), 4)
    texts = [event.text for event in events]
    assert any(text.startswith("Now at war: Germans and Russians") for text in texts)
    assert any(event.rule == "AA-assault" for event in events)
    assert not [text for text in texts if "nowhere to land" in text or "unplaced" in text]


def test_it_buys_infantry_for_a_capital_under_threat():
    def invade(state):
        state.owners["denmark"] = "british"
        state.units.pop("denmark")
        state.add("denmark", "armour", "british", 20)

    assert first_purchase(invade)["infantry"] >= 7 > first_purchase(lambda _: None)["infantry"]


def test_it_drops_a_bomb_that_it_has():
    game = catalog.open_game(catalog.choose_setup("europe-1941", ["going-nuclear"]))
    match = Match(game, seat_bots(game.scenario), 1)
    match.table.state.add("germany", BOMB, "germans")
    assert ("germans", "atomic-strike") in [(a.seat, a.decision) for a, _ in match.play(1)]


@pytest.mark.skipif(not SHARED.exists(), reason="TripleA's maps are not part of the project")
def test_in_global_1940_france_falls_first_and_the_great_war_comes_in_the_third_round(maproom):
    _, [added], _ = maproom("maps", "add", SHARED / "triplea-maps/world_war_ii_global", "--json")
    events, match = log_of(game_of(added["id"]), 3)
    texts, war = [event.text for event in events], match.table.game.survey(match.table.state)
    assert "Germans take France." in texts
    assert war.owner("bulgaria") == "germans"
    assert "russians" in war.enemies("germans") and "americans" in war.enemies("japanese")
    assert "neutral-true" not in war.enemies("germans") | war.enemies("british")
