"""The sequence of play."""

from maproom.engine.state import Step
from maproom.games.gathering_storm.aggressions import PressConquest
from maproom.games.gathering_storm.crisis import Aggress
from maproom.games.gathering_storm.declarations import Declare
from maproom.games.gathering_storm.diplomacy import Diplomacy
from maproom.games.gathering_storm.ending import go_to_war
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.events import DrawEvents, TakeStock
from maproom.games.gathering_storm.income import CollectIncome
from maproom.games.gathering_storm.industry import receive_units
from maproom.games.gathering_storm.intelligence import SpyRings
from maproom.games.gathering_storm.orders import Economy
from maproom.games.gathering_storm.purges import DrawPurge
from maproom.games.gathering_storm.support import show_support

RULE = "GS-sequence"
PHASES = ("Events", "Orders", "Diplomacy", "Crises")


class Turn(Step, tag="gs.turn"):
    def run(self, play: Europe) -> None:
        play.state.phase = "Events"
        play.log(play.date(), RULE, kind="turn")
        for power, nation in play.powers.items():
            play.ready_counters(power, nation.prizes)
            nation.placements = nation.prizes
            receive_units(play, power)
        play.then(
            DrawEvents(),
            DrawPurge(),
            TakeStock(),
            CollectIncome(),
            Phase("Orders"),
            Economy(),
            *map(SpyRings, play.values.alliances),
            Phase("Diplomacy"),
            Diplomacy(),
            Phase("Crises"),
            Aggress("italy"),
            Aggress("germany"),
            ShowSupport(),
            *map(Declare, ("germany", "britain", "france", "russia")),
            PressConquest(),
            EndTurn(),
        )


class Phase(Step, tag="gs.phase"):
    name: str

    def run(self, play: Europe) -> None:
        play.state.phase = self.name


class ShowSupport(Step, tag="gs.show-support"):
    def run(self, play: Europe) -> None:
        for power in play.powers:
            show_support(play, power)


class EndTurn(Step, tag="gs.end-turn"):
    def run(self, play: Europe) -> None:
        state, savings = play.state, play.values.tiles.savings
        for power, nation in play.powers.items():
            if nation.tiles > savings:
                text = f"{play.name(power)} may save only {savings} of its {nation.tiles} TP."
                play.confide(power, text, "GS-tiles")
                nation.tiles = savings
            nation.hand = nation.shown = ()
            nation.bonus_cards = tuple(last for last in nation.bonus_cards if last > state.round)
        state.placements, state.watched, state.dispute, state.attempts = (), (), "", {}
        if state.round >= play.values.calendar.turns:
            go_to_war(play, None)
        else:
            state.round += 1
            play.then(Turn())
