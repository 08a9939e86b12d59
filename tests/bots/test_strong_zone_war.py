"""The whole-turn planner, on positions of Axis & Allies whose right play is plain."""

from random import Random

import numba
import numpy as np
import pytest

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.bots.simulate import simulate
from maproom.bots.strong import warming
from maproom.bots.strong.axis_allies.staff import AxisAlliesStaff
from maproom.bots.strong.zone_war import planning
from maproom.bots.strong.zone_war.arms import together
from maproom.bots.strong.zone_war.kernels import search as kernels
from maproom.bots.strong.zone_war.kernels.distances import spans
from maproom.bots.strong.zone_war.kernels.forces import fight
from maproom.bots.strong.zone_war.problem import pack
from maproom.bots.strong.zone_war.situation import Situation
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.games.axis_allies.forecast import odds_of
from maproom.systems.zone_war.units import Unit
from tests.axis_allies.bench import Bench, world


@numba.njit
def estimate(attack, defence):
    return fight(attack, defence, 1.0, False)


def europe():
    return catalog.open_game(catalog.choose_setup("europe-1941"))


def staff_of(table):
    seat = table.waiting[0].seat
    bot = make_bot("strong", table.game, 1)
    bot.mind.look(View(table, seat))
    return AxisAlliesStaff(bot.mind, seat, bot._weights)


def played(bench, until=None):
    """`strong` plays the rest of the turn, or up to a phase. Returns its reasons."""
    turn, reasons = bench.state.active, []
    bot = make_bot("strong", bench.table.game, 1, budget=0.5)
    while bench.state.active == turn and bench.state.phase != until and not bench.state.result:
        if bench.decision.seat == turn:
            action = bot.act(view := bench.view())
            reasons.append(bot.explain(view, action))
            bench.events += bench.table.apply(action).events
        else:
            bench.go_on()
    return reasons


def attacked(bench):
    """The units that `strong` sends to each zone."""
    bot = make_bot("strong", bench.table.game, 1, budget=0.5)
    while hasattr((action := bot.act(bench.view())).answer, "to"):
        bench.table.apply(action)
    return {track.path[-1] for track in bench.state.tracks if track.attack}


