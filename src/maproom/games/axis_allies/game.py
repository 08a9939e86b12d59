"""Axis & Allies, as the engine's contract has it."""

import msgspec
from msgspec.structs import replace

from maproom.engine.decisions import RoutineKind
from maproom.engine.dice import Dice, FixedDice
from maproom.engine.errors import unknown
from maproom.engine.game import Game, Scenario, Setup, Tables
from maproom.engine.house_rules import hooks_in_play
from maproom.engine.panels import Menu
from maproom.engine.scene import Board, Forecast, Page, Scene
from maproom.games.axis_allies import editing, going_nuclear
from maproom.games.axis_allies.atlas import Atlas
from maproom.games.axis_allies.economy.income import land_income
from maproom.games.axis_allies.hooks import Hooks
from maproom.games.axis_allies.movement.skies import Skies
from maproom.games.axis_allies.opening import opening_position
from maproom.games.axis_allies.politics.victory import scores
from maproom.games.axis_allies.scenario import GOING_NUCLEAR
from maproom.games.axis_allies.show.pages import links
from maproom.games.axis_allies.show.pieces import icon_of
from maproom.games.axis_allies.show.scene import board_of, scene_of
from maproom.games.axis_allies.state import Position
from maproom.games.axis_allies.tables import Map
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.routines import routines as zone_war_routines


class AxisAllies(Game[Position]):
    state_type = Position
    rules_version = 2
    one_scene = True
    routines = (
        *zone_war_routines("IPC"),
        RoutineKind(
            "submerge", "Submarines", {"all": "Submerge", "none": "Fight"}, "IPC could submerge"
        ),
        RoutineKind("kamikaze", "Kamikaze", {"none": "Send none"}, "IPC could be attacked"),
    )

    def __init__(self, scenario: Scenario, setup: Setup, tables: Tables) -> None:
        super().__init__(scenario, setup, tables)
        self.map, self.hooks = msgspec.convert(tables, Map), Hooks()
        if GOING_NUCLEAR.id in setup.expansions:
            self.map, self.hooks = going_nuclear.with_pieces(self.map, tables), going_nuclear.RULES
        self.hooks = Hooks.combine([self.hooks, *hooks_in_play(setup.expansions, Hooks)])
        self.atlas = Atlas(self.map)
        usual = self.map.switches
        self.switches = replace(
            usual,
            low_luck=self.is_on("low-luck", usual.low_luck),
            research=self.is_on("research", usual.research),
        )
        self.icons = {id: icon_of(kind) for id, kind in self.map.kinds.items()}
        gunned = any(kind.aa_overflight for kind in self.map.kinds.values())
        self.overflight_guns = usual.aa_overflight and gunned
        self.skies: dict[str, Skies] = {}
        """Each nation's, as last worked out."""

    def is_on(self, option: str, usually: bool = False) -> bool:
        return self.setup.options.get(option, "on" if usually else "off") == "on"

    def start(self) -> Position:
        return opening_position(self.map, self.atlas, self.setup.options)

    def play(self, state: Position, dice: Dice) -> War:
        return War(self, state, dice)

    def survey(self, state: Position) -> War:
        """For asking questions of a position. It has no dice."""
        return War(self, state, FixedDice())

    def begin_editing(self, play: War) -> None:
        editing.begin(play)

    def editor(self, play: War, seat: str) -> Menu:
        return editing.Editor(play).menu()

    def mask(self, state: Position, seat: str | None) -> Position:
        """Nothing is secret."""
        return state

    def scores(self, state: Position) -> dict[str, int]:
        return scores(self.survey(state))

    def incomes(self, state: Position) -> dict[str, int]:
        war = self.survey(state)
        return {nation: land_income(war, nation) for nation in self.map.nations if war.seat(nation)}

    def board(self) -> Board:
        return board_of(self.map, self.atlas, self.scenario.chart)

    def scene(self, state: Position, seat: str | None) -> Scene:
        return scene_of(self.survey(state))

    def page(self, state: Position, seat: str | None, page_id: str) -> Page:
        pages = {link.id: make for link, make in links(self.survey(state))}
        if page_id not in pages:
            raise unknown("page", page_id, pages)
        return pages[page_id]()

    def forecasts(self, state: Position, seat: str | None) -> list[Forecast]:
        from maproom.games.axis_allies.forecast import forecasts  # noqa: PLC0415 - it loads Numba

        return forecasts(self.survey(state))
