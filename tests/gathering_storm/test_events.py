from collections import Counter

import pytest

from maproom.engine.decisions import Select
from maproom.games.gathering_storm.diplomacy import Diplomacy
from maproom.games.gathering_storm.events import ChooseEvents, DrawEvents, TakeStock
from maproom.games.gathering_storm.income import CollectIncome
from maproom.games.gathering_storm.orders import Economy
from maproom.games.gathering_storm.purges import DrawPurge
from maproom.games.gathering_storm.sequence import EndTurn, ShowSupport, Turn
from maproom.games.gathering_storm.state import total
from maproom.games.gathering_storm.support import support
from tests.gathering_storm.sitting import Sitting, storm

rule = pytest.mark.rule


def test_the_deck_has_the_designed_spread():
    cards = storm().cards
    assert [n for n, card in cards.items() if card.general.kind == "atomic"] == [72, 144]
    assert Counter(card.trend for card in cards.values()) == {-2: 12, -1: 36, 0: 48, 1: 36, 2: 12}
    kinds = Counter(card.national["russia"].kind for card in cards.values())
    assert (kinds["support"], kinds["purge"], kinds["influence"]) == (46, 16, 30)


def test_the_first_incomes():
    game = Sitting(quiet=True).run(Turn())
    incomes = {power: total(game[power].income) for power in game.state.powers}
    # Factories, support, trade pacts and a tile (1, 2, 3, 1, 2 in turn), less maintenance.
    assert incomes == {"germany": 12, "italy": 8, "britain": 11, "france": 7, "russia": 11}


@rule("GS-6.27a")
def test_a_payment_costs_exactly_its_price():
    game = Sitting()
    game["italy"].tiles = 3
    game.run(Diplomacy()).pick("italy", "spain", "2")
    assert game["italy"].tiles == 1


@rule("GS-6.27b")
@pytest.mark.parametrize(("options", "left"), [({}, 25), ({"tiles": "dice"}, 30)])
def test_tiles_come_from_the_pool_unless_all_agree_to_dice(options, left):
    assert len(Sitting(**options).run(CollectIncome()).state.pool) == left


def test_a_low_pool_is_refilled_and_savings_are_capped():
    game = Sitting(quiet=True).set(pool=(3,) * 10)
    game["germany"].tiles = 20
    game.run(CollectIncome())
    assert len(game.state.pool) == 20
    game.set(round=28).run(EndTurn())
    assert game["germany"].tiles == 21


def test_an_unpayable_loss_costs_support_next_turn():
    game = Sitting()
    game["italy"].tiles = 0
    game.deal("italy", "support", amount=-2)
    game.run(ShowSupport())
    assert support(game.europe, "italy") == -2
    assert support(game.run(TakeStock()).europe, "italy") == 1 - 2


@rule("GS-9.16a", "GS-9.16b")
def test_full_cohesion_gives_one_more_card_each_turn():
    game = Sitting(17, quiet=True).set(purge_events=29).run(Turn()).turns(0)
    assert (game.state.full_since, game.heard("russia").count("Russia draws")) == (17, 1)
    for extra in range(1, 8):
        game.events.clear()
        assert game.turns().heard("russia").count("Russia draws") == 1 + extra


def test_of_several_cards_at_least_one_is_played_and_the_rest_are_shown():
    game = Sitting()
    game.deal("germany", "support", amount=2)
    game.deal("germany", "no-builds")
    kept, _ = game["germany"].hand
    game.run(ChooseEvents(["germany"]))
    assert game.decision("germany").form.least == 1
    game.answer("germany", Select((str(kept),)))
    assert game["germany"].hand == (kept,)
    assert "discards “The arsenals stop work”" in game.heard("britain")


@rule("GS-22.73E-1")
@pytest.mark.parametrize(("events", "drawn"), [(29, "great"), (30, "technical")])
def test_the_great_purge_leaves_the_deck_at_full_cohesion(events, drawn):
    game = Sitting().took("rhineland").set(purge_events=events)
    assert game.run(DrawPurge(), dice=[9]).state.purge == drawn


def test_a_military_purge_sends_a_unit_back_and_the_garrison_then_forces_a_build():
    game = Sitting().set(purge="party").run(DrawPurge(), TakeStock(), Economy())
    game.pick("russia", "air")
    assert (game["russia"].active["air"], game["russia"].reserve["air"]) == (1, 1)
    assert support(game.europe, "russia") < 0
    assert "seal" not in game.options("russia")
    game.pick("russia", "nothing").share("russia", {})
    assert "negative support" in game.refuses("russia", {}).reason


@rule("GS-22.73E-5")
def test_flags_leave_a_fully_cohesive_russia_one_a_turn():
    game = Sitting(20, quiet=True).set(purge_events=30, full_since=19)
    game.state.flags["russia"] = ("germany",) * 3
    counts = [len(game.turns(count).state.flags["russia"]) for count in (0, 1, 1)]
    assert counts == [2, 1, 0]


@rule("GS-22.73E-4")
@pytest.mark.parametrize(("events", "flags", "level"), [(29, ("germany",), 0), (30, (), -1)])
def test_subverting_russia(events, flags, level):
    game = Sitting().set(purge_events=events)
    game.deal("germany", "subversion")
    game.run(Diplomacy()).pick("germany", "russia").pick("russia", "allow")
    assert (game.state.flags["russia"], support(game.europe, "russia")) == (flags, level)
    assert game["russia"].tiles == 4 + level


@rule("GS-10.71B-1")
def test_a_second_aggression_raises_british_support_once_and_for_good():
    def level(*targets):
        game = Sitting(12).took(*targets)
        game["britain"].military = 6
        return support(game.run(TakeStock()).europe, "britain")

    assert level("rhineland", "ethiopia") == 2
    assert level("rhineland", "austria") == level("rhineland", "austria", "albania") == 3


@rule("GS-10.71B-2", "GS-10.71B-5")
def test_outrage_lasts_two_turns_and_yields_income():
    def income(target, turn):
        game = Sitting(turn, quiet=True).took("albania").took(target, turn=10)
        return total(game.run(TakeStock(), CollectIncome())["britain"].income)

    usual = income("rhineland", 11)
    assert [income("austria", turn) - usual for turn in (11, 12, 13)] == [1, 1, 0]
    assert income("baltic-states", 11) == usual


def test_the_index_counts_aggressions_the_pact_and_the_news():
    game = Sitting(12).took("rhineland", "austria", "sudetenland").set(pact="broken", climate=-3)
    game.set(news=game.card(lambda card: card.general, "index", amount=-1))
    assert game.run(TakeStock()).europe.index == 1 + 1 + 1 - 1


def test_a_spent_deck_is_reshuffled():
    game = Sitting().set(deck=(5, 6)).run(DrawEvents())
    drawn = [game.state.news, *(card for p in game.state.powers.values() for card in p.hand)]
    assert len({*drawn, *game.state.deck}) == len(drawn) + len(game.state.deck) == 144