@pytest.mark.parametrize("seed", range(3))
def test_the_estimate_of_a_land_battle_is_near_the_exact_odds(seed):
    rng, bench = Random(seed), Bench({"poland": {"germans": "infantry"}})
    staff, errors = staff_of(bench.table), []
    for _ in range(25):
        size = rng.choice((2, 5, 12, 25))
        kinds = ["infantry"] * 4 + ["artillery", "armour", "fighter"]
        ours, theirs = (
            [Unit(id, rng.choice(kinds), nation) for id in range(rng.randint(size // 2, size))]
            for nation in ("germans", "russians")
        )
        exact = odds_of(bench.war, "ukraine", ours, theirs)
        forces = together(map(staff.arm, ours), True), together(map(staff.arm, theirs), False)
        wins, _, loss, _, _ = estimate(*forces)
        errors.append(abs(wins - exact.attacker_wins))
        assert loss == pytest.approx(exact.attacker.cost, rel=0.3, abs=2.5)
    assert np.mean(errors) < 0.03


def test_the_running_worth_of_a_plan_is_its_worth_counted_afresh():
    table = Table(europe(), SeededDice.from_number(1))
    errands = planning.gather(Situation(staff_of(table)), attacking=True, moving=True, shop=None)
    (problem, plan), (fresh, copy) = pack(errands), pack(errands)
    start = kernels.search(*pack(errands), 0, 1.0, 1)
    kernels.search(problem, plan, 5000, 1.5, 1)
    copy.chosen[:] = plan.chosen
    running = kernels.search(problem, plan, 0, 1.0, 1)
    assert running == pytest.approx(kernels.search(fresh, copy, 0, 1.0, 1))
    assert running > start


def test_it_takes_a_thin_capital_and_says_why():
    bench = Bench(
        {"ukraine": {"germans": "4 infantry, 4 armour"}, "russia": {"russians": "2 infantry"}},
        owners={"ukraine": "germans", "eastern-poland": "germans"},
        then=1,
    )
    reasons = played(bench)
    assert bench.state.owners["russia"] == "germans"
    assert reasons[0].startswith("Take russia: 100%, expected gain")


def test_it_makes_no_hopeless_attack():
    bench = Bench(
        {"poland": {"germans": "3 infantry, armour"}, "eastern-poland": {"russians": "9 infantry"}}
    )
    assert attacked(bench) == set()


def test_it_does_not_send_aircraft_after_a_submarine_that_they_cannot_hit():
    units = {"germany": {"germans": "3 fighter, infantry"}, "baltic": {"british": "submarine"}}
    assert attacked(Bench(units)) == set()


def test_it_draws_back_to_hold_its_capital():
    bench = Bench(
        {
            "poland": {"russians": "8 infantry, 3 armour"},
            "germany": {"germans": "4 infantry"},
            "italy": {"germans": "5 infantry"},
            "slovakia-hungary": {"germans": "4 infantry"},
        },
        owners={"poland": "russians"},
        phase="noncombat-move",
    )
    played(bench)
    assert bench.count("germany", "germans")["infantry"] >= 11


def test_it_keeps_a_lone_transport_from_under_enemy_aircraft():
    bench = Bench(
        {"north-sea": {"british": "transport"}, "norway": {"germans": "fighter, 6 infantry"}},
        turn="british",
        phase="noncombat-move",
    )
    played(bench)
    assert bench.count("ocean-7") == {"transport": 1}


def test_it_lands_troops_with_their_escort():
    bench = Bench(
        {
            "north-sea": {"british": "2 transport, battleship, destroyer"},
            "london": {"british": "3 infantry, 2 armour, 2 fighter"},
            "norway": {"germans": "infantry"},
            "germany": {"germans": "12 infantry"},
            "poland": {"germans": "12 infantry"},
            "italy": {"italians": "12 infantry"},
            "sicily": {"italians": "12 infantry"},
        },
        turn="british",
        then=1,
    )
    played(bench)
    assert bench.state.owners["norway"] == "british"
    assert bench.count("north-sea")["battleship"] == 1


def test_with_the_enemy_at_the_gates_it_buys_infantry():
    bench = Bench(
        {
            "russia": {"russians": "factory-major, 6 infantry"},
            "ukraine": {"germans": "9 infantry, 6 armour"},
        },
        owners={"ukraine": "germans"},
        cash={"russians": 24},
        turn="russians",
        phase="purchase",
    )
    played(bench)
    assert bench.count("russia")["infantry"] >= 12


def test_a_seed_and_a_budget_give_one_game():
    first, again, deeper = (
        simulate(europe(), [bot], seed=3, rounds=1).digest
        for bot in ("strong:20", "strong:20", "strong:40")
    )
    assert first == again != deeper


@pytest.mark.parametrize("side", ["axis", "allies"])
def test_it_outplays_quick_from_either_side(side):
    def lead(bot):
        reports = [simulate(europe(), [f"{side}={bot}"], seed, rounds=5) for seed in (1, 2)]
        return sum(2 * each.scores[side] - sum(each.scores.values()) for each in reports)

    assert lead("strong:20") > lead("quick")


def test_it_plays_a_round_of_global_1940_in_every_seat():
    table = world(phase="purchase").table
    table.dice = SeededDice.from_number(1)
    bots = {s.id: make_bot("strong", table.game, 1, budget=0.1) for s in table.game.scenario.seats}
    for _ in autoplay(table, bots):
        if table.state.round > 1:
            break
    assert table.state.owners["france"] == "germans"


def test_warming_up_leaves_no_kernel_to_compile():
    warming.warm_up()
    assert all(each.signatures for each in (kernels.search, kernels.edge_for, spans))


def test_it_counts_the_aircraft_that_could_scramble():
    def sorties(planes):
        london = {"british": f"airfield, 4 infantry{planes}"}
        units = {"ocean-8": {"germans": "2 submarine"}, "north-sea": {"british": "destroyer"}}
        return attacked(Bench(units | {"london": london}))

    assert sorties("") == {"north-sea"}
    assert sorties(", 3 fighter") == set()
