"""Random play seldom reaches a war. Quick play with random lapses does."""

from random import Random

import pytest

from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from tests.conformance import check_refusals, check_what_is_offered, check_what_is_shown, reloaded
from tests.conquest.bench import THREE, TWO, game_of

LAPSES = {"battle": 0.7, "move": 0.2, "use": 0.2, "produce": 0.3}


def check_invariants(play):
    for power in play.values.powers:
        assert min(play.spares(power).values()) >= 0
    for zone, blocks in play.state.blocks.items():
        assert all(0 < b.cv <= play.values.powers[b.power].top_cv(b.kind) for b in blocks)
        assert sum(block.kind == "fortress" for block in blocks) <= 1
        if play.state.turn is None:
            assert not any(block.route or block.slot for block in blocks)
        if play.areas[zone].islet == "single":
            assert len({play.sides[block.power] for block in blocks}) == len(blocks)
    held = [card for each in play.state.factions.values() for card in each.hand]
    held += [card for deck in play.state.decks.values() for card in deck]
    assert len(set(held)) == len(held)


def play_roughly(scenario, seed, closely_every):
    game, rng, rules = game_of(scenario), Random(seed), catalog.rules()
    table = Table(game, SeededDice.from_number(seed))
    quick = {seat: make_bot("quick", game, f"{seed}{seat}") for seat in game.scenario.sides}
    random = make_bot("random", game, seed)
    while table.state.result is None:
        decision = table.waiting[0]
        if rng.randrange(closely_every) == 0:
            check_what_is_shown(table, decision.seat, rules)
            check_refusals(table, decision.seat, rng, rules)
            check_what_is_offered(table, decision.seat, random)
            check_invariants(game.survey(table.state))
            assert reloaded(table).waiting == table.waiting
        lapse = rng.random() < LAPSES.get(decision.id, 0.5 if table.state.battle else 0.1)
        bot = random if lapse else quick[decision.seat]
        outcome = table.apply(bot.act(View(table, decision.seat)))
        assert {event.rule for event in outcome.events} <= rules.keys()
    return table.state


@pytest.mark.parametrize(("scenario", "seed"), [(THREE, 1), (THREE, 2), (TWO, 3)])
def test_rough_play_meets_the_contract(scenario, seed):
    assert len(play_roughly(scenario, seed, closely_every=40).wars) > 1
