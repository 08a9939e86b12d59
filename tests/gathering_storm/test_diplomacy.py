import pytest

from maproom.engine.decisions import Pick
from maproom.games.gathering_storm.diplomacy import Diplomacy
from maproom.games.gathering_storm.income import trade_pacts
from maproom.games.gathering_storm.intelligence import SpyRings
from maproom.games.gathering_storm.orders import Economy
from maproom.games.gathering_storm.state import CivilWar, Ring
from tests.gathering_storm.sitting import Sitting

rule = pytest.mark.rule
SPRING_1937, FALL_1937, SUMMER_1938, WINTER_1938 = 9, 11, 14, 16


def until(game, seat):
    while seat not in game.asked:
        game.pass_()
    return game


def spies(game, **results):
    for alliance, projects in results.items():
        game.state.alliances[alliance].results |= dict.fromkeys(projects.split(), 1)
    return game.run(*map(SpyRings, ("axis", "allies", "russia")), Diplomacy())


def test_the_order_of_placement_and_what_it_wins():
    game = Sitting().support(germany=1).run(Diplomacy())
    assert game.asked == ["germany", "italy"]
    game.pick("germany", "hungary", "2", "hungary", "military", "done")
    game.pick("italy", "spain", "0", "done")
    game.pick("russia", "turkey", "1", "done")
    assert game.asked == ["britain", "france"]
    game.pick("britain", "turkey", "2", "done").pick("france", "done")
    assert game.asked == ["germany", "italy"]
    game.pick("italy", "belgium", "1").finish()
    flags = game.state.flags
    assert flags["hungary"] == ("germany",) * 3
    assert flags["spain"] == flags["turkey"] == flags["belgium"] == ()
    assert trade_pacts(game.europe, "germany") == ["hungary"]


def test_an_alliance_has_one_counter_in_a_country():
    game = Sitting().run(Diplomacy()).pick("germany", "bulgaria", "1")
    game.refuses("italy", "bulgaria")


@rule("GS-22.73E-6")
def test_full_cohesion_widens_russian_diplomacy():
    def reach(events):
        return set(
            until(Sitting().set(purge_events=events).run(Diplomacy()), "russia").options("russia")
        )

    near = {"finland", "poland", "rumania", "turkey", "done"}
    far = {"albania", "bulgaria", "czechoslovakia", "greece", "hungary", "sweden", "yugoslavia"}
    assert (reach(29), reach(30)) == (near, near | far)


def test_a_party_purge_closes_the_embassies_unless_russia_pays():
    game = Sitting().set(purge="party").run(Diplomacy()).pick("russia", "skip")
    assert "russia" not in until(game, "britain").heard("russia").lower()
    game = Sitting().set(purge="party").run(Diplomacy()).pick("russia", "pay")
    assert "turkey" in until(game, "russia").options("russia")
    assert game["russia"].tiles == 1


@rule("GS-events-dispute")
def test_a_dispute_makes_each_alliance_take_a_side():
    game = Sitting().set(dispute="hungary").run(Diplomacy())
    game.refuses("germany", "done")
    assert game.refuses("germany", "anti-comintern").rule == "GS-events-dispute"
    game = Sitting().set(dispute="rumania").run(Diplomacy()).pick("germany", "anti-comintern")
    assert "done" in game.options("germany")
    until(game, "russia").refuses("russia", "done")
    until(game, "britain").refuses("britain", "done")
    assert game.finish().state.flags["rumania"] == ("germany", "germany")


def test_a_secret_card_opens_a_country_to_russia_but_does_not_force_its_hand():
    game = Sitting().set(dispute="spain")
    game.deal("russia", "influence", "spain")
    assert {"spain", "done"} <= set(until(game.run(Diplomacy()), "russia").options("russia"))


def test_a_civil_war_is_won_on_points_and_pays_prizes():
    game = Sitting(5, quiet=True).set(civil_wars={"spain": CivilWar(2, ("italy",) * 5)})
    game.run(Diplomacy()).pick("italy", "spain", "1").finish()
    assert (game.state.flags["spain"], game.state.civil_wars) == (("italy",) * 3, {})
    game.turns(0)
    assert (game["italy"].ready, game["italy"].placements) == ((1, 1, 1, 2), 1)


def test_a_foreign_flag_at_home_can_be_removed():
    game = Sitting()
    game.state.flags["italy"] = ("russia",)
    game.run(Diplomacy()).pick("italy", "italy")
    assert (game.state.flags["italy"], game["italy"].ready) == ((), (1, 1))


