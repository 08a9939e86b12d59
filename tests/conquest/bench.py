"""A position laid out by hand and played through the engine, with fixed dice."""

from functools import cache

import pytest

from maproom.engine.decisions import Action, Go, Pick, Select, Share
from maproom.engine.dice import FixedDice
from maproom.engine.errors import RefusedError
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.games.conquest import cards
from maproom.games.conquest.government import Government
from maproom.games.conquest.position import Block
from maproom.games.conquest.production import Production
from maproom.games.conquest.seasons import PlayerTurn, Season
from maproom.games.conquest.supply import Supply
from maproom.games.conquest.theatre import pair
from maproom.games.conquest.year import Arrival, EndYear

THREE, TWO = "conquest-and-consequence", "rising-sun"
MISS = 6
rule = pytest.mark.rule


@cache
def game_of(scenario=THREE):
    return catalog.open_game(catalog.choose_setup(scenario))


def blocks_of(text):
    """ "japan fleet 3, carrier 2, us infantry 1": a power holds until the next is named."""
    power, blocks = "", []
    for words in (part.split() for part in text.split(",")):
        power = words[0] if len(words) == 3 else power
        blocks.append(Block(power, words[-2], int(words[-1])))
    return blocks


def action(*targets, season=None, wild="", skip=0):
    found = [
        name
        for name, card in game_of().values.actions.items()
        if set(targets) <= set(card.targets) and card.wild == wild and season in (None, card.season)
    ]
    return found[skip]


def investments(technology=None, factories=None, special=None):
    return [
        name
        for name, card in game_of().values.investments.items()
        if technology in (None, *card.technologies)
        and factories in (None, card.factories)
        and special in (None, card.special)
    ]


class Bench:
    """An empty map, but for the blocks named. Keywords are areas, with _ for -."""

    def __init__(self, scenario=THREE, war=(), year=1936, **areas):
        self.game = game_of(scenario)
        self._state = self.game.start()
        self._state.blocks, self._state.round = {}, year - 1935
        self._state.wars += tuple(
            pair(*each.split()) for each in ([war] if isinstance(war, str) else war)
        )
        self.table, self.events = None, []
        cards.reshuffle(self.play)
        for zone, text in areas.items():
            self.play.put(zone.replace("_", "-"), *blocks_of(text))

    @property
    def state(self):
        return self.table.state if self.table else self._state

    @property
    def play(self):
        return self.game.survey(self.state)

    def faction(self, name):
        return self.state.factions[name]

    def give(self, power, *zones):
        self.state.holder.update(dict.fromkeys(zones, power))
        return self

    def deal(self, faction, *hand):
        self.faction(faction).hand = tuple(sorted(hand))
        cards.reshuffle(self.play)
        return self

    def learn(self, faction, *technologies):
        self.faction(faction).technologies += technologies
        return self

    def begin(self, phase, *steps):
        """Play these steps, and then wait at a decision that changes nothing."""
        self._state.phase = phase
        self._state.steps = [Arrival("reaction-forces", 0), *reversed(steps)]
        self.table = Table(self.game, FixedDice(then=MISS), self._state)
        self.events = list(self.table.opening)
        return self

    def turn(self, faction, commands=8, season="Spring"):
        return self.begin(season, PlayerTurn(faction, commands))

    def season(self, name):
        return self.begin(name, Season(name))

    def government(self, first="japan"):
        return self._led_by(first).begin("Government", Government())

    def production(self, first):
        return self._led_by(first).begin("Production", Production())

    def supply(self):
        return self.begin("Spring", Supply())

    def new_year(self):
        return self.begin("Winter", EndYear())

    def _led_by(self, first):
        self.state.order = tuple(sorted(self.state.order, key=lambda each: each != first))
        return self

    @property
    def asked(self):
        return self.table.waiting[0]

    def decision(self, name, seat=None):
        seats = [seat] if seat else list(self.state.factions)
        every = [*self.table.waiting, *(d for s in seats for d in self.table.optional(s))]
        return next((d for d in every if d.id == name and d.seat in seats), None)

    def options(self, name=None):
        return [option.id for option in (self.decision(name) if name else self.asked).form.options]

    def items(self):
        return {item.id for item in self.asked.form.items}

    def answer(self, answer, name=None, seat=None, dice=()):
        decision = self.decision(name, seat) if name else self.asked
        if decision is None:
            return self.table.apply(Action(seat or self.asked.seat, name, answer))
        self.table.dice = FixedDice(*dice, then=MISS)
        self.events += self.table.apply(Action(decision.seat, decision.id, answer)).events
        return self

    def pick(self, option, name=None, seat=None, dice=()):
        return self.answer(Pick(option), name, seat, dice)

    def select(self, *ids):
        return self.answer(Select(ids))

    def share(self, counts, dice=()):
        return self.answer(Share(counts), dice=dice)

    def use(self, card, option):
        return self.select(card).pick(option)

    def move(self, origin, to, kinds=None):
        """Move the blocks of these types, or all, from an area."""
        items = self.asked.form.sources.get(origin, ())
        pieces = {
            item.id: item.most for item in items if kinds is None or item.icon in kinds.split()
        }
        return self.answer(Go(origin, to, pieces))

    def reach(self, origin):
        pieces = {item.id: item.most for item in self.asked.form.sources[origin]}
        return self.table.routes(self.asked.seat, self.asked.id, origin, pieces)

    def end(self, dice=()):
        return self.pick("end", dice=dice)

    def fight(self, *dice, attacker="auto", defender="auto"):
        """End movement if need be, and give both sides' orders for the first battle."""
        if self.asked.id == "move":
            self.end()
        if self.asked.id == "declare-battles":
            self.pick("all")
        for order in (attacker, defender)[: len(self.table.waiting)]:
            self.pick(order, dice=dice)
        return self

    def at(self, zone):
        return ", ".join(f"{b.power} {b.kind} {b.cv}" for b in self.state.blocks.get(zone, ()))

    def rolls(self):
        return [roll for event in self.events for roll in event.rolls]

    def firers(self):
        return [f"{roll.nation} {roll.label}" for roll in self.rolls()]

    def view(self, seat):
        return View(self.table, seat)


def refused(rule_id=None):
    return pytest.raises(RefusedError, check=lambda error: rule_id in (None, error.rule))


def duel(attacker, defender, sea=False):
    """The USA, in its turn, attacks Japan: at sea, or from Siam into Saigon."""
    if sea:
        return Bench(war="japan usa", midway_sea=attacker, mariana_sea=defender)
    bench = Bench(war="japan usa", siam=attacker, saigon=defender)
    return bench.give("us", "siam").give("japan", "saigon")


def engage(bench, faction="usa"):
    sea = "mariana-sea" in bench.state.blocks
    return bench.turn(faction).move(*(("midway-sea", "mariana-sea") if sea else ("siam", "saigon")))
