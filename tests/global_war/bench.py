"""A Global War position set out for one test, and played through the real engine."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from maproom.engine.decisions import Action, Counts, Go, Pick, Reply, Select, Share
from maproom.engine.dice import FixedDice
from maproom.engine.errors import RefusedError
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.games.global_war.economy.supply import supply_of
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.research.rolls import Programmes
from maproom.games.global_war.sequence import BeginGame, EndRound, EndTurn, Phase, Turn
from maproom.games.global_war.state import COMBAT_MOVEMENT, PHASES, Facility


@cache
def game_of(scenario="global-war-1936", expansions=(), options=()):
    return catalog.open_game(catalog.choose_setup(scenario, expansions, options=dict(options)))


def pieces(text):
    """ "2 infantry, artillery" as {"infantry": 2, "artillery": 1}."""
    parts = (part.split() for part in text.split(",") if part.strip())
    return {words[-1]: int(words[0]) if len(words) > 1 else 1 for words in parts}


class Bench:
    """The real board, with only the given units on it unless `keep_units`.

    `units` is {zone: {nation: "2 infantry, artillery"}}. `prepare(war)` may change anything else
    before the phase begins. Dice show the faces given to `roll`, and then always `then`.
    Nobody rolls for technologies unless `research`.
    """

    def __init__(
        self,
        units=None,
        *,
        turn="germany",
        phase=COMBAT_MOVEMENT,
        wars=(),
        owners=None,
        cash=None,
        facilities=None,
        technologies=None,
        date=None,
        prepare=None,
        keep_units=False,
        research=False,
        dice=(),
        then=12,
        scenario="global-war-1936",
        expansions=(),
        options=None,
    ):
        game = game_of(scenario, tuple(expansions), tuple((options or {}).items()))
        state = game.start()
        war = game.play(state, FixedDice(then=then))
        BeginGame().run(war)
        if not research:
            state.edit(Programmes).chosen = dict.fromkeys(war.powers, ())
        if not keep_units:
            state.units, state.works = {}, []
        state.date = date or state.date
        state.owners |= owners or {}
        state.cash |= cash or {}
        for zone, forces in (units or {}).items():
            for nation, text in forces.items():
                for kind, count in pieces(text).items():
                    state.add(zone, kind, nation, count)
        for zone, kinds in (facilities or {}).items():
            for kind in kinds:
                seas = game.map.coast[zone] if game.data.facilities[kind].reach else ()
                war.refit(zone, None, Facility(state.new_id(), kind, war.owner(zone), seas))
        for nation, known in (technologies or {}).items():
            state.research[nation] = dict.fromkeys(known, 4)
        for nation, target in wars:
            begin_war(war, nation, target)
        place = next(n for n, nations in enumerate(state.order) if turn in nations)
        state.active, state.phase, state.steps = state.order[place], phase, []
        later = [Turn(nations) for nations in state.order[place + 1 :]]
        war.then(*map(Phase, PHASES[PHASES.index(phase) :]), EndTurn(), *later, EndRound())
        if prepare:
            prepare(war)
        state.supplied = tuple(supply_of(war, war.leader))
        self.table = Table(game, FixedDice(*dice, then=then), state)
        self.events = list(self.table.opening)

    @property
    def state(self):
        return self.table.state

    @property
    def war(self):
        return self.table.game.survey(self.state)

    @property
    def decision(self):
        return self.table.waiting[0]

    def view(self, seat=None):
        return View(self.table, seat or self.decision.seat)

    def roll(self, *faces):
        self.table.dice.faces.extend(faces)
        return self

    def answer(self, answer, decision=None, seat=None):
        action = Action(seat or self.decision.seat, decision or self.decision.id, answer)
        self.events += self.table.apply(action).events
        return self

    def pick(self, option, decision=None, seat=None):
        return self.answer(Pick(option), decision, seat)

    def share(self, text="", decision=None, seat=None):
        return self.answer(Share(pieces(text)), decision, seat)

    def select(self, *ids, decision=None, seat=None):
        return self.answer(Select(ids), decision, seat)

    def reply(self, seat, accept=True):
        return self.answer(Reply(accept), self.table.offers(seat)[0].id, seat)

    def optional(self, seat=None):
        return {each.id: each for each in self.view(seat).optional()}

    def held(self, origin, text=None, decision=None):
        """The pieces of a move: those named by kind, or all."""
        form = (self.optional()[decision] if decision else self.decision).form
        wanted, chosen = Counter(pieces(text or "")), {}
        for item in form.sources.get(origin, ()):
            kind = item.id.split(":")[1] if ":" in item.id else item.id
            if count := item.most if text is None else min(item.most, wanted[kind]):
                chosen[item.id] = count
                wanted[kind] -= count
        return chosen

    def routes(self, origin, text=None, decision=None):
        chosen = self.held(origin, text, decision)
        return self.view().routes(decision or self.decision.id, origin, chosen)

    def move(self, origin, to, text=None, decision=None):
        return self.answer(Go(origin, to, self.held(origin, text, decision)), decision)

    def place(self, to, text=None):
        return self.move(next(iter(self.decision.form.sources)), to, text)

    def refusal(self, do, *args, **named):
        """Why `bench.do(*args)` is refused."""
        with pytest.raises(RefusedError) as caught:
            do(*args, **named)
        return caught.value

    def end(self):
        return self.pick("end")

    def go_on(self):
        """Give the usual answer: the first button, the suggestion, or the first option."""
        decision = self.decision
        if decision.buttons:
            return self.pick(decision.buttons[0].id)
        if isinstance(decision.form, Counts):
            return self.answer(Share(decision.form.suggested))
        return self.pick(decision.form.options[0].id)

    def until(self, phase=None, turn=None, decision=None):
        """Give usual answers until play waits in that phase, turn or decision, or is over."""
        for _ in range(2000):
            if self.state.result or (
                phase in (None, self.state.phase)
                and turn in (None, *self.state.active)
                and decision in (None, self.decision.id)
            ):
                return self
            self.go_on()
        raise AssertionError("Play never came to that point")

    def fight(self):
        """End combat movement, and fight every battle to its end."""
        turn = self.state.active
        while (
            self.state.active == turn and self.state.phase in PHASES[1:3] and not self.state.result
        ):
            self.go_on()
        return self

    def count(self, zone, nation=None):
        return dict(Counter(u.kind for u in self.state.at(zone) if nation in (None, u.nation)))

    def fired(self, nation):
        """A nation's battle dice so far, as (label, at, number of dice)."""
        rolls = (roll for event in self.events if event.kind == "dice" for roll in event.rolls)
        return [(r.label, r.at, len(r.faces)) for r in rolls if r.nation == nation]

    def cited(self, rule):
        return [event.text for event in self.events if event.rule == rule]


def on_sale(bench):
    return {item.id for item in bench.decision.form.items}


def price(bench, product):
    return bench.until(decision="buy").decision.form.limits[0].weights[product]


def choices(decision):
    return [option.id for option in decision.form.options]


def damaged(zone, points, *kinds):
    """A `prepare` that damages the zone's facilities whose kind has any of these words in it."""

    def prepare(war):
        for facility in war.facilities(zone):
            if any(kind in facility.kind for kind in kinds):
                war.refit(zone, facility, replace(facility, damage=points))

    return prepare
