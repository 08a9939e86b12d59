"""Conquest & Consequence under the game contract."""

from collections.abc import Iterable
from random import Random

from maproom.engine.decisions import Card
from maproom.engine.dice import Dice, FixedDice
from maproom.engine.game import Game, Scenario, Setup, Tables
from maproom.engine.panels import Menu
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Board, Forecast, Overlay, Page, Scene
from maproom.engine.state import clone
from maproom.games.conquest import economy, editing, forecast, invention, secrecy
from maproom.games.conquest.atlas import Atlas
from maproom.games.conquest.combat.firing import ROUTINES
from maproom.games.conquest.opening import opening_position
from maproom.games.conquest.position import Position
from maproom.games.conquest.show import pages, scene
from maproom.games.conquest.technology import revealing
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, read_values


class Conquest(Game[Position]):
    state_type = Position
    rules_version = 2
    routines = ROUTINES

    def __init__(self, scenario: Scenario, setup: Setup, tables: Tables) -> None:
        super().__init__(scenario, setup, tables)
        self.values = values = read_values(tables)
        self.atlas = Atlas(values)
        factions = {name: power.faction for name, power in values.powers.items()}
        self.sides = {True: factions, False: factions | {BRITAIN: BRITAIN}}
        """The side of each power, by whether the British Empire has joined the USA."""
        self.ground_kinds = {kind for kind, unit in values.units.items() if unit.branch == "ground"}
        named = values.technologies | values.areas | values.minors | values.powers | values.factions
        self.names = {name: thing.name for name, thing in named.items()}
        self._powers = {
            seat: frozenset(power for power, faction in factions.items() if faction == seat)
            for seat in values.factions
        }
        # Answers that depend only on their keys, kept because the rules ask for them often.
        self.enmities: dict[object, frozenset[str]] = {}
        self.faces: dict[str, Card] = {}

    def start(self) -> Position:
        return opening_position(self.values, self.atlas)

    def play(self, state: Position, dice: Dice) -> Theatre:
        return Theatre(self, state, dice)

    def survey(self, state: Position) -> Theatre:
        """A position to ask questions of. It has no dice."""
        return Theatre(self, state, FixedDice())

    def anytime(self, play: Theatre, seat: str) -> Iterable[Prompt]:
        return revealing(play, seat)

    def begin_editing(self, play: Theatre) -> None:
        editing.begin(play)

    def editor(self, play: Theatre, seat: str) -> Menu:
        return editing.editor(play, seat)

    def mask(self, state: Position, seat: str | None) -> Position:
        return secrecy.mask(state, seat, self._powers.get(seat or "", frozenset()))

    def invent(self, seen: Position, seat: str | None, rng: Random) -> Position | None:
        if not seen.steps:
            return None
        play = self.survey(clone(seen))
        invention.invent(play, seat, rng)
        return play.state

    def scores(self, state: Position) -> dict[str, int]:
        return {faction: economy.score(self.survey(state), faction) for faction in state.factions}

    def incomes(self, state: Position) -> dict[str, int]:
        play = self.survey(state)
        return {play.flag(each): economy.tracks(play, each).level for each in state.factions}

    def board(self) -> Board:
        return scene.board(self.scenario.chart, self.values, self.atlas)

    def scene(self, state: Position, seat: str | None) -> Scene:
        return scene.scene(self.survey(state), seat)

    def page(self, state: Position, seat: str | None, page_id: str) -> Page:
        return pages.page(self.survey(state), seat, page_id)

    def overlay(self, state: Position, seat: str | None, overlay_id: str) -> Overlay:
        return pages.overlay(self.survey(state), seat, overlay_id)

    def forecasts(self, state: Position, seat: str | None) -> list[Forecast]:
        return forecast.forecasts(self.survey(state), seat)
