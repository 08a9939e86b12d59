"""The Government phase: cards are played in rotation until everyone passes in a row."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Cards, Cautions, Option, Tally, warn
from maproom.engine.prompts import Ask, Check, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.conquest import cards, factories
from maproom.games.conquest.diplomacy import ResolveDiplomacy, diplomacy_uses, withdrawal
from maproom.games.conquest.intelligence import intelligence_uses
from maproom.games.conquest.partisans import partisan_uses
from maproom.games.conquest.technology import technology_uses
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.uses import Use, one_use

RULE = "CNC-government-1"


class Government(Step, tag="cnc.government"):
    def run(self, play: Theatre) -> None:
        play.open_phase("Government", f"Government {play.state.year}", "CNC-sequence-1")
        play.then(CardTurn(play.state.order[0]), ResolveDiplomacy(), HandLimit())


def hand_size(play: Theatre, faction: str) -> int:
    pairs = len(play.state.factions[faction].vault)
    return max(0, play.values.government[faction].hand_size - pairs)


def _cards_to_discard(play: Theatre, faction: str) -> Cautions:
    excess = len(play.state.factions[faction].hand) - hand_size(play, faction)
    text = f"Unless you play more, you will have to discard {counted(excess, 'card')}."
    return warn("Cards over the limit", text) if excess > 0 else ()


def next_in_order(play: Theatre, faction: str) -> str:
    order = play.state.order
    return order[(order.index(faction) + 1) % len(order)]


def with_passes(play: Theatre, prompt: Prompt, step: Step, for_good: str, *checks: Check) -> Prompt:
    """A faction may pass once, or `for_good` in this phase. Either way the step then runs."""

    def give_way(resting: bool) -> None:
        play.state.factions[prompt.decision.seat].resting = resting
        play.end(step)
        step.run(play)

    done = Option("done", for_good, "You will not be asked again in this phase.")
    once = Option("pass", "Pass for now", "You are asked again if a rival plays a card.")
    prompt.button(done, partial(give_way, True), *checks)
    return prompt.button(once, partial(give_way, False), *checks)


def uses(play: Theatre, faction: str, card: str) -> Iterator[Use]:
    """All that a card can do now, but for its factories."""
    if card in play.values.actions:
        yield from diplomacy_uses(play, faction, card)
        yield from partisan_uses(play, faction, card)
    else:
        yield from technology_uses(play, faction, card)
        yield from intelligence_uses(play, faction, card)


class CardTurn(Step, tag="cnc.card-turn"):
    """One faction picks a card, then its use, then any factories that go with it; or passes."""

    faction: str
    passes: int = 0
    card: str = ""
    goal: str = ""

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        record = play.state.factions[self.faction]
        if record.resting or not record.hand:
            return
        if self.card or self.goal:
            prompt = self._pay(play) if self.goal else self._pick_use(play)
            yield prompt.button(Option("back", "Back to my hand"), self._take_back)
            return
        prompt = self._pick_card(play)
        can_play = isinstance(prompt.decision.form, Cards)
        checks = [partial(_cards_to_discard, play, self.faction)] * can_play
        with_passes(play, prompt, self, "Done with cards", *checks)
        for goal in factories.affordable(play, self.faction):
            prompt.button(factories.offer(play, self.faction, goal), partial(self._aim_at, goal))
        yield prompt

    def allow(self, play: Theatre, seat: str) -> Iterator[Prompt]:
        if seat == self.faction and not (self.card or self.goal):
            yield from withdrawal(play, seat)

    def _pick_card(self, play: Theatre) -> Prompt:
        faction, hand = self.faction, play.state.factions[self.faction].hand
        can_pay = bool(factories.affordable(play, faction))
        playable = [
            card
            for card in hand
            if (can_pay and card in play.values.investments) or any(uses(play, faction, card))
        ]
        hint = (
            "Each season's moves take an Action card of that season, so keep some. You may end "
            f"this phase with {counted(hand_size(play, faction), 'card')}. It ends when all pass."
        )
        title = "Play a card, or pass" if playable else "No card of yours can be played now"
        ask = Ask(faction, "government", title, RULE, hint, always_ask=True)
        if not playable:
            return ask.choose((), str)
        return ask.cards(Cards(cards.faces(play, playable)), self._hold)

    def _hold(self, chosen: tuple[str, ...]) -> None:
        self.card = chosen[0]

    def _take_back(self) -> None:
        self.card = self.goal = ""

    def _pick_use(self, play: Theatre) -> Prompt:
        faction = self.faction
        found = [
            use._replace(do=partial(self._play, play, use))
            for use in uses(play, faction, self.card)
        ]
        hint = "Cards that court a neutral wait until all pass; a rival's card cancels one of them."
        if self.card in play.values.investments:
            hint = "A technology takes two matching cards. Factories add up over several cards."
            found += [
                Use(factories.offer(play, faction, goal), partial(self._aim_at, goal))
                for goal in factories.affordable(play, faction)
            ]
        title = f"Play {cards.face(play, self.card).title}"
        return one_use(Ask(faction, "use", title, RULE, hint, always_ask=True), found)

    def _play(self, play: Theatre, use: Use) -> None:
        self._hand_on(play, passes=0)
        use.do()

    def _aim_at(self, goal: str) -> None:
        self.goal = goal

    def _pay(self, play: Theatre) -> Prompt:
        def pay(counts: Tally) -> None:
            self._hand_on(play, passes=0)
            factories.invest(play, self.faction, self.goal, list(counts))

        title = f"Pay {factories.cost(play, self.faction, self.goal)} factories for {self.goal}"
        hint = "The cards are discarded, and factories beyond the cost are lost."
        ask = Ask(self.faction, "factories", title, factories.RULES[self.goal], hint)
        return ask.counts(factories.payment(play, self.faction, self.goal, self.card), pay)

    def run(self, play: Theatre) -> None:
        self._hand_on(play, self.passes + 1)

    def _hand_on(self, play: Theatre, passes: int) -> None:
        play.end(self)
        if passes < len(play.state.order):
            play.then(CardTurn(next_in_order(play, self.faction), passes))
        else:
            play.log("Everyone has passed in a row, which ends card play.", "CNC-government-5")


class HandLimit(Step, tag="cnc.hand-limit"):
    def ask(self, play: Theatre) -> Iterator[Prompt]:
        for faction in play.state.order:
            hand, size = play.state.factions[faction].hand, hand_size(play, faction)
            if (excess := len(hand) - size) > 0:
                title = f"Discard {counted(excess, 'card')}"
                hint = (
                    f"You may keep {size}. A Spring, a Summer and a Fall card let you move in each."
                )
                ask = Ask(faction, "discard", title, "CNC-government-6", hint)
                yield ask.cards(
                    Cards(cards.faces(play, hand), excess, excess),
                    partial(self._discard, play, faction),
                )

    def _discard(self, play: Theatre, faction: str, chosen: tuple[str, ...]) -> None:
        cards.discard(play, faction, *chosen)
        play.announce(faction, f"discards {counted(len(chosen), 'card')}", "CNC-government-6")
