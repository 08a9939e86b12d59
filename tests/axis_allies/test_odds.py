"""The forecast of a battle agrees with that battle as the engine fights it."""

import pytest

from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from tests.axis_allies.bench import Bench

BATTLES = 300
REVISED = {
    "aa_losses_chosen": False,
    "best_of_dice": False,
    "bombard_limited": False,
    "bombarded_fire_back": False,
    "air_needs_destroyer": False,
}
LAND = (
    {
        "poland": {"germans": "3 infantry, artillery, armour, tactical-bomber, bomber"},
        "eastern-poland": {"russians": "5 infantry, aa-gun, fighter"},
    },
    [("poland", "eastern-poland")],
)
SEA = (
    {
        "baltic": {"germans": "3 submarine, cruiser"},
        "norway": {"germans": "2 fighter"},
        "north-sea": {"british": "submarine, destroyer, battleship, cruiser, transport"},
    },
    [("baltic", "north-sea"), ("norway", "north-sea")],
)
LANDING = (
    {
        "north-sea": {"germans": "battleship, 2 cruiser, transport"},
        "norway": {"germans": "infantry, armour, bomber"},
        "scotland": {"british": "4 infantry, aa-gun"},
    },
    [("norway", "scotland")],
)
TECHS = {"germans": ("heavyBomber", "improvedArtillerySupport"), "russians": ("aARadar",)}


@pytest.mark.parametrize(
    ("battle", "named"),
    [
        (LAND, {}),
        (LAND, {"techs": TECHS}),
        (LAND, {"techs": TECHS, "options": {"low-luck": "on"}}),
        (SEA, {}),
        (SEA, {"switches": REVISED}),
        (LANDING, {}),
        (LANDING, {"switches": REVISED, "techs": TECHS}),
    ],
)
def test_the_forecast_is_what_happens(battle, named):
    units, moves = battle
    bench = Bench(units, **named)
    for origin, zone in moves:
        bench.move(origin, zone)
    (forecast,) = bench.view().forecasts()
    game, start, wins = bench.table.game, bench.state, 0
    for seed in range(BATTLES):
        bench.table = Table(game, SeededDice.from_number(seed), clone(start))
        state = bench.fight().state
        if zone in state.owners:
            wins += state.owners[zone] == "germans"
        else:
            wins += not bench.count(zone, "british") and _survivors(bench)
    chance = forecast.attacker_wins
    assert 0.1 < chance < 0.9
    assert wins / BATTLES == pytest.approx(
        chance, abs=3.5 * (chance * (1 - chance) / BATTLES) ** 0.5
    )


def _survivors(bench):
    return any(bench.state.units_of("germans"))
