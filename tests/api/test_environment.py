"""The PettingZoo environment."""

from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

import maproom
from maproom.api.learning import environment
from maproom.api.learning.completing import Completer
from maproom.api.learning.observing import Observer
from maproom.api.learning.spelling import DONE, Speller, Stroke
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Counts, Item, Limit
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View

GAMES = ["china-1936", "europe-1941", "conquest-and-consequence", "gathering-storm"]


def at_random(env, seed, most):
    """Any unmasked action, which the game must accept. Returns each agent's last reward."""
    rng, rewards = Random(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter(most):
        _, rewards[agent], terminated, truncated, _ = env.last(observe=False)
        env.step(None if terminated or truncated else rng.choice(list(env.meanings())))
    return rewards


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("scenario", GAMES)
def test_pettingzoos_own_tests(scenario):
    api_test(maproom.environment(scenario), num_cycles=60)
    seed_test(lambda: maproom.environment(scenario), num_cycles=40)


def spelling(action):
    match action.answer:
        case maproom.Pick(option):
            return [("option", option)]
        case maproom.Reply(accept):
            return [("option", "accept" if accept else "decline")]
        case maproom.Select(ids):
            return [*(("card zone", id) for id in ids), DONE[:2]]
        case maproom.Share(counts):
            return [*(("item", id) for id, n in counts.items() for _ in range(n)), DONE[:2]]
        case maproom.Go(origin, to, pieces):
            held = [("item", id) for id, n in pieces.items() for _ in range(n)]
            return [("origin", origin), *held, ("zone", to)]


@pytest.mark.parametrize("bot", ["quick", "random"])
@pytest.mark.parametrize("scenario", GAMES)
def test_whatever_a_bot_answers_can_be_spelt(scenario, bot):
    game = maproom.start(scenario, seed=2)
    bots = {seat: maproom.bot(bot, game, seat) for seat in game.seats}
    for _ in range(80):
        view = game.position.view
        action, speller = bots[game.turn].act(view), Speller(view)
        if speller.decision is None:
            assert Stroke("decision", action.decision) in speller.strokes
            speller.take(Stroke("decision", action.decision))
        for kinds, id in spelling(action):
            [stroke] = [s for s in speller.strokes if s.id == id and s.kind in kinds.split()]
            whole = speller.take(stroke)
        assert sorted(spelling(whole)) == sorted(spelling(action))
        game.act(action)


@st.composite
def small_forms(draw):
    items = tuple(Item(id, id, draw(st.integers(0, 3))) for id in "abcd")
    legal = {item.id: draw(st.integers(0, item.most)) for item in items}
    limits = []
    for weights in draw(st.lists(st.dictionaries(st.sampled_from("abcd"), st.integers(-2, 3)))):
        used = Limit("", weights, 0).used(legal)
        below, above = draw(st.integers(0, 2)), draw(st.integers(0, 2))
        limits.append(Limit("", weights, used + above, used - below))
    return Counts(items, tuple(limits[:3]), legal)


@settings(max_examples=60)
@given(small_forms())
def test_an_item_is_offered_just_when_a_legal_answer_lies_beyond_it(form):
    every = [
        dict(zip("abcd", counts, strict=True))
        for counts in product(*(range(item.most + 1) for item in form.items))
    ]
    legal, completer = [each for each in every if not counts_fault(form, each)], Completer(form)
    for counts in every:
        beyond = [each for each in legal if all(each[id] >= counts[id] for id in counts)]
        wanted = [id for id in counts if any(each[id] > counts[id] for each in beyond)]
        assert completer.next_items(counts) == wanted


@pytest.mark.parametrize("scenario", GAMES)
def test_every_unmasked_action_is_accepted(scenario):
    env = maproom.environment(scenario)
    at_random(env, seed=1, most=600)
    assert len(env.game.log) > 30
    mask = env.observe(env.agent_selection)["action_mask"]
    assert set(np.flatnonzero(mask)) == set(env.meanings())
    with pytest.raises(maproom.RefusedError, match="masked"):
        env.step(int(np.argmin(mask)))


def test_choices_beyond_the_slots_are_reached_by_turning_the_page(monkeypatch):
    monkeypatch.setattr(environment, "SLOTS", 4)
    env = maproom.environment("europe-1941")
    env.reset(seed=1)
    seen = set()
    for _ in range(6):
        seen |= {stroke.id for stroke in env.meanings().values() if stroke.kind == "item"}
        env.step(4)
    assert seen == {item.id for item in env.game.decision().form.items if item.most}


def test_rewards_are_the_result():
    env = maproom.environment("gathering-storm", bots={"russia": "quick"})
    rewards = at_random(env, seed=1, most=20_000)
    winner, seats = env.game.result.winner, env.game.scenario.seats
    assert not env.agents and winner is not None
    assert rewards == {s.id: 1 if s.side == winner else -1 for s in seats if s.id != "russia"}


@pytest.mark.parametrize("scenario", GAMES[2:])
def test_an_observation_holds_no_secret(scenario):
    game = maproom.start(scenario, seed=1)
    observer, compared = Observer(game.rules), 0
    for number in range(12):
        seen = game.play("random", actions=7).position
        if world := game.rules.invent(seen.view.state, seen.seat, Random(number)):
            twin = View(Table(game.rules, SeededDice.fresh(), world), seen.seat)
            assert np.array_equal(observer.board(seen), observer.board(maproom.Position(twin)))
            compared += 1
    assert compared >= 4
