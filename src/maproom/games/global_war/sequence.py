"""Rounds, turns and the five phases."""

from maproom.engine.state import Step
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.combat.phase import FightBattles
from maproom.games.global_war.economy.income import CollectIncome
from maproom.games.global_war.economy.placement import FinishWorks, Place
from maproom.games.global_war.economy.production import Buy
from maproom.games.global_war.economy.supply import supply_of
from maproom.games.global_war.movement.landing import LandAircraft
from maproom.games.global_war.movement.phase import MoveUnits
from maproom.games.global_war.state import (
    COMBAT,
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PHASES,
    PLACEMENT,
    PRODUCTION,
)
from maproom.games.global_war.war import War


class BeginGame(Step, tag="gw.begin-game"):
    def run(self, war: War) -> None:
        war.then(Round())
        war.hooks.game_begins.run(war)


class Round(Step, tag="gw.round"):
    def run(self, war: War) -> None:
        war.log(f"{date_name(war.state.date)} begins.", "GW-round", kind="news")
        war.then(*(Turn(nations) for nations in war.state.order), EndRound())


class EndRound(Step, tag="gw.end-round"):
    def run(self, war: War) -> None:
        war.then(AdvanceDate())
        for rule in war.hooks.round_ends:
            if war.state.result is None:
                rule(war)


class AdvanceDate(Step, tag="gw.advance-date"):
    def run(self, war: War) -> None:
        war.state.round += 1
        war.state.date += 1
        war.then(Round())


class Turn(Step, tag="gw.turn"):
    nations: tuple[str, ...]

    def run(self, war: War) -> None:
        state = war.state
        active = tuple(nation for nation in self.nations if nation not in war.relations.gone)
        if not active:
            return
        state.active, state.phase = active, PRODUCTION
        state.taken, state.used, state.tracks = {}, {}, []
        state.offers[:] = [offer for offer in state.offers if offer.sender != war.seat(war.leader)]
        state.supplied = tuple(supply_of(war, war.leader))
        name = war.game.seats[war.seat(war.leader)] if len(active) > 1 else war.name(war.leader)
        text = f"{name}, {date_name(state.date)}."
        war.log(text, "GW-turn", kind="turn", nation=war.leader)
        war.then(*(Phase(phase) for phase in PHASES), EndTurn())
        war.hooks.turn_begins.run(war)


class Phase(Step, tag="gw.phase"):
    name: str

    def run(self, war: War) -> None:
        war.state.phase = self.name
        contents: dict[str, list[Step]] = {
            PRODUCTION: [Buy(nation) for nation in war.state.active],
            COMBAT_MOVEMENT: [MoveUnits()],
            COMBAT: [FightBattles()],
            NON_COMBAT_MOVEMENT: [MoveUnits(), LandAircraft()],
            PLACEMENT: [FinishWorks(), Place(), CollectIncome()],
        }
        war.then(*contents[self.name], EndPhase())
        war.hooks.phase_begins.run(war, self.name)


class EndPhase(Step, tag="gw.end-phase"):
    def run(self, war: War) -> None:
        war.hooks.phase_ends.run(war, war.state.phase)
        if war.state.phase == COMBAT:
            war.state.incidents = {}


class EndTurn(Step, tag="gw.end-turn"):
    def run(self, war: War) -> None:
        war.state.forget_turn()
        for rule in war.hooks.turn_ends:
            if war.state.result is None:
                rule(war)
