"""Intelligence cards, and the Double Agent that turns one on its player."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.conquest import cards
from maproom.games.conquest.cards import SPECIALS
from maproom.games.conquest.technology import attainable, stands_for, ways_to_achieve
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.uses import Use, one_use
from maproom.games.conquest.values import BRITAIN

RULE = "CC-intelligence"


def _marks(play: Theatre, special: str, victim: str) -> list[str]:
    """What a card can be aimed at: areas, minors, or the victim itself."""
    record = play.state.factions[victim]
    match special:
        case "spy-ring" | "code-break":
            return [victim] if record.hand else []
        case "sabotage":
            return [victim] if record.ind else []
        case "mole":
            return [victim] if record.vault else []
        case "agent":
            return list(dict.fromkeys(zone for zone, _ in play.army(victim)))
        case "coup":
            influence = play.state.influence
            return [n for n, (patron, _) in influence.items() if patron == victim and n != BRITAIN]
    return []


def intelligence_uses(play: Theatre, faction: str, card: str) -> Iterator[Use]:
    special = play.values.investments[card].special

    def launch(victim: str) -> None:
        cards.discard(play, faction, card)
        play.announce(faction, f"plays {SPECIALS[special][0]} on {play.name(victim)}", RULE)
        play.reveal()
        play.then(Counterplot(faction, victim, card))

    for victim in play.rivals(faction):
        if _marks(play, special, victim):
            title, effect = SPECIALS[special]
            label = f"{title} on {play.name(victim)}"
            option = Option(f"spy:{victim}", label, effect, nation=play.flag(victim))
            yield Use(option, partial(launch, victim))


class Counterplot(Step, tag="cnc.counterplot"):
    """The victim is asked whenever it holds any card, so that the wait betrays nothing."""

    spy: str
    victim: str
    card: str

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        hand, investments = play.state.factions[self.victim].hand, play.values.investments
        if not hand:
            return
        options = [Option("allow", "Let it happen")] + [
            Option(card, "Play Double Agent", SPECIALS["double-agent"][1])
            for card in hand
            if card in investments and investments[card].special == "double-agent"
        ]
        name, effect = SPECIALS[investments[self.card].special]
        hint = f"{effect}. Only a Double Agent stops it; you are asked even if you have none."
        title = f"{play.name(self.spy)} plays {name} on you"
        ask = Ask(self.victim, "counterplot", title, RULE, hint, always_ask=True)
        yield ask.choose(options, partial(self._answer, play), usual="allow")

    def _answer(self, play: Theatre, choice: str) -> None:
        play.end(self)
        if choice == "allow":
            self.run(play)
            return
        cards.discard(play, self.victim, choice)
        play.announce(self.victim, "turns it round with a Double Agent", RULE)
        play.then(Plot(self.victim, self.spy, self.card))

    def run(self, play: Theatre) -> None:
        play.then(Plot(self.spy, self.victim, self.card))


class Plot(Step, tag="cnc.plot"):
    spy: str
    victim: str
    card: str

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        special = play.values.investments[self.card].special
        options = [
            Option(mark, play.name(mark), zone=mark if mark in play.areas else "")
            for mark in _marks(play, special, self.victim)
        ]
        if options:
            name, effect = SPECIALS[special]
            ask = Ask(self.spy, "plot", f"{name}: choose where", RULE, f"{effect}.")
            yield ask.choose(options, partial(self._carry_out, play, special))

    def _carry_out(self, play: Theatre, special: str, mark: str) -> None:
        play.end(self)
        play.reveal()
        record, victim = play.state.factions[self.victim], play.name(self.victim)
        match special:
            case "spy-ring":
                card = play.draw(record.hand)
                cards.discard(play, self.victim, card)
                cards.give(play, self.spy, [card])
                text = f"{play.name(self.spy)} takes {cards.titles(play, [card])} from {victim}."
                play.tell([self.spy, self.victim], text, RULE)
            case "code-break":
                hand = (f"{c.title} ({c.suit} {c.corner})" for c in cards.faces(play, record.hand))
                play.confide(self.spy, f"sees the hand of {victim}: {listed(hand)}", RULE, "news")
            case "agent":
                seen = play.describe(play.force(self.victim, mark))
                play.announce(self.spy, f"looks at {play.name(mark)}", RULE, zone=mark)
                play.confide(self.spy, f"finds {seen} in {play.name(mark)}", RULE, "news", mark)
            case "sabotage":
                record.ind -= 1
                play.announce(self.victim, f"falls to IND {record.ind}", RULE, "loss")
            case "coup":
                del play.state.influence[mark]
                play.announce(self.victim, f"loses all its influence in {play.name(mark)}", RULE)
            case "mole":
                seen = listed(play.name(secret.subject) for secret in record.vault)
                play.confide(self.spy, f"sees the Vault of {victim}: {seen}", RULE, "news")
                play.then(Copying(self.spy, self.victim, self.card))


class Copying(Step, tag="cnc.copying"):
    """A Mole pairs with one of the spy's own cards."""

    spy: str
    victim: str
    card: str

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        found = {secret.subject for secret in play.state.factions[self.victim].vault}
        uses = (
            use
            for technology in attainable(play, self.spy)
            for card in play.state.factions[self.spy].hand
            if technology in found and stands_for(play, card, technology)
            for use in ways_to_achieve(play, self.spy, technology, (card, self.card))
        )
        hint = "The log shows what the Mole found. One matching card of yours copies a technology."
        ask = Ask(self.spy, "copy", "Copy a technology", RULE, hint, always_ask=True)
        prompt = one_use(ask, uses, first=partial(play.end, self))
        yield prompt.button(Option("none", "Copy nothing"), partial(play.end, self))
