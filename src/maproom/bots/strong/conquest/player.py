"""The bot itself: it hands each decision to the part that knows it."""

from collections.abc import Callable
from itertools import islice
from random import Random

from msgspec.structs import replace

from maproom.bots.bot import Bot
from maproom.bots.quick.conquest import player as quick
from maproom.bots.quick.conquest.player import form_of, options_of
from maproom.bots.strong.conquest import battles, chores, war
from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.conquest.cardplay import Cardplay
from maproom.bots.strong.conquest.fronts import Fronts
from maproom.bots.strong.conquest.manoeuvre import Manoeuvre, Order
from maproom.bots.strong.conquest.shopping import Shopping
from maproom.bots.strong.reasoned import Reasoned, Reasoner
from maproom.bots.strong.worlds import Search, worlds
from maproom.bots.weights import Weights
from maproom.engine.decisions import Action, Cards, Counts, Decision, Go, Pick, Select
from maproom.engine.view import View
from maproom.engine.wording import counted
from maproom.games.conquest import partisans
from maproom.games.conquest.game import Conquest
from maproom.games.conquest.movement import Movement, movers
from maproom.games.conquest.pieces import tally
from maproom.games.conquest.position import Position, Turn
from maproom.games.conquest.routes import Planner
from maproom.games.conquest.seasons import in_season
from maproom.games.conquest.technology import atomic_strike
from maproom.games.conquest.values import JAPAN

WORLDS, MOST_WORLDS = 3, 24
"""How many guesses at the hidden blocks a plan is weighed against, at the usual budget."""
WORK = 160
"""The actions that a search may play at the usual budget."""


