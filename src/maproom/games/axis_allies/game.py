"""Axis & Allies, as the engine's contract has it."""

import msgspec
from msgspec.structs import replace

from maproom.engine.decisions import RoutineKind
from maproom.engine.dice import Dice, FixedDice
from maproom.engine.editing import Menu
from maproom.engine.errors import unknown
from maproom.engine.game import Game, Scenario, Setup, Tables
from maproom.engine.scene import Board, Forecast, Page, Scene
from maproom.games.axis_allies import editing, going_nuclear
from maproom.games.axis_allies.atlas import Atlas
from maproom.games.axis_allies.economy.income import land_income
from maproom.games.axis_allies.hooks import Hooks
from maproom.games.axis_allies.politics.victory import scores
from maproom.games.axis_allies.scenario import GOING_NUCLEAR
from maproom.games.axis_allies.sequence import BeginGame, NextPhase
from maproom.games.axis_allies.show.pages import links
from maproom.games.axis_allies.show.pieces import icon_of
from maproom.games.axis_allies.show.scene import board_of, scene_of
from maproom.games.axis_allies.state import Position
from maproom.games.axis_allies.tables import Map
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.routines import routines as zone_war_routines


class AxisAllies(Game[Position]):
    state_type = Position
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
        self.atlas = Atlas(self.map)
        usual = self.map.switches
        self.switches = replace(
            usual,
            low_luck=self.is_on("low-luck", usual.low_luck),
            research=self.is_on("research", usual.research),
        )
        self.icons = {id: icon_of(kind) for id, kind in self.map.kinds.items()}
        self.overflight_guns = usual.aa_overflight and any(
            k.aa_overflight for k in self.map.kinds.values()
        )

    def is_on(self, option: str, usually: bool = False) -> bool:
        return self.setup.options.get(option, "on" if usually else "off") == "on"

    def start(self) -> Position:
        zones, nations = self.map.zones.items(), self.map.nations.items()
        state = Position(
            owners={id: zone.owner for id, zone in zones if zone.owner and not zone.sea},
            cash={id: nation.cash for id, nation in nations},
            techs={id: nation.techs for id, nation in nations if nation.techs},
            researchers={id: nation.researchers for id, nation in nations if nation.researchers},
            shops={id: nation.shop for id, nation in nations if nation.shop},
            bids={id: nation.bid for id, nation in nations if nation.bid},
            kamikaze={id: nation.kamikaze for id, nation in nations if nation.kamikaze},
            kamikaze_zones=tuple(id for id, zone in zones if zone.kamikaze),
            steps=[NextPhase(), BeginGame()],
        )
        if bid := int(self.setup.options.get("bid", 0)):
            state.bids[f"side:{self.setup.options['bid-for']}"] = bid
        for each in self.map.setup:
            kind = self.map.kinds[each.kind]
            nation = self.atlas.seats.get(each.nation, each.nation) if kind.move else each.nation
            units = state.add(each.zone, each.kind, nation, each.count)
            if each.damage:
                state.change(
                    each.zone,
                    units,
                    damage=each.damage if kind.damageable else min(each.damage, kind.lives - 1),
                )
        self._embark(state)
        return state

    def _embark(self, state: Position) -> None:
        """A map does not say which transport holds the troops that start at sea."""
        kinds = self.map.kinds
        for sea in [zone for zone in state.units if zone in self.atlas.seas]:
            rooms = {unit.id: kinds[unit.kind].hold for unit in state.at(sea)}
            troops = [unit for unit in state.at(sea) if kinds[unit.kind].domain == "land"]
            for unit in sorted(troops, key=lambda unit: -kinds[unit.kind].size):
                size = kinds[unit.kind].size
                if ship := next((id for id, room in rooms.items() if room >= size > 0), 0):
                    rooms[ship] -= size
                    state.change(sea, [unit], aboard=ship)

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
        return board_of(self.map, self.scenario.chart)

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
