"""What every game must do under random play. benchmarks/soak.py runs the same checks for longer."""

from itertools import islice
from random import Random

import pytest

from maproom.bots.autoplay import autoplay, next_to_act
from maproom.bots.bot import make_bot
from maproom.bots.random_bot import RandomBot
from maproom.engine.answers import check_answer, counts_fault
from maproom.engine.decisions import Action, Counts, Go, Move, Pick, Select, Share
from maproom.engine.dice import SeededDice
from maproom.engine.errors import RefusedError
from maproom.engine.state import clone, digest, dump_state, load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog

NONSENSE = (Pick("?"), Share({"?": 1}), Go("?", "?", {"?": 1}), Select(("?",)))


def setups():
    """Every scenario as it comes, and with all its expansions where that differs."""
    for scenario in catalog.scenarios():
        plain = catalog.choose_setup(scenario.id)
        full = catalog.choose_setup(scenario.id, [each.id for each in scenario.expansions])
        yield from [plain] if full == plain else [plain, full]


def random_digest(setup, seed, actions):
    game = catalog.open_game(setup)
    table = Table(game, SeededDice.from_number(seed))
    bots = {seat.id: make_bot("random", game, f"{seed}{seat.id}") for seat in game.scenario.seats}
    for _ in islice(autoplay(table, bots), actions):
        pass
    return digest(table.state)


def check_random_play(game, rules, seed, actions, closely_every):
    """Play at random, checking every action lightly and some closely. Returns the table."""
    table = Table(game, SeededDice.from_number(seed))
    bot = RandomBot(Random(seed))
    seats = [seat.id for seat in game.scenario.seats]
    for number in range(actions):
        if table.state.result is not None:
            assert table.state.result.winner in {None, *game.scenario.sides, *seats}
            break
        seat = next_to_act(table, seats)
        assert seat is not None, "a dead end"
        action = bot.act(View(table, seat))
        check_routines(table)
        twin = None
        if number % closely_every == 0:
            check_what_is_shown(table, seat, rules)
            check_refusals(table, seat, bot.rng, rules)
            check_what_is_offered(table, bot.rng.choice([seat, seat, *seats]), bot)
            twin = reloaded(table)
            assert twin.waiting == table.waiting
        outcome = table.apply(action)
        assert {event.rule for event in outcome.events} <= rules.keys()
        if twin:
            assert dump_state(outcome.before) == dump_state(twin.state), "a copy was changed"
            assert twin.apply(action).events == outcome.events
            assert dump_state(twin.state) == dump_state(table.state)
    return table


def check_routines(table):
    """A standing order of any listed way has an answer that fits."""
    ways = {kind.id: kind.ways.keys() for kind in table.game.routines}
    for decision in table.waiting:
        if routine := decision.routine:
            assert routine.answers.keys() == ways[routine.kind] and routine.stake >= 0
            for answer in routine.answers.values():
                check_answer(decision, answer)


def reloaded(table):
    state = load_state(dump_state(table.state), table.game.state_type)
    assert state == table.state
    return Table(table.game, SeededDice(table.dice.seed, table.dice.rolled), state)


def check_what_is_shown(table, seat, rules):
    before = dump_state(table.state)
    view, zones = View(table, seat), table.game.board().zones
    scene = view.scene()
    assert scene.zones.keys() <= zones.keys()
    scenario = table.game.scenario
    assert scene.scores.keys() <= {*scenario.sides, *(each.id for each in scenario.seats)}
    nations = {nation.id for nation in scene.nations}
    assert {stack.nation for zone in scene.zones.values() for stack in zone.stacks} <= nations
    for link in scene.pages:
        sections = view.page(link.id).sections
        cited = {s.rule for s in sections} | {row.rule for s in sections for row in s.rows}
        assert cited - {""} <= rules.keys()
    for link in scene.overlays:
        assert view.overlay(link.id).tints.keys() <= zones.keys()
    View(table, None).scene()
    decisions = [*view.required, *view.optional()]
    assert len({decision.id for decision in decisions}) == len(decisions)
    for decision in decisions:
        assert decision.rule in rules
        if isinstance(decision.form, Counts):
            assert counts_fault(decision.form, decision.form.suggested) is None
    assert dump_state(table.state) == before, "looking changed the state"


def check_refusals(table, seat, rng, rules):
    before = dump_state(table.state), table.dice.rolled, table.waiting
    for decision in View(table, seat).required:
        answers = list(NONSENSE)
        if isinstance(decision.form, Move) and decision.form.sources:
            origin, items = rng.choice(list(decision.form.sources.items()))
            pieces = {item.id: item.most for item in items}
            routes = table.routes(seat, decision.id, origin, pieces)
            zones = table.game.board().zones
            near = zones[origin].neighbours if origin in zones else ()
            targets = ["?", *near, rng.choice(list(zones))]
            answers += [Go(origin, to, pieces) for to in targets if to not in routes]
        for answer in answers:
            with pytest.raises(RefusedError) as refusal:
                table.apply(Action(seat, decision.id, answer))
            assert refusal.value.rule in rules
        with pytest.raises(RefusedError):
            table.apply(Action("nobody", decision.id, Pick("?")))
    assert (dump_state(table.state), table.dice.rolled, table.waiting) == before


def check_what_is_offered(table, seat, bot):
    """Try an answer to each open decision, optional ones and buttons too, on copies."""
    view = View(table, seat)
    for decision in [*view.required, *view.optional()]:
        for answer in [bot.answer(view, decision), *(Pick(each.id) for each in decision.buttons)]:
            if answer is not None:
                copy = Table(table.game, SeededDice.from_number(0), clone(table.state))
                copy.apply(Action(seat, decision.id, answer))