class Player(Reasoner[Position]):
    def __init__(self, game: Conquest, rng: Random, budget: float, weights: Weights) -> None:
        self.game, self.rng, self.budget, self.weights = game, rng, budget, weights
        self._quick = quick.Player(game, rng)
        self._orders: list[Order] = []
        self._expected: object = None
        self._use = ""
        self._handlers: dict[str, Callable[[Appraisal, Decision], Reasoned]] = {
            **chores.ANSWERS,
            **battles.ANSWERS,
            **dict.fromkeys(("produce", "enlist"), self._produce),
            **dict.fromkeys(("use", "copy"), self._pick_use),
            "government": self._pick_card,
            "command": self._command,
            "move": self._move,
            "declare-battles": lambda a, d: battles.choose_battles(self._fronts(a), d),
            "withdraw": lambda a, d: battles.choose_berth(self._fronts(a, most=1), d),
        }

    def decide(self, view: View[Position]) -> Reasoned:
        decision = view.required[0]
        if decision.id not in self._handlers:
            return Reasoned(self._quick.act(view).answer, chores.AS_QUICK_DOES.get(decision.id, ""))
        appraisal = Appraisal(self.game.survey(view.state), decision.seat, self.weights)
        return self._handlers[decision.id](appraisal, decision)

    def _fronts(self, appraisal: Appraisal, most: int = MOST_WORLDS) -> Fronts:
        # These worlds are only looked at, so any step will do where the view shows none.
        seen = replace(appraisal.play.state, steps=[Movement()])
        count = max(1, min(most, round(WORLDS * self.budget)))
        guesses = islice(worlds(self.game, seen, appraisal.faction, self.rng), count)
        return Fronts(appraisal, list(guesses))

    def _produce(self, appraisal: Appraisal, decision: Decision) -> Reasoned:
        return Shopping(self._fronts(appraisal)).spend(form_of(decision, Counts))

    def _pick_card(self, appraisal: Appraisal, decision: Decision) -> Reasoned:
        cards = decision.form.cards if isinstance(decision.form, Cards) else ()
        cardplay = Cardplay(appraisal)
        best = cardplay.best(card.id for card in cards)
        if best is None:
            return Reasoned(Pick("pass"), "Your cards are worth more in your hand")
        self._use = best.use
        return Reasoned(Select((best.card,)), cardplay.reason(best.use))

    def _pick_use(self, appraisal: Appraisal, decision: Decision) -> Reasoned:
        cardplay, offered = Cardplay(appraisal), [option.id for option in options_of(decision)]
        if not offered:
            return Reasoned(Pick(decision.buttons[0].id))
        use = self._use if self._use in offered else max(offered, key=cardplay.worth)
        self._use = ""
        return Reasoned(Pick(use), cardplay.reason(use))

    def _command(self, appraisal: Appraisal, decision: Decision) -> Reasoned:
        play, faction, actions = appraisal.play, appraisal.faction, appraisal.play.values.actions
        season, hand = play.state.phase, [c for c in appraisal.record.hand if c in actions]
        keep, spare = Cardplay(appraisal).keep, self.weights["card"] * bool(appraisal.years_left)
        if fitting := [card for card in hand if actions[card].season == season]:
            card = max(fitting, key=lambda each: actions[each].moves)
            if faction == JAPAN:
                return Reasoned(
                    Select((card,)), f"Your best {season} card, and there is work to do"
                )
        elif spares := [card for card in hand if keep(card) <= spare]:
            card = max(spares, key=lambda each: actions[each].moves)
        else:
            return Reasoned(Pick("pass"), "Your cards are wanted for other seasons")
        emergency = not in_season(play, card)
        moves = play.values.factions[faction].emergency if emergency else actions[card].moves
        state = replace(play.state, turn=Turn(faction, moves, emergency))
        supposed = Appraisal(self.game.survey(state), faction, self.weights)
        manoeuvre = Manoeuvre(self._fronts(supposed, most=1))
        orders = manoeuvre.plan()
        dice = min(manoeuvre.commands, len(play.state.partisans)) * (season != "Winter")
        if manoeuvre.gain + dice * appraisal.recruit > spare:
            why = orders[0].why if orders else "Unused commands recruit partisans"
            return Reasoned(Select((card,)), why)
        if any(atomic_strike(supposed.play, faction)) or war.war_to_weigh(supposed):
            return Reasoned(Select((card,)), "You need a turn in which to strike")
        if season == actions[card].season and any(
            play.disputed(zone) for zone, _ in play.army(faction)
        ):
            return Reasoned(Select((card,)), "You need a turn in which to fight on")
        return Reasoned(Pick("pass"), "No move now is worth a card")

    def _move(self, appraisal: Appraisal, decision: Decision) -> Reasoned:
        play, turn = appraisal.play, appraisal.play.turn
        for prompt in () if play.state.phase == "Winter" else atomic_strike(play, turn.faction):
            return Reasoned(Pick(options_of(prompt.decision)[0].id), "This wins", "atomic")
        moment = play.state.round, play.state.phase, turn.surprised, turn.sneak
        if self._expected != (moment, turn.commands):
            self._orders = Manoeuvre(self._fronts(appraisal)).plan() if turn.commands else []
        move, commands = self._next_order(appraisal)
        self._expected = moment, turn.commands - commands
        return self._declaration(appraisal, move) or move

    def _next_order(self, appraisal: Appraisal) -> tuple[Reasoned, int]:
        """The plan's next step that can still be taken, and the commands that it uses."""
        play, planner, going = appraisal.play, Planner(appraisal.play), list[Order]()
        while self._orders and len(going) < play.turn.commands:
            (block, origin, rising), to, why = order = self._orders[0]
            if going and (rising or (origin, to) != (going[0].mover.origin, going[0].to)):
                break
            self._orders.pop(0)
            if rising and (choice := _rising(appraisal, rising, to)):
                return Reasoned(Pick(choice), why, rising), 1
            sent = sum(each.mover.block == block for each in going)
            ready = not rising and movers(play, origin).count(block) > sent
            if ready and planner.admit(block, origin, to)[0]:
                going.append(order)
        if not going:
            return Reasoned(Pick("end"), "No other move gains anything"), 0
        go = Go(going[0].mover.origin, going[0].to, tally(each.mover.block for each in going))
        return Reasoned(go, going[0].why), len(going)

    def _declaration(self, appraisal: Appraisal, move: Reasoned) -> Reasoned | None:
        """A war that comes out better than the planned move, with the season played both ways."""
        state, faction = appraisal.play.state, appraisal.faction
        wars = war.war_to_weigh(appraisal) if self.budget else []

        def player(seat: str, rng: Random) -> Bot:
            if seat == faction:
                return Player(self.game, rng, 0, self.weights)
            return quick.Player(self.game, rng)

        # Fall runs on through Winter, to the New Year's count of points.
        phases = (state.phase, "Winter") if state.phase == "Fall" else (state.phase,)
        search = Search(
            self.game, player, lambda s: s.phase not in phases, lambda s: war.standing(appraisal, s)
        )
        peace = Action(faction, move.decision or "move", move.answer)
        found = search.best(state, [peace, *wars], int(WORK * self.budget), self.rng)
        if found is None or found.action is peace:
            return None
        trials = counted(found.worlds, "trial")
        why = f"War came out {found.edge:.1f} VP better in {trials} of this season"
        return Reasoned(found.action.answer, why, found.action.decision)


def _rising(appraisal: Appraisal, decision: str, zone: str) -> str:
    """The option that raises Militia in an area: on its strongest block, or by the least card."""
    offered = [
        option.id
        for prompt in partisans.risings(appraisal.play, appraisal.faction)
        if prompt.decision.id == decision
        for option in options_of(prompt.decision)
        if option.zone == zone
    ]
    if decision == "insurrection":
        keep = Cardplay(appraisal).keep
        return min(offered, key=lambda option: keep(option.partition(":")[2]), default="")
    return max(offered, default="")
