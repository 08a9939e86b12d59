import json
import random
from fractions import Fraction
from itertools import product

import pytest

from maproom.cli.main import main
from maproom.engine.errors import InputError
from maproom.games.calculators import calculator, cheapest, odds
from maproom.odds.options import FULL, QUICK

AA, GW, CC = "axis-allies", "global-war", "conquest"
SAMPLED = FULL._replace(states=1, standard_error=0.003)


def test_each_round_adds_to_the_results():
    found = odds(AA, "infantry", "infantry", by_round=True)
    first, second = found.rounds[:2]
    assert (first.attacker_wins, first.defender_wins) == pytest.approx((4 / 36, 10 / 36))
    assert second.draw == pytest.approx(2 / 36 * (1 + 20 / 36))
    assert (found.attacker_wins, found.attacker.cost) == pytest.approx((1 / 4, 3 * 3 / 4))


def test_the_order_of_loss_is_the_cheapest_first_unless_kept():
    usual = odds(AA, "tank, infantry", "2 infantry")
    assert usual == odds(AA, "infantry, tank", "2 infantry", in_order=True)
    assert (
        odds(AA, "tank, infantry", "2 infantry", in_order=True).attacker_wins < usual.attacker_wins
    )


@pytest.mark.parametrize("system", [AA, GW])
def test_keeping_a_land_unit_makes_every_win_a_capture(system):
    usual, kept = (
        odds(system, "inf, 3 fighters", "3 inf", keep_land=keep) for keep in (False, True)
    )
    assert usual.captures < kept.captures == pytest.approx(kept.attacker_wins)
    assert kept.attacker_wins < usual.attacker_wins


@pytest.mark.parametrize("effort", [FULL, SAMPLED])
def test_a_second_wave_fights_what_the_first_leaves(effort):
    found = odds(AA, "infantry", "2 infantry", effort, second_wave="2 tanks")
    left = odds(AA, "infantry", "2 infantry").defender.spread
    takes = [1, *(odds(AA, "2 tanks", f"{n} infantry").captures for n in (1, 2))]
    expected = sum(chance * then for chance, then in zip(left, takes, strict=True))
    assert found.captures == pytest.approx(expected, abs=max(1e-6, 4 * found.error))
    assert found.attacker_wins + found.defender_wins + found.draw == pytest.approx(1)


def test_low_luck_rolls_only_the_remainder():
    assert odds(AA, "2 tanks", "infantry", low_luck=True).attacker.spread == pytest.approx(
        [0, 1 / 3, 2 / 3]
    )


@pytest.mark.parametrize(
    ("attack", "defend", "conditions", "ours", "theirs"),
    [
        ("infantry", "infantry", [], 2, 4),
        ("infantry", "infantry", ["Mountain"], 1, 4),
        ("mountain infantry", "gurkhas", ["mountain"], 2, 5),
        ("tank", "tank", ["marsh"], 4, 3),
        ("infantry", "infantry", ["river"], 1, 4),
        ("marines", "infantry", ["river"], 2, 4),
        ("tank", "infantry", ["city"], 4, 5),
        ("tank", "infantry", ["surrounded"], 6, 3),
        ("tank", "infantry", ["barbarossa"], 7, 3),
        ("tank", "infantry", ["japanese_surprise"], 6, 3),
        ("tank", "infantry", ["city", "home defence"], 4, 6),
        ("dropped airborne", "infantry", [], 3, 4),
    ],
)
def test_global_war_conditions_set_the_hit_numbers(attack, defend, conditions, ours, theirs):
    first = odds(GW, attack, defend, conditions=conditions, by_round=True).rounds[0]
    assert first.attacker_wins == pytest.approx(ours * (12 - theirs) / 144)
    assert first.defender_wins == pytest.approx(theirs * (12 - ours) / 144)


def test_a_landing_takes_double_losses_without_the_doctrine():
    def wiped_out_at_once(*conditions):
        first = odds(GW, "2 inf", "inf", conditions=conditions, by_round=True).rounds[0]
        return first.defender_wins + first.draw

    assert wiped_out_at_once("landing") == pytest.approx(4 / 12)
    assert wiped_out_at_once("landing", "amphibious-doctrine") == 0


def test_conquest_technology_and_surprise_decide_who_fires_first():
    def wins(*conditions):
        return odds(CC, "fleet:1", "fleet:1", sea=True, conditions=conditions).attacker_wins

    assert wins() == wins("surprise", "defender-naval-radar") == pytest.approx(Fraction(1, 3))
    assert wins("surprise") == wins("attacker-precision-optics") == pytest.approx(Fraction(2, 3))


@pytest.mark.parametrize("seed", range(6))
def test_the_cheapest_force_is_the_cheapest_of_all_that_are_enough(seed):
    chance, system = random.Random(seed), (AA, GW)[seed % 2]
    reach = {kind: chance.randint(1, 4) for kind in ("infantry", "artillery", "tank", "fighter")}
    costs = [calculator(system).vocabulary.read(kind)[0].kind for kind in reach]
    costs = [calculator(system).vocabulary.kinds[kind].cost for kind in costs]
    enough = [
        sum(n * cost for n, cost in zip(force, costs, strict=True))
        for force in product(*(range(n + 1) for n in reach.values()))
        if any(force)
        and odds(system, dict(zip(reach, force, strict=True)), "3 inf").captures >= 0.6
    ]
    found = cheapest(system, reach, "3 inf", 60)
    assert (found.cost, found.proven, found.chance >= 0.6) == (min(enough), True, True)


