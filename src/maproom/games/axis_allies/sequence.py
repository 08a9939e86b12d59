"""The order of play, as the map gives it."""

from maproom.engine.state import Step
from maproom.games.axis_allies.combat.phase import combat_steps
from maproom.games.axis_allies.economy.income import Collect
from maproom.games.axis_allies.economy.placement import Place
from maproom.games.axis_allies.economy.purchase import Purchase, levy, mend_ships
from maproom.games.axis_allies.economy.technology import Research, activate
from maproom.games.axis_allies.movement.decks import seat_guests, unseat_guests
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
        for rule in war.hooks.game_begins:
            rule(war)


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
        if (phase.rounds and state.round > phase.rounds) or (
            phase.nation and not war.seat(phase.nation)
        ):
            return
        if not state.active and (seat := _seat(war, phase)):
            begin_turn(war, seat)
        state.phase = phase.kind
        before = moments(
            war,
            f"before:{phase.name}",
            *([] if phase.kind == "income" else [f"{phase.kind}:{phase.nation}"]),
        )
        war.then(*before, PlayPhase(), *moments(war, f"after:{phase.name}"))


def _seat(war: War, phase: Phase) -> str:
    return "" if phase.kind.startswith("bid") else war.seat(phase.nation)


def begin_turn(war: War, nation: str) -> None:
    war.state.active, war.state.tracks = nation, []
    war.state.forget_turn()
    war.state.used.clear()
    text = f"Round {war.state.round}: {war.name(nation)}."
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
    for rule in war.hooks.turn_ends:
        rule(war)
    review_claims(war)
    state.offers.clear()
    state.active, state.taken = "", {}


class PlayPhase(Step, tag="aa.play-phase"):
    def run(self, war: War) -> None:
        phase = war.map.sequence[war.state.cursor]
        nation = phase.nation
        match phase.kind:
            case "bid":
                pots = (nation, f"side:{war.map.nations[nation].side}")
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
        state, nations = war.state, war.map.nations
        side = nations[self.nation].side
        later = (
            p for p in war.map.sequence[state.cursor :] if p.kind == "bid" and war.seat(p.nation)
        )
        pots = [self.nation] + [f"side:{side}"] * all(nations[p.nation].side != side for p in later)
        state.cash[self.nation] += sum(state.bids.pop(pot, 0) for pot in pots)
