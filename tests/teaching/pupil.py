"""A learner who plays a lesson through the real engine, with bots in the other seats."""

from random import Random

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.teaching.coach import coach
from maproom.teaching.lessons import lessons
from tests.global_war.bench import game_of


class Pupil:
    def __init__(self, scenario, seed):
        self.lesson, game = lessons()[scenario], game_of(scenario)
        self.table, self.past = Table(game, SeededDice.from_number(seed)), []
        others = (seat.id for seat in game.scenario.seats if seat.id != self.lesson.seat)
        self._bots = {seat: make_bot("quick", game, seed) for seat in others}
        self._whims = make_bot("random", game, seed)
        self._rng = Random(seed)

    @property
    def view(self):
        return View(self.table, self.lesson.seat)

    def coaching(self):
        return coach(self.lesson, self.view, self.past)

    def do(self, action):
        self.table.apply(action)
        self.past.append(action)

    def follow(self, straying=0.0):
        """Yields each coaching before it is acted on. A share of the answers are random."""
        for _ in range(150):
            moves = autoplay(self.table, self._bots)
            while not (given := self.coaching()).over and given.action is None:
                next(moves)
                while not self.view.required and next(moves, None):
                    pass
            if given.over:
                return
            yield given
            strays = self._rng.random() < straying
            self.do(self._whims.act(self.view) if strays else given.action)
        raise AssertionError("The lesson does not end.")
