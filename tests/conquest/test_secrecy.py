"""Two states that differ only in what a seat may not know give that seat the same bytes."""

from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from maproom.bots.bot import make_bot
from maproom.bots.simulate import Match
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone, dump_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games.conquest.position import Guess, Secret
from tests.conquest.bench import THREE, TWO, Bench, game_of
from tests.secrecy import all_that_reaches

GAMES = [(THREE, "quick", 1), (THREE, "quick", 2), (TWO, "quick", 3), (THREE, "random", 6)]


@cache
def history(scenario, bot, seed):
    game = game_of(scenario)
    match = Match(game, dict.fromkeys(game.scenario.sides, bot), seed)
    return [outcome.before for _, outcome in match.play()]


def scramble_blocks(game, state, seat, rng):
    for zone, blocks in state.blocks.items():
        changed = []
        for block in blocks:
            power = game.values.powers[block.power]
            if power.faction not in (seat, "neutral") and not block.exposed:
                kind = block.kind if block.escaped else rng.choice(list(power.pool))
                cv = rng.randint(1, power.top_cv(kind))
                changed.append(replace(block, kind=kind, cv=cv, fresh=rng.random() < 0.3))
            else:
                changed.append(block)
        state.blocks[zone] = tuple(sorted(changed))


def scramble_cards(game, state, seat, rng):
    """Deal the rivals new hands, commands, vaults and dividends from what is unseen."""
    rivals = [record for name, record in state.factions.items() if name != seat]
    unseen = [*(card for deck in state.decks.values() for card in deck)]
    unseen += [card for record in rivals for card in record.hand]
    chits = [*state.chits, *(chit for record in rivals for chit in record.dividends)]
    rng.shuffle(unseen)
    rng.shuffle(chits)
    subjects = [*game.values.technologies, *game.atlas.provinces]
    for record in rivals:
        record.hand = tuple(sorted(unseen.pop() for _ in record.hand))
        record.command = record.command and unseen.pop()
        record.vault = tuple(
            Secret(rng.choice(subjects), each.cards[::-1]) for each in record.vault
        )
        record.dividends = tuple(chits.pop() for _ in record.dividends)
        record.atomic_year = rng.choice([0, state.year])
        record.guesses = (Guess("tokyo", "tank", rng.randint(1, 2)),)
    state.chits = tuple(sorted(chits))
    state.decks = {
        "action": tuple(sorted(card for card in unseen if card in game.values.actions)),
        "investment": tuple(sorted(card for card in unseen if card in game.values.investments)),
    }


def twins(played, place, seat, seed):
    """A moment of a real game, and the same with the seat's unknowns dealt afresh."""
    game, states, rng = game_of(played[0]), history(*played), Random(seed)
    state = states[place % len(states)]
    other = clone(state)
    scramble_cards(game, other, seat, rng)
    # The choice of cadres starts from the suggested ones, which are no secret.
    if state.round > 1 or state.phase != "New Year":
        scramble_blocks(game, other, seat, rng)
    if other.turn and other.turn.faction != seat:
        other.turn.crossings = {"osaka|tokyo": rng.randint(1, 2)}
    # A rival's choice among its own cards is as hidden as the cards.
    for step in other.steps:
        if getattr(step, "goal", "") and step.faction != seat:
            step.goal = ""
    assert dump_state(other) != dump_state(state)
    return [
        Table(game, SeededDice.from_number(n), clone(each)) for n, each in enumerate((state, other))
    ]


moments = {
    "played": st.sampled_from(GAMES),
    "place": st.integers(0, 5000),
    "seed": st.integers(0, 1000),
}


@settings(max_examples=150)
@given(seat=st.sampled_from(["japan", "usa", "soviets", None]), **moments)
def test_a_seat_gets_the_same_bytes(played, place, seat, seed):
    seat = seat if seat in game_of(played[0]).scenario.sides else None
    one, other = twins(played, place, seat, seed)
    assert all_that_reaches(one, seat) == all_that_reaches(other, seat)


@settings(max_examples=150)
@given(**moments)
def test_the_quick_bot_acts_alike_whatever_is_hidden(played, place, seed):
    game, states = game_of(played[0]), history(*played)
    seat = Table(game, SeededDice.fresh(), clone(states[place % len(states)])).waiting[0].seat
    tables = twins(played, place, seat, seed)
    one, other = (make_bot("quick", game, seed).act(View(table, seat)) for table in tables)
    assert one == other


@pytest.mark.parametrize("build", [{"tokyo:japan:infantry:1": 1}, {"osaka:japan:fleet:1": 1}, {}])
def test_rivals_read_the_same_log_whatever_is_built(build):
    bench = Bench(tokyo="japan infantry 1", osaka="japan fleet 1").production("japan")
    before = len(bench.events)
    kind = "submarine" if build else "tank"
    bench.share({**build, f"kyushu:japan:{kind}:0": 1, "action" if build else "investment": 2})
    told = [event.text for event in bench.view("usa").events(bench.events[before:])]
    assert told[:2] == ["Japan places new blocks: 1 in Kyushu.", "Japan buys 2 cards."]
    assert "USA" in told[2] if told[2:] else bench.asked.seat == "usa"


def test_no_public_event_names_a_block_that_is_not_face_up():
    game = game_of()
    match = Match(game, dict.fromkeys(game.scenario.sides, "quick"), 4)
    open_rules = ("combat", "sneak", "suppression", "ans-3", "battle", "hits", "retreats", "tech")
    types = [f" {unit.name} " for unit in game.values.units.values()]
    for _, outcome in islice(match.play(), 600):
        for event in outcome.events:
            if event.seen_by is None and any(name in event.text for name in types):
                assert any(word in event.rule for word in open_rules), event


def test_all_is_revealed_at_the_end():
    game = game_of()
    match = Match(game, dict.fromkeys(game.scenario.sides, "random"), 1)
    events = [event for _, outcome in match.play() for event in outcome.events]
    view = View(match.table, "usa")
    assert view.state is match.table.state
    assert view.events(events) == events
    assert all(stack.icon for zone in view.scene().zones.values() for stack in zone.stacks)
