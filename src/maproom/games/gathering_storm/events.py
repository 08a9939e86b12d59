"""The random events phase: one card for Europe, and private cards for each power."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Cards
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm.aggression_index import index_terms
from maproom.games.gathering_storm.cards import card_face, effect, play_events
from maproom.games.gathering_storm.civil_wars import break_out
from maproom.games.gathering_storm.deck import Happening
from maproom.games.gathering_storm.europe import Europe, explained
from maproom.games.gathering_storm.purges import add_purge_events
from maproom.games.gathering_storm.support import rebuild_support

RULE = "GS-events"


class DrawEvents(Step, tag="gs.events"):
    def run(self, play: Europe) -> None:
        state = play.state
        state.news = _draw(play)
        card, extreme = play.game.cards[state.news], play.values.income.extreme_climate
        state.climate = max(-extreme, min(extreme, state.climate + card.trend))
        text = f"“{card.general.title}”. {effect(play, card.general)} Climate {state.climate}."
        play.log(text, RULE, kind="news", zone=card.general.target)
        _apply_news(play, card.general)
        for power, nation in play.powers.items():
            for _ in range(cards_due(play, power)):
                nation.hand += (_draw(play),)
                event = play.happening(power, nation.hand[-1])
                text = f"{play.name(power)} draws “{event.title}”. {effect(play, event)}"
                play.confide(power, text, RULE)
        play.then(ChooseEvents([p for p, nation in play.powers.items() if len(nation.hand) > 1]))


def cards_due(play: Europe, power: str) -> int:
    state = play.state
    count = 1 + sum([last >= state.round for last in play.powers[power].bonus_cards])
    if state.pact == "holds" and power in ("germany", "russia"):
        count += play.values.pact.extra_cards
    if power == "russia" and state.full_since:
        count += state.round - state.full_since
    return count


def _draw(play: Europe) -> int:
    state = play.state
    if not state.deck:
        in_play = {state.news, *(card for power in play.powers.values() for card in power.hand)}
        state.deck = tuple(card for card in play.game.cards if card not in in_play)
    card = play.draw(state.deck)
    state.deck = tuple([other for other in state.deck if other != card])
    return card


def _apply_news(play: Europe, news: Happening) -> None:
    state, target = play.state, news.target
    if news.kind == "atomic":
        state.atomic = True
    elif news.kind == "civil-war":
        break_out(play, target)
    elif news.kind == "dispute" and target not in state.closed:
        state.dispute = target
    elif news.kind == "flag":
        if target == "yugoslavia" and target in state.taken:
            target = "croatia"
        elif target in state.closed:
            return
        if flags := state.flags[target]:
            state.flags[target] = flags[:-1]
            text = f"{play.name(target)} loses one {play.adjective(flags[-1])} flag."
            play.log(text, "GS-aggression-croatia-2" if target == "croatia" else RULE, zone=target)


class ChooseEvents(Step, tag="gs.choose-events"):
    choosing: list[str]

    def ask(self, play: Europe) -> Iterator[Prompt]:
        for power in self.choosing:
            cards = tuple(card_face(play, power, card) for card in play.powers[power].hand)
            hint = "Play at least one, and as many as help you. The rest are shown and discarded."
            full = power == "russia" and play.state.full_since
            rule = "GS-9.16a" if full else "GS-extra-cards"
            ask = Ask(power, "events", "Which events will you play?", rule, hint)
            yield ask.cards(Cards(cards, 1, len(cards)), partial(self._keep, play, power))

    def _keep(self, play: Europe, power: str, kept: tuple[str, ...]) -> None:
        nation = play.powers[power]
        for card in nation.hand:
            if str(card) not in kept:
                text = f"{play.name(power)} discards “{play.happening(power, card).title}”."
                play.log(text, "GS-extra-cards", nation=power)
                play.reveal()
        nation.hand = tuple(card for card in nation.hand if str(card) in kept)
        self.choosing.remove(power)


class TakeStock(Step, tag="gs.take-stock"):
    """Public events take effect. Then come the index, the garrison and support."""

    def run(self, play: Europe) -> None:
        for power in play.powers:
            for event in play_events(play, power, "income", "purge"):
                if event.kind == "purge":
                    add_purge_events(play, event.amount)
        before, play.state.index = play.index, index_terms(play)
        if play.index != before:
            text = f"The aggression index is now {play.index} ({explained(play.state.index)})."
            play.log(text, "GS-index")
        for power in play.powers:
            rebuild_support(play, power)