def test_a_force_that_is_not_enough_is_said_to_be():
    found = cheapest(AA, "infantry", "infantry", 50)
    assert (found.force, found.chance) == ([], pytest.approx(0.25))


@pytest.mark.parametrize(
    ("attack", "defend", "conditions"),
    [
        ("22 inf, 10 art, 10 tanks, 18 fighters", "30 inf, 6 art, 4 aa, 20 fighters", []),
        (
            "30 inf, 10 marines, 6 art, 6 tanks, 8 fighters",
            "40 inf, 8 art, 2 aa, 10 fighters",
            ["landing", "fortification"],
        ),
        (
            "inf, marine, art, td, t-34, tiger, mech, cavalry, 2 tac, 2 fighters",
            "inf, militia, art, aa, td, t-34, tiger, mech, 2 tac, 2 fighters",
            ["city", "maginot-line"],
        ),
    ],
)
def test_global_war_is_exact_at_60_a_side_and_at_12_with_target_selection(
    attack, defend, conditions
):
    found = odds(GW, attack, defend, conditions=conditions)
    sampled = odds(GW, attack, defend, SAMPLED, conditions=conditions)
    assert (found.method, found.error < 1e-6) == ("exact", True)
    assert sampled.attacker_wins == pytest.approx(found.attacker_wins, abs=4 * sampled.error)


def test_a_battle_too_large_to_solve_is_sampled_to_a_tenth_of_a_point():
    battle = GW, "50 inf, 20 art, 10 td, 10 tac, 10 fighters", "70 inf, 10 td, 10 tac, 10 fighters"
    found, quick = odds(*battle), odds(*battle, QUICK)
    assert (found.method, 0 < found.error <= 0.001) == ("sampled", True)
    assert quick == odds(*battle, QUICK)
    assert quick.attacker_wins == pytest.approx(found.attacker_wins, abs=4 * quick.error)


def test_the_solvers_agree_on_hundreds_of_dice():
    battle = AA, "300 inf, 100 art, 100 tanks", "480 inf, 20 fighters"
    sampled = odds(*battle, SAMPLED)
    assert sampled.attacker_wins == pytest.approx(
        odds(*battle).attacker_wins, abs=4 * sampled.error
    )


@pytest.mark.parametrize(
    ("system", "attack", "defend", "options", "message"),
    [
        ("axis", "inf", "inf", {}, "Did you mean 'axis-allies'"),
        (AA, "", "inf", {}, "The attacker has no units"),
        (AA, "inf", "0 inf", {}, "The defender has no units"),
        (AA, "inf", "inf", {"sea": True}, "No infantry can fight at sea"),
        (AA, "inf, bb", "inf", {}, "List it under bombard"),
        (AA, "inf", "inf", {"bombard": "destroyer"}, "No destroyer can bombard"),
        (AA, "aa", "inf", {}, "cannot attack"),
        (AA, "damaged inf", "inf", {}, "can take damage"),
        (AA, "inf / art", "inf", {}, "cannot come in groups"),
        (AA, "inf", "inf", {"retreat_after": -1}, "retreat_after"),
        (AA, "inf", "inf", {"luck": True}, "unknown field `luck`"),
        (GW, "inf", "inf", {"conditions": ["montain!"]}, "Did you mean 'mountain'"),
        (GW, "inf", "inf", {"conditions": ["city", "surrounded"]}, "only one of"),
        (GW, "dd", "dd", {"conditions": ["city"]}, "does not apply at sea"),
        (GW, "inf", "landing inf", {}, "cannot be landing"),
        (GW, "landing inf", "inf", {"retreat_at": 1}, "cannot retreat"),
        (CC, "inf:1", "inf:1", {"low_luck": True}, "has no low-luck option"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(system, attack, defend, options, message):
    with pytest.raises(InputError, match=message):
        odds(system, attack, defend, **options)


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["odds", *arguments])
    return stop.value.code, *capsys.readouterr()


def test_the_command_prints_json_alone(capsys):
    battle = AA, "--attack", "infantry", "--defend", "infantry", "--bombard", "2 battleships"
    code, output, _ = run(capsys, *battle, "--json")
    found = json.loads(output)
    assert (code, found["method"], found["attacker_wins"]) == (0, "exact", pytest.approx(19 / 36))
    assert found["attacker_wins"] + found["defender_wins"] + found["draw"] == pytest.approx(1)
    assert found["error"] < 1e-6 and found["seconds"] > 0


def test_the_command_prints_a_report_or_one_error(capsys):
    battle = AA, "--attack", "4 inf", "--attack", "2 tanks", "--defend", "inf"
    _, output, _ = run(capsys, *battle, "--by-round", "--at-least", "40%")
    assert "4 infantry, 2 tank" in output and "By round" in output
    assert "Cheapest force: " in output and "(6 IPC" in output
    code, output, error = run(capsys, AA, "--attack", "2 tnaks", "--defend", "inf")
    assert (code, output, "Did you mean 'tank'" in error) == (2, "", True)