@rule("GS-16.16B-1")
def test_a_new_ring_is_placed_at_once():
    game = Sitting(quiet=True)
    game.steps("axis")["espionage"] = 5
    game.turns(0).pick("germany", "nothing").share("germany", {"espionage": 1})
    while game.table.waiting[0].id != "place-ring":
        game.pass_()
    assert game.state.phase == "Orders"
    assert game.refuses("germany", "done").rule == "GS-16.16B-1"
    game.refuses("germany", "axis:air")
    assert game.pick("germany", "allies:air").state.rings == (Ring("germany", "allies:air", 1),)


@rule("GS-16.16B-2")
def test_a_ring_works_once_in_each_later_year():
    game = spies(Sitting(SPRING_1937), axis="espionage").pick("germany", "turkey")
    assert game.set(round=FALL_1937).run(SpyRings("axis")).asked == ["nobody"]
    game.set(round=SUMMER_1938).run(SpyRings("axis")).pick("germany", "turkey")
    assert game.state.rings == (Ring("germany", "turkey", SUMMER_1938),)
    assert game.set(round=WINTER_1938).run(SpyRings("axis")).asked == ["nobody"]


@rule("GS-16.16B-3")
def test_rings_are_announced_in_order():
    game = spies(Sitting(), axis="espionage", allies="espionage", russia="espionage")
    game.refuses("britain", "spain", "place-ring")
    game.pick("germany", "turkey").pick("britain", "spain")
    assert game.asked == ["russia"]
    assert "ring in Turkey" in game.heard("russia")
    assert "ring in Spain" in game.heard("russia")


@rule("GS-16.16B-4", "GS-16.16B-5")
def test_a_ring_exposes_events_and_counters_even_if_it_is_broken_up():
    game = Sitting()
    game.deal("france", "influence", "turkey")
    game.deal("britain", "influence", "spain")
    spies(game, axis="espionage", allies="counter-intelligence")
    game.pick("germany", "turkey").pick("britain", "use")
    assert game.state.rings == ()
    seen = game.view("germany").state.powers
    assert (len(seen["france"].shown), seen["britain"].hand) == (1, (0,))
    assert game.asked == ["britain", "france", "russia"]
    game.pick("britain", "2").pick("russia", "done")
    assert game.asked == ["germany", "italy"]
    assert [each.value for each in game.view("germany").state.placements] == [2]
    until(game, "russia").refuses("russia", "turkey")


@rule("GS-16.16B-6")
def test_where_rings_meet_both_commit_in_secret():
    game = spies(Sitting(), axis="espionage", allies="espionage")
    game.pick("germany", "turkey").pick("britain", "turkey").pick("russia", "done")
    game.pick("germany", "2", "done").pick("italy", "done")
    assert game.view("britain").state.placements == ()
    assert "places" not in game.heard("britain")
    game.pick("britain", "1", "done").pick("france", "done")
    assert [each.value for each in game.view("russia").state.placements] == [2, 1]


def test_spies_in_research_see_tracks_and_copy_a_step():
    game = Sitting()
    game.steps("allies").update(jets=4, rockets=1)
    spies(game, axis="espionage").pick("germany", "allies:air")
    assert game.steps("axis") == {"jets": 1}
    assert "Jets 4" in game.heard("italy")
    assert "Jets" not in game.heard("britain")


@pytest.mark.parametrize(("answer", "flags"), [("keep", ()), ("use", ("germany",))])
def test_a_covert_operation_cancels_a_counter_unless_it_is_foiled(answer, flags):
    game = spies(Sitting(), axis="counter-intelligence", russia="covert-operations")
    game.pick("germany", "spain", "2")
    while game.table.waiting[0].id != "covert":
        game.pass_()
    assert game.pick("russia", "0").pick("germany", answer).state.flags["spain"] == flags


def test_codebreaking_reads_one_hand_a_year():
    game = Sitting()
    game.state.alliances["allies"].results["codebreaking"] = 1
    game.deal("germany", "support", amount=3)
    game.deal("italy", "envoy")
    game.run(Economy()).answer("france", Pick("germany"), "codebreaking")
    assert game.view("britain").state.powers["germany"].hand == game["germany"].hand
    assert game.view("russia").state.powers["germany"].hand == (0,)
    assert list(game.view("britain").optional()) == []
