"""Global War, as the engine's contract has it."""

import importlib
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec

from maproom.engine.dice import Dice, FixedDice
from maproom.engine.errors import RefusedError
from maproom.engine.game import Game, Scenario, Setup, Tables
from maproom.engine.house_rules import hooks_in_play
from maproom.engine.panels import Menu
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Board, Forecast, Overlay, Page, Scene
from maproom.games.global_war.addons import rule_modules
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.editing import Editor
from maproom.games.global_war.geography import Geography
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.opening import opening_position
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.politics.scoring import scores
from maproom.games.global_war.references import check_references
from maproom.games.global_war.routines import ROUTINES
from maproom.games.global_war.show import pages
from maproom.games.global_war.show.board import board_of
from maproom.games.global_war.show.scene import scene_of
from maproom.games.global_war.state import COMBAT_MOVEMENT, Position
from maproom.games.global_war.tables import read_data
from maproom.games.global_war.war import War

T = TypeVar("T")


class GlobalWar(Game[Position]):
    state_type = Position
    rules_version = 2
    one_scene = True
    routines = ROUTINES

    def __init__(self, scenario: Scenario, setup: Setup, tables: Tables) -> None:
        super().__init__(scenario, setup, tables)
        self.data = read_data(tables)
        check_references(self.data)
        self.map = Geography(self.data)
        self.seats = {seat.id: seat.name for seat in scenario.seats}
        self.realms = {kind: unit.realm for kind, unit in self.data.units.items()}
        self.ranks = {kind: rank for rank, kind in enumerate(self.data.units)}
        modules = [importlib.import_module(name) for name in rule_modules(setup)]
        # Two expansions may name the same rules, which then apply once.
        rules = dict.fromkeys(module.RULES for module in modules if hasattr(module, "RULES"))
        self.hooks = Hooks.combine([*rules, *hooks_in_play(setup.expansions, Hooks)])
        self._tables: dict[str, Any] = {}
        self.hooks.tables_read.run(self.survey(Position()))

    def table(self, name: str, shape: type[T]) -> T:
        if name not in self._tables:
            self._tables[name] = msgspec.convert(self.tables[name], shape)
        return self._tables[name]  # type: ignore[no-any-return]

    def start(self) -> Position:
        return opening_position(self.data, self.map)

    def play(self, state: Position, dice: Dice) -> War:
        return War(self, state, dice)

    def survey(self, state: Position) -> War:
        """For asking questions of a position. It has no dice."""
        return War(self, state, FixedDice())

    def anytime(self, play: War, seat: str) -> Iterable[Prompt]:
        if isinstance(play.state.steps[-1], PhaseStep):
            for nation in play.powers:
                if play.seat(nation) == seat:
                    for rule in self.hooks.anytime:
                        yield from rule(play, nation)

    def begin_editing(self, play: War) -> None:
        state = play.state
        attacking = state.phase == COMBAT_MOVEMENT and any(track.attack for track in state.tracks)
        if not isinstance(state.steps[-1], PhaseStep) or attacking:
            raise RefusedError(
                "The board can be edited while a nation buys, moves or places, "
                "but not with an attack under way."
            )

    def editor(self, play: War, seat: str) -> Menu:
        return Editor(play).menu()

    def mask(self, state: Position, seat: str | None) -> Position:
        """Nothing in Global War is secret."""
        return state

    def scores(self, state: Position) -> dict[str, int]:
        return scores(self.survey(state))

    def incomes(self, state: Position) -> dict[str, int]:
        war = self.survey(state)
        return {nation: income_of(war, nation) for nation in war.powers}

    def board(self) -> Board:
        return board_of(self.data, self.map)

    def scene(self, state: Position, seat: str | None) -> Scene:
        return scene_of(self.survey(state))

    def page(self, state: Position, seat: str | None, page_id: str) -> Page:
        return pages.open_link(self.survey(state), self.hooks.pages, page_id)

    def overlay(self, state: Position, seat: str | None, overlay_id: str) -> Overlay:
        return pages.open_link(self.survey(state), self.hooks.overlays, overlay_id)

    def forecasts(self, state: Position, seat: str | None) -> list[Forecast]:
        from maproom.games.global_war.forecast import forecasts  # noqa: PLC0415 - it loads Numba

        return forecasts(self.survey(state))
