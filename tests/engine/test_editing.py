"""Edit mode and real dice, in every game that has them."""

from itertools import islice
from random import Random

import pytest

from maproom.bots.autoplay import autoplay, next_to_act
from maproom.bots.random_bot import RandomBot
from maproom.engine.decisions import Action, Counts, Pick, Share
from maproom.engine.dice import FixedDice, SeededDice
from maproom.engine.errors import RefusedError
from maproom.engine.state import dump_state, load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog

GAMES = (
    "china-1936",
    "global-war-1939",
    "conquest-and-consequence",
    "gathering-storm",
    "europe-1941",
)


def table_of(scenario, seed=1):
    return Table(catalog.open_game(catalog.choose_setup(scenario)), SeededDice.from_number(seed))


def play_on(table, actions, rng):
    bots = {seat.id: RandomBot(rng) for seat in table.game.scenario.seats}
    return len(list(islice(autoplay(table, bots), actions)))


def switch(table, seat, option):
    return table.apply(Action(seat, "edit", Pick(option)))


def begin(table, seat, rng=None):
    """Play on to the first moment at which the board can be edited."""
    while table.state.result is None:
        try:
            return switch(table, seat, "begin")
        except RefusedError:
            play_on(table, 1, rng or Random(1))
    return None


def edit(table, *path, **counts):
    """Choose these in turn, then change those dials. Returns the last events."""
    seat = table.waiting[0].seat
    for option in path:
        outcome = table.apply(Action(seat, "editing", Pick(option)))
    if counts:
        changes = {key.replace("__", ":").replace("_", "-"): n for key, n in counts.items()}
        answer = Share(table.waiting[0].form.suggested | changes)
        outcome = table.apply(Action(seat, "editing", answer))
    return outcome.events


def meddle(table, rng):
    decision = table.waiting[0]
    form, back = decision.form, [each for each in decision.buttons if each.id == "back"]
    if back and (
        rng.random() < 0.3 or not (form.items if isinstance(form, Counts) else form.options)
    ):
        answer = Pick("back")
    elif isinstance(form, Counts):
        items = rng.choices(form.items, k=3)
        answer = Share(form.suggested | {i.id: rng.randint(0, min(i.most, 3)) for i in items})
    else:
        answer = Pick(rng.choice(form.options).id)
    before = dump_state(table.state)
    try:
        table.apply(Action(decision.seat, decision.id, answer))
    except RefusedError:
        assert dump_state(table.state) == before


def edit_at_random(scenario, seed, rounds, edits, actions):
    table, rng = table_of(scenario, seed), Random(seed)
    seats = [seat.id for seat in table.game.scenario.seats]
    for _ in range(rounds):
        if not begin(table, seat := rng.choice(seats), rng):
            return
        for _ in range(edits):
            meddle(table, rng)
        View(table, seat).scene()
        data = dump_state(table.state)
        table = Table(table.game, table.dice, load_state(data, table.game.state_type))
        assert dump_state(table.state) == data
        switch(table, rng.choice(seats), "finish")
        assert play_on(table, actions, rng) == actions or table.state.result


@pytest.mark.parametrize("scenario", GAMES)
def test_a_game_plays_on_from_any_edit(scenario):
    edit_at_random(scenario, 1, rounds=2, edits=60, actions=40)


def test_units_owners_facilities_money_and_the_turn_are_set_and_logged():
    table = table_of("global-war-1939")
    begin(table, "germany")
    state = table.state
    events = edit(table, "zones", "berlin", "units", "italy", infantry__0=3)
    assert [e.text for e in events] == ["Edited by Germany. Italy in Berlin: Infantry from 0 to 3."]
    edit(table, "back", "owner", "italy")
    edit(table, "facilities", **{"fortification:": 1})
    edit(table, "back", "back", "money", germany=77)
    edit(table, "turn", "italy", "finish")
    assert sum(unit.nation == "italy" for unit in state.at("berlin")) == 3
    assert "fortification" in [each.kind for each in state.facilities["berlin"]]
    assert (state.owners["berlin"], state.cash["germany"]) == ("italy", 77)
    assert (state.active, table.waiting[0].seat) == (("italy",), "italy")


def test_troops_at_sea_need_a_ship():
    table = table_of("global-war-1939")
    begin(table, "germany")
    sea = next(
        z for z, info in table.game.board().zones.items() if info.sea and not table.state.at(z)
    )
    with pytest.raises(RefusedError, match="No ship there has room"):
        edit(table, "zones", sea, "units", "germany", infantry__0=1)
    edit(table, infantry__0=2, transport__0=1)
    ship, *troops = table.state.at(sea)
    assert [unit.aboard for unit in troops] == [ship.id] * 2


def test_a_faction_edits_its_own_blocks_and_rivals_learn_only_how_many():
    table = table_of("conquest-and-consequence")
    begin(table, "japan")
    edit(table, "zones", "tokyo")
    assert {o.nation for o in table.waiting[0].form.options} <= {"japan", "neutral", ""}
    events = edit(table, "japan", infantry__3=1)
    assert [event.text for event in View(table, "usa").events(events)] == [
        "Edited by Japan. Japan in Tokyo: something secret."
    ]
    assert "Infantry 3 from 0 to 1" in events[-1].text
    assert {block.cv for block in View(table, "usa").state.blocks["tokyo"]} == {0}


def test_a_power_sees_no_rivals_tiles_in_the_editor():
    table = table_of("gathering-storm")
    begin(table, "germany")
    edit(table, "italy", tiles=42)
    edit(table, "france")
    assert "tiles" not in [item.id for item in table.waiting[0].form.items]
    assert table.state.powers["italy"].tiles == 42


@pytest.mark.parametrize(("scenario", "actions"), [(GAMES[0], 250), (GAMES[2], 500)])
def test_typed_faces_give_the_game_that_the_same_dice_would(scenario, actions):
    real, rng, throws = table_of(scenario), Random(3), 0
    switch(real, real.waiting[0].seat, "real-dice")
    seats = [seat.id for seat in real.game.scenario.seats]
    for _ in range(actions):
        if (seat := next_to_act(real, seats)) is None:
            break
        action = RandomBot(rng).act(View(real, seat))
        outcome = real.apply(action)
        before, typed = outcome.before, []
        while real.in_interlude:
            assert outcome.sealed and not outcome.events
            asked, known = real.waiting[0], list(real.state.steps[-1].known)
            faces = {die.id: rng.randint(1, die.most) for die in asked.form.items}
            real = Table(real.game, real.dice, load_state(dump_state(real.state), type(before)))
            outcome, throws = real.apply(Action(asked.seat, asked.id, Share(faces))), throws + 1
            typed = known + list(faces.values())
        if typed:
            # What is asked for is shown to its roller, so no roll may be a secret.
            assert all(event.seen_by is None for event in outcome.events if event.rolls)
            before.records.pop("real-dice")
            twin = Table(real.game, FixedDice(*typed, then=1), before)
            events = twin.apply(action).events
            if twin.dice.rolled == len(typed):
                assert events == outcome.events
    assert throws > 5
