"""Gathering Storm as the engine sees it."""

from random import Random

from maproom.engine.dice import Dice, FixedDice, SeededDice
from maproom.engine.game import Game, Scenario, Setup, Tables
from maproom.engine.panels import Menu
from maproom.engine.scene import Board, Overlay, Page, Scene
from maproom.engine.state import clone
from maproom.games.gathering_storm import editing, invention, secrecy, victory
from maproom.games.gathering_storm.deck import build_deck
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.income import income_terms
from maproom.games.gathering_storm.sequence import Turn
from maproom.games.gathering_storm.show import chart, pages, scene
from maproom.games.gathering_storm.state import Alliance, Power, Storm, total
from maproom.games.gathering_storm.tables import read_values, typed
from maproom.games.gathering_storm.transition.values import WarValues
from maproom.games.gathering_storm.values import PowerValues


class GatheringStorm(Game[Storm]):
    state_type = Storm
    rules_version = 2

    def __init__(self, scenario: Scenario, setup: Setup, tables: Tables) -> None:
        super().__init__(scenario, setup, tables)
        self.values = read_values(tables)
        typed(tables, WarValues)  # A fault is better found now than when the game is over.
        self.cards = build_deck(self.values)
        self.side = {seat.id: seat.side for seat in scenario.seats}

    def start(self) -> Storm:
        values = self.values
        flags = {name: minor.flags for name, minor in values.minors.items()}
        return Storm(
            steps=[Turn()],
            powers={name: self._power(start) for name, start in values.powers.items()},
            alliances={name: Alliance() for name in values.alliances},
            flags=flags | dict.fromkeys([*values.powers, "croatia"], ()),
            deck=tuple(self.cards),
            pool=values.tiles.values * values.tiles.pool,
        )

    def _power(self, start: PowerValues) -> Power:
        none = dict.fromkeys(self.values.units, 0)
        return Power(
            start.civilian,
            start.military,
            start.idle,
            none | start.active,
            none | start.reserve,
            start.fleet,
            start.shipyards,
            tuple(sorted(start.counters)),
            start.tiles,
        )

    def play(self, state: Storm, dice: Dice) -> Europe:
        return Europe(self, state, dice)

    def survey(self, state: Storm) -> Europe:
        """A position to ask questions of. It has no dice to roll."""
        return Europe(self, state, FixedDice())

    def begin_editing(self, play: Europe) -> None:
        editing.begin(play)

    def editor(self, play: Europe, seat: str) -> Menu:
        return editing.editor(play, seat)

    def mask(self, state: Storm, seat: str | None) -> Storm:
        return secrecy.mask(state, self.side.get(seat or ""), self.side)

    def invent(self, seen: Storm, seat: str | None, rng: Random) -> Storm | None:
        if not invention.can_invent(seen):
            return None
        play = self.play(clone(seen), SeededDice.from_number(rng.getrandbits(64)))
        invention.invent(play, self.side.get(seat or ""), rng)
        return play.state

    def scores(self, state: Storm) -> dict[str, int]:
        return victory.scores(self.survey(state))

    def incomes(self, state: Storm) -> dict[str, int]:
        play = self.survey(state)
        return {power: total(income_terms(play, power)) for power in play.powers}

    def board(self) -> Board:
        return chart.board(self.values)

    def scene(self, state: Storm, seat: str | None) -> Scene:
        return scene.scene(self.survey(state), seat)

    def page(self, state: Storm, seat: str | None, page_id: str) -> Page:
        return pages.page(self.survey(state), seat, page_id)

    def overlay(self, state: Storm, seat: str | None, overlay_id: str) -> Overlay:
        return chart.overlay(self.survey(state), overlay_id)
