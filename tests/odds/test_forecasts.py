"""Global War's odds, held against battles fought in the real engine."""

import pytest

from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from maproom.games.calculators import odds
from tests.global_war.bench import Bench

BATTLES = 200
ON_LAND = {
    "open ground": (
        "3 infantry, artillery, tank-destroyer, tactical-bomber, fighter",
        "4 infantry, medium-armor, aa-gun, fighter",
    ),
    "city": ("6 infantry, 3 artillery, 2 medium-armor", "4 infantry, artillery"),
    "fort": ("5 infantry, 2 artillery, tiger", "3 infantry, t-34"),
}


def plan(name):
    """A German attack, its zone, and the same battle as the calculator is asked it."""
    if name == "sea":
        attack, defend = (
            "2 submarine, battleship, light-cruiser",
            "submarine, battleship, heavy-cruiser, transport",
        )
        origin, zone, conditions = "a11", Bench().war.map.by_sea["a11"][0], []
    else:
        attack, defend = ON_LAND[name]
        war = Bench().war
        origin, zone = next(
            (origin, zone)
            for zone, printed in war.data.zones.items()
            for origin in (() if printed.sea else war.map.by_land[zone])
            if printed.city == (name == "city") and not printed.terrain and printed.owner == "ussr"
            if not war.map.rivers[zone]
            and zone not in war.data.approaches
            and len(war.map.by_land[zone]) > 1
        )
        conditions = {"city": ["city"], "fort": ["fortification"]}.get(name, [])
    bench = Bench(
        {
            origin: {"germany": attack},
            "berlin": {"germany": "militia, fighter"},
            zone: {"ussr": defend},
        },
        wars=[("germany", "ussr")],
        owners={} if name == "sea" else {origin: "germany"},
        facilities={zone: ["fortification"]} if name == "fort" else None,
    )
    bench.move(origin, zone)
    return bench, zone, odds("global-war", attack, defend, conditions=conditions)


def forecast_of(bench):
    (forecast,) = bench.view().forecasts()
    return forecast


def results(bench, zone):
    """The shares of battles won by each side, fought from here with the usual answers."""
    game, start, won, held = bench.table.game, clone(bench.state), 0, 0
    sent = {unit.id for unit in start.at(zone)}
    for seed in range(BATTLES):
        bench.table = Table(game, SeededDice.from_number(seed), clone(start))
        bench.fight()
        ours, theirs = bench.count(zone, "germany"), bench.count(zone, "ussr")
        if zone in game.map.seas:
            won += bool(ours) and theirs.keys() <= {"submarine"}
        else:
            won += bench.war.owner(zone) == "germany"
        held += bool(theirs) and not any(
            u.nation == "germany" and u.id in sent for us in bench.state.units.values() for u in us
        )
    return won / BATTLES, held / BATTLES


def assert_foretold(bench, zone):
    forecast = forecast_of(bench)
    expected = forecast.attacker_wins, forecast.defender_wins
    for share, chance in zip(results(bench, zone), expected, strict=True):
        error = (chance * (1 - chance) / BATTLES) ** 0.5
        assert share == pytest.approx(chance, abs=3.5 * error + 1 / BATTLES)


@pytest.mark.parametrize("name", [*ON_LAND, "sea"])
def test_a_planned_attack_goes_as_forecast(name):
    bench, zone, calculated = plan(name)
    forecast = forecast_of(bench)
    assert (forecast.zone, forecast.method) == (zone, "exact")
    assert forecast.defender_wins == pytest.approx(calculated.defender_wins)
    assert forecast.attacker_wins + forecast.defender_wins + forecast.draw == pytest.approx(1)
    assert_foretold(bench, zone)


@pytest.mark.parametrize("name", ["city", "fort", "sea"])
def test_a_forecast_between_exchanges_is_for_the_rest_of_the_battle(name):
    bench, zone, _ = plan(name)
    planned = forecast_of(bench)
    bench.end()
    assert (bench.decision.id, forecast_of(bench) != planned) == ("press-on", True)
    assert_foretold(bench, zone)


def test_a_forecast_in_mid_battle_counts_the_hits_that_are_still_to_be_taken():
    bench, zone, _ = plan("open ground")
    planned = forecast_of(bench).attacker_wins
    bench.roll(12, 12, 12, 12, 12, 12, 12, 4, 4, 4).end()
    while bench.decision.id != "losses":
        bench.pick(bench.decision.form.options[0].id)
    assert forecast_of(bench).attacker_wins < planned / 2
    assert_foretold(bench, zone)
