"""The odds that a seat is shown agree with battles fought in the engine."""

from collections import Counter

import pytest

from maproom.engine.decisions import Action, Pick, Share
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from tests.conquest.bench import Bench, duel, engage

BATTLES = 500
WAR = "japan usa"


def land():
    return engage(
        duel("us infantry 4, tank 3, air-force 2", "japan fortress 1, infantry 2, air-force 1")
    )


def landing():
    bench = Bench(
        war=WAR,
        philippine_sea="us marines 2, fleet 4",
        east_china_sea="us infantry 1",
        okinawa="japan fortress 2",
    )
    return bench.turn("usa").move("philippine-sea", "okinawa").move("east-china-sea", "okinawa")


def battlegroups():
    areas = {
        "guam": "us air-force 2",
        "midway_sea": "us fleet 3, carrier 2",
        "wake": "us submarine 3",
    }
    bench = Bench(war=WAR, mariana_sea="japan fleet 2, carrier 2, infantry 2", **areas)
    bench.learn("usa", "naval-radar").turn("usa")
    for zone in "guam", "midway-sea", "wake":
        bench.move(zone, "mariana-sea")
    return bench


def surprise():
    bench = Bench(osaka="japan fleet 2", bonin_sea="us fleet 4, submarine 1").turn("japan")
    return bench.pick("usa", "declare-war").move("osaka", "bonin-sea")


@pytest.mark.parametrize("make", [land, landing, battlegroups, surprise])
def test_the_odds_agree_with_the_engine(make):
    bench = make().end()
    battle = bench.state.battle
    [forecast] = bench.view(battle.attacker).forecasts()
    endings = Counter()
    for seed in range(BATTLES):
        table = Table(bench.game, SeededDice.from_number(seed), clone(bench.state))
        events = [
            e for s in battle.sides for e in table.apply(Action(s, "battle", Pick("auto"))).events
        ]
        [verdict] = [event.text for event in events if event.kind == "battle"]
        endings[verdict.partition(" wins")[0]] += 1
    names = [bench.play.name(side) for side in battle.sides]
    for name, chance in zip(names, (forecast.attacker_wins, forecast.defender_wins), strict=True):
        spread = (chance * (1 - chance) / BATTLES) ** 0.5
        assert endings[name] / BATTLES == pytest.approx(chance, abs=3.5 * spread + 0.002)


def test_a_planned_attack_uses_the_guess_and_not_the_truth():
    def odds(defender, guess=None):
        bench = engage(duel("us infantry 4", defender))
        if guess:
            bench.answer(Share({f"saigon:{guess}": 1}), "guess")
        [forecast] = bench.view("usa").forecasts()
        assert bench.view("japan").forecasts() == []
        return forecast

    assert odds("japan tank 1") == odds("japan fortress 3")
    assert "Japanese Fortress 1" in odds("japan tank 1").notes[0]
    # A lone submarine cannot hit infantry, and must leave.
    assert odds("japan fortress 3", "submarine:1").attacker_wins == pytest.approx(1)
    assert odds("japan tank 1", "fortress:3").attacker_wins < 0.1
