"""The bot itself: it hands each decision to the part that knows it."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from maproom.bots.quick.conquest.agitation import best_rising
from maproom.bots.quick.conquest.manoeuvre import Manoeuvre, Order
from maproom.bots.quick.conquest.outlook import Outlook
from maproom.bots.quick.conquest.shopping import shop
from maproom.bots.quick.conquest.statecraft import Statecraft
from maproom.bots.random_bot import RandomBot
from maproom.engine.decisions import (
    Action,
    AnyAnswer,
    Cards,
    Choose,
    Counts,
    Decision,
    Go,
    Option,
    Pick,
    Select,
    Share,
    Zones,
)
from maproom.engine.view import View
from maproom.games.conquest import aggression, partisans
from maproom.games.conquest.game import Conquest
from maproom.games.conquest.movement import movers
from maproom.games.conquest.pieces import tally
from maproom.games.conquest.position import Position, Turn
from maproom.games.conquest.routes import Planner
from maproom.games.conquest.technology import atomic_strike
from maproom.games.conquest.theatre import pair
from maproom.games.conquest.values import SOVIETS

F = TypeVar("F")

BLUFF_CHANCE = 0.12
WORTH_A_CARD = 1.5
WORTH_FIGHTING_ON = 0.9


class Player:
    def __init__(self, game: Conquest, rng: Random) -> None:
        self.game, self.rng = game, rng
        self._orders: list[Order] = []
        self._planned_for: tuple[int, str] | None = None
        self._handlers: dict[str, Callable[[Outlook, Decision], AnyAnswer]] = {
            "produce": self._produce,
            "enlist": self._produce,
            "government": self._pick_card,
            "use": self._pick_use,
            "copy": self._pick_use,
            "factories": self._pay,
            "discard": self._discard,
            "command": self._command,
            "declare-battles": self._declare_battles,
            "withdraw": self._withdraw,
            "muster": self._muster,
            "counterplot": lambda _, decision: Pick(options_of(decision)[-1].id),
        }

    def act(self, view: View[Position]) -> Action:
        decision = view.required[0]
        outlook = Outlook(self.game.survey(view.state), decision.seat)
        if decision.id == "move":
            return Action(decision.seat, *self._move(outlook))
        if decision.id in self._handlers:
            answer = self._handlers[decision.id](outlook, decision)
        elif isinstance(decision.form, Counts):
            answer = Share(decision.form.suggested)
        elif isinstance(decision.form, Choose) and decision.form.options:
            answer = Pick(decision.form.options[0].id)
        else:
            return RandomBot(self.rng).act(view)
        return Action(decision.seat, decision.id, answer)

    def _produce(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        return Share(shop(outlook, form_of(decision, Counts), self.rng))

    def _pick_card(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        cards = decision.form.cards if isinstance(decision.form, Cards) else ()
        card = Statecraft(outlook).best_card([each.id for each in cards])
        return Select((card,)) if card else Pick("pass")

    def _pick_use(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        options, statecraft = options_of(decision), Statecraft(outlook)
        best = max(options, key=lambda option: statecraft.worth(option.id), default=None)
        return Pick((best or decision.buttons[0]).id)

    def _pay(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        return Share(Statecraft(outlook).pay(form_of(decision, Counts)))

    def _discard(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        form = form_of(decision, Cards)
        ranked = sorted((card.id for card in form.cards), key=Statecraft(outlook).keep)
        return Select(tuple(ranked[: form.least]))

    def _command(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        """Commit the best card of the season if the turn would earn it; else, at times, bluff."""
        play, hand = outlook.play, outlook.record.hand
        actions, season = play.values.actions, play.state.phase
        keep = Statecraft(outlook).keep
        if fitting := [c for c in hand if c in actions and actions[c].season == season]:
            card = max(fitting, key=lambda each: actions[each].moves)
            if self._turn_worth(outlook, actions[card].moves) >= WORTH_A_CARD:
                return Select((card,))
        junk = [card for card in hand if card not in actions and keep(card) < 0.6]
        if junk and season != "Winter" and self.rng.random() < BLUFF_CHANCE:
            return Select((junk[0],))
        return Pick("pass")

    def _turn_worth(self, outlook: Outlook, commands: int) -> float:
        state, faction = outlook.play.state, outlook.faction
        wars = (*state.wars, pair(faction, outlook.quarry)) if outlook.war_is_due else state.wars
        play = self.game.survey(replace(state, turn=Turn(faction, commands), wars=wars))
        fronts = [zone for zone, _ in play.army(faction) if play.disputed(zone)]
        restive = faction == SOVIETS and state.partisans
        if restive or any(atomic_strike(play, faction)) or self._worth_fighting(outlook, fronts):
            return WORTH_A_CARD
        return sum(order.worth for order in Manoeuvre(Outlook(play, faction), self.rng).plan())

    def _move(self, outlook: Outlook) -> tuple[str, AnyAnswer]:
        play = outlook.play
        if play.state.phase != "Winter" and (special := self._special(outlook)):
            return special
        if self._planned_for != (play.state.year, play.state.phase):
            self._planned_for = play.state.year, play.state.phase
            self._orders = Manoeuvre(outlook, self.rng).plan()
        planner, going = Planner(play), list[Order]()
        while self._orders and len(going) < play.turn.commands:
            block, origin, to, _ = order = self._orders[0]
            if going and (origin, to) != going[0][1:3]:
                break
            self._orders.pop(0)
            sent = sum(each.block == block for each in going)
            if movers(play, origin).count(block) > sent and planner.admit(block, origin, to)[0]:
                going.append(order)
        if not going:
            return "move", Pick("end")
        return "move", Go(going[0].origin, going[0].to, tally(order.block for order in going))

    def _special(self, outlook: Outlook) -> tuple[str, AnyAnswer] | None:
        """The bomb, a declaration of war, or a rising, if one is called for."""
        play, faction = outlook.play, outlook.faction
        for prompt in atomic_strike(play, faction):
            return "atomic", Pick(options_of(prompt.decision)[0].id)
        if not play.turn.begun and not play.turn.emergency and outlook.war_is_due:
            for prompt in reversed(list(aggression.declarations(play, faction))):
                return prompt.decision.id, Pick(outlook.quarry)
        for prompt in partisans.risings(play, faction) if play.turn.commands else ():
            name, options = prompt.decision.id, options_of(prompt.decision)
            if choice := best_rising(outlook, name, options):
                return name, Pick(choice)
        return None

    def _worth_fighting(self, outlook: Outlook, zones: list[str]) -> tuple[str, ...]:
        forces = {zone: outlook.play.force(outlook.faction, zone) for zone in zones}
        return tuple(z for z in forces if outlook.advantage(forces[z], z) >= WORTH_FIGHTING_ON)

    def _declare_battles(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        return Select(self._worth_fighting(outlook, list(form_of(decision, Zones).zones)))

    def _withdraw(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        may_stay = any(button.id == "stay" for button in decision.buttons)
        return Pick("stay" if may_stay else "home")

    def _muster(self, outlook: Outlook, decision: Decision) -> AnyAnswer:
        kinds = [option.id for option in options_of(decision)]
        return Pick("infantry" if "infantry" in kinds else kinds[0])


def form_of(decision: Decision, kind: type[F]) -> F:
    assert isinstance(decision.form, kind)
    return decision.form


def options_of(decision: Decision) -> tuple[Option, ...]:
    return form_of(decision, Choose).options
