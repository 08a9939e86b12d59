"""The order of play, as the map gives it."""

from maproom.engine.state import Step
from maproom.games.axis_allies.combat.phase import combat_steps
from maproom.games.axis_allies.economy.income import Collect
from maproom.games.axis_allies.economy.placement import Place
from maproom.games.axis_allies.economy.purchase import Purchase, levy, mend_ships
from maproom.games.axis_allies.economy.technology import Research, activate
from maproom.games.axis_allies.movement.guests import seat_guests, unseat_guests
from maproom.games.axis_allies.movement.landing import Ditch, LandAircraft
from maproom.games.axis_allies.movement.phase import MoveUnits
from maproom.games.axis_allies.politics.triggers import moments
from maproom.games.axis_allies.politics.victory import Reckoning, review_claims
from maproom.games.axis_allies.tables import Phase
from maproom.games.axis_allies.war import War


class BeginGame(Step, tag="aa.begin-game"):
    def run(self, war: War) -> None:
        if war.map.unsupported:
            text = f"This map uses rules that are not enforced: {'; '.join(war.map.unsupported)}."
            war.log(text, "AA-maps", kind="news")
        war.hooks.game_begins.run(war)


class NextPhase(Step, tag="aa.next-phase"):
    """A turn lasts for as long as the phases are one seat's."""

    def run(self, war: War) -> None:
        state, sequence = war.state, war.map.sequence
        phase = sequence[(state.cursor + 1) % len(sequence)]
        last = state.cursor + 1 == len(sequence)
        if state.active and (last or _seat(war, phase) != state.active):
            _end_turn(war)
        if state.result:
            return
        state.cursor += 1
        if last:
            state.cursor, state.round, state.attacks = 0, state.round + 1, ()
        war.then(NextPhase())
        outdated = phase.rounds and state.round > phase.rounds
        unplayed = phase.nation and not war.seat(phase.nation)
        if outdated or unplayed:
            return
        if not state.active and (seat := _seat(war, phase)):
            begin_turn(war, seat)
        state.phase = phase.kind
        before = moments(war, f"before:{phase.name}")
        if phase.kind != "income":  # Its triggers pay after the territories do.
            before += moments(war, f"{phase.kind}:{phase.nation}")
        war.then(*before, PlayPhase(), *moments(war, f"after:{phase.name}"))


def _seat(war: War, phase: Phase) -> str:
    return "" if phase.kind.startswith("bid") else war.seat(phase.nation)


def begin_turn(war: War, nation: str) -> None:
    war.state.active, war.state.tracks = nation, []
    war.state.forget_turn()
    war.state.used.clear()
    text = f"Round {war.state.round}: {war.name(nation)}"
    war.log(text, "AA-turn", kind="turn", nation=nation)
    if war.rules.repair_at_start:
        mend_ships(war, [nation])
    unseat_guests(war)
    seat_guests(war)


def _end_turn(war: War) -> None:
    state = war.state
    Ditch().run(war)
    if war.rules.repair_at_end:
        mend_ships(war, war.map.nations)
    unseat_guests(war)
    war.hooks.turn_ends.run(war)
    review_claims(war)
    state.offers.clear()
    state.active, state.taken = "", {}


class PlayPhase(Step, tag="aa.play-phase"):
    def run(self, war: War) -> None:
        phase = war.map.sequence[war.state.cursor]
        nation = phase.nation
        match phase.kind:
            case "bid":
                pots = (nation, f"side:{war.side(nation)}")
                war.then(*(Purchase(nation, pot) for pot in pots if war.state.bids.get(pot)))
            case "bid-place":
                war.then(Place(nation), CloseBid(nation))
            case "research":
                war.then(Research(nation))
            case "activate":
                activate(war, nation)
            case "purchase":
                war.then(Purchase(nation))
            case "levy":
                levy(war, nation)
            case "combat-move":
                war.then(MoveUnits())
            case "battle":
                war.then(*combat_steps(war))
            case "noncombat-move":
                war.then(MoveUnits(), LandAircraft())
            case "place":
                war.then(Place(nation))
            case "income":
                war.then(Collect(nation), *moments(war, f"income:{nation}"))
            case "end-round":
                war.then(Reckoning())


class CloseBid(Step, tag="aa.close-bid"):
    """What is left of a bid becomes cash: a side's, for the last of its nations to bid."""

    nation: str

    def run(self, war: War) -> None:
        state, side = war.state, war.side(self.nation)
        state.cash[self.nation] += state.bids.pop(self.nation, 0)
        later = [p.nation for p in war.map.sequence[state.cursor :] if p.kind == "bid"]
        if not any(war.seat(nation) and war.side(nation) == side for nation in later):
            state.cash[self.nation] += state.bids.pop(f"side:{side}", 0)
