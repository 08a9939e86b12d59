"""The quick bot over many turns."""

import subprocess
import sys
import tomllib

import pytest

from maproom.bots.autoplay import next_to_act
from maproom.bots.bot import make_bot
from maproom.bots.quick.global_war.doctrine import PLANS, doctrine_of
from maproom.bots.simulate import Match, seat_bots, simulate
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone, digest
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from tests.bots.relay import finishes_in_relay
from tests.global_war.bench import game_of


def test_the_majors_fight_a_victory_city_falls_and_troops_land():
    game = game_of("global-war-1939")
    match = Match(game, seat_bots(game.scenario), seed=1)
    opening = dict(match.table.state.owners)
    events = [event for _, outcome in match.play(rounds=6) for event in outcome.events]
    wars = match.table.state.politics.wars
    assert {("britain", "germany"), ("britain", "japan")} <= set(wars)
    owners = match.table.state.owners
    assert any(owners[id] != owner for id, owner in opening.items() if game.data.zones[id].victory)
    assert any(e.kind == "move" and e.rule == "GW-landing" for e in events)


@pytest.mark.parametrize(("side", "other"), [("axis", "allies"), ("allies", "axis")])
def test_quick_beats_random(side, other):
    for seed in 1, 2:
        report = simulate(game_of("china-1936"), ["random", f"{side}=quick"], seed)
        assert report.scores[side] > report.scores[other]


def test_the_same_seed_gives_the_same_game_in_another_process():
    script = (
        "from maproom.bots.simulate import simulate; from tests.global_war.bench import game_of;"
        "print(simulate(game_of('global-war-1939'), seed=5, rounds=1).digest)"
    )
    there = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert there.stdout.strip() == simulate(game_of("global-war-1939"), seed=5, rounds=1).digest


def test_a_new_bot_can_take_over_at_every_decision():
    assert finishes_in_relay(game_of("global-war-1939"), "quick", rounds=1)


@pytest.mark.parametrize("path", sorted(PLANS.glob("*.toml")), ids=lambda path: path.stem)
def test_plans_name_only_what_exists(path):
    scenarios = [scenario.id for scenario in catalog.scenarios()]
    scenario = path.stem if path.stem in scenarios else "global-war-1936"
    data = catalog.open_game(catalog.choose_setup(scenario)).data
    for nation in tomllib.loads(path.read_text(encoding="utf-8")):
        plan = doctrine_of(nation, path.stem)
        zones = {
            *plan.aims,
            *plan.annexes,
            *plan.factories,
            *plan.ports,
            *plan.garrisons,
            *plan.stations,
        }
        nations = {nation, *plan.fears}
        for campaign in plan.campaigns:
            zones.update(campaign.zones, campaign.holding)
            nations.update(campaign.against, campaign.fighting)
        assert zones <= data.zones.keys()
        assert nations <= data.nations.keys()
        assert set(plan.warships) <= data.units.keys()


def test_it_plays_alike_on_a_fresh_copy_of_the_game_as_the_server_gives_it():
    game = game_of("china-1936")
    table = Table(game, SeededDice.from_number(4))
    bots = {seat: make_bot("quick", game, f"4:{seat}") for seat in game.seats}
    while seat := next_to_act(table, bots):
        copy = Table(game, table.dice, clone(table.state))
        table.apply(bots[seat].act(View(copy, seat)))
    assert digest(table.state) == simulate(game, seed=4).digest


def test_a_bot_made_afresh_with_the_same_temper_keeps_its_plans():
    def whims(seed, temper):
        mind = make_bot("quick", game_of(), seed, temper).mind
        return mind.whim("war"), mind.rng.random()

    first, again, other = whims(1, b"one"), whims(2, b"one"), whims(1, b"other")
    assert first[0] == again[0] != other[0]
    assert first[1] != again[1]
