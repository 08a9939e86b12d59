"""Pre-emptive declarations of war, and the concessions that can avert them."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from maproom.engine.decisions import Option, warn
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm.balance import garrison_margin, net_advantage
from maproom.games.gathering_storm.ending import go_to_war
from maproom.games.gathering_storm.europe import FULL_COHESION, Europe, explained
from maproom.games.gathering_storm.industry import is_fully_mobilized
from maproom.games.gathering_storm.state import Term, Terms, War, nonzero, total
from maproom.games.gathering_storm.support import support
from maproom.games.gathering_storm.victory import scores_in_words

RULE = "GS-declarations"
CONCESSIONS = "GS-concessions"


class Case(Struct, frozen=True):
    """A power's case for war on a rival: a sum that must exceed a threshold, and any other bar."""

    victim: str
    terms: Terms
    threshold: int
    bar: str

    @property
    def is_made(self) -> bool:
        return not self.bar and total(self.terms) > self.threshold


def cases_for_war(play: Europe, power: str) -> list[Case]:
    if power == "italy":
        return []
    index = Term("aggression index", play.index, "GS-index")
    if power == "russia":
        return [_russian_case(play, index)]
    net = net_advantage(play)
    if power == "germany":
        return _german_cases(play, index, net)
    cases = []
    for victim in play.members("axis"):
        # Outrage counts only against its cause, and only in a turn with an aggression.
        own = support(play, power, against=victim if play.state.attempts else "")
        terms = [Term("support", own, "GS-10.71B-6"), index, _balance(-net)]
        bar = "It made an aggression this turn" if victim in play.state.attempts else ""
        cases.append(Case(victim, nonzero(terms), play.values.declarations.allies, bar))
    return cases


def _balance(value: int) -> Term:
    return Term("balance of power", value, "GS-balance")


def _german_cases(play: Europe, index: Term, net: int) -> list[Case]:
    state, table = play.state, play.values.declarations
    own = [Term("support", support(play, "germany"), "GS-support"), index, _balance(net)]
    allied = max(support(play, ally, against="germany") for ally in play.members("allies"))
    bar = "" if "rhineland" in state.taken else "Not before the Rhineland"
    if state.attempts.get("germany") is False:
        bar = "Not in a turn when it gave way"
    in_reach = state.poland in ("conquest", "satellite") or "baltic-states" in state.taken
    eastern_bar = bar or ("" if in_reach else "Needs Poland or the Baltic States")
    if state.pact == "holds":
        eastern_bar = "The Pact holds"
    west = nonzero([*own, Term("Allied support", allied, "GS-10.71B-4")])
    east = nonzero([*own, Term("Russian support", support(play, "russia"), "GS-support")])
    return [
        Case("allies", west, table.germany_on_allies, bar),
        Case("russia", east, table.germany_on_russia, eastern_bar),
    ]


def _russian_case(play: Europe, index: Term) -> Case:
    bar = ""
    if play.state.pact == "holds":
        bar = "The Pact holds"
    elif play.cohesion < FULL_COHESION:
        bar = "Needs full cohesion"
    elif garrison_margin(play) < 0:
        bar = "The garrison is short"
    terms = nonzero([Term("support", support(play, "russia"), "GS-support"), index])
    return Case("germany", terms, play.values.declarations.russia, bar)


def victim_name(play: Europe, victim: str) -> str:
    return "the Allies" if victim == "allies" else play.name(victim)


class Declare(Step, tag="gs.declare"):
    power: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        options = [
            Option(
                case.victim,
                f"Declare war on {victim_name(play, case.victim)}",
                f"{total(case.terms)} exceeds {case.threshold}: {explained(case.terms)}.",
                confirm=warn("Ending the game", "Unless they buy you off, this ends the game."),
            )
            for case in cases_for_war(play, self.power)
            if case.is_made
        ]
        if options:
            hint = f"War ends the game, and the highest score wins. {scores_in_words(play)}"
            ask = Ask(self.power, "declare", "Strike first?", RULE, hint)
            prompt = ask.choose(options, partial(self._declare, play))
            yield prompt.button(Option("peace", "Keep the peace"), partial(play.end, self))

    def _declare(self, play: Europe, victim: str) -> None:
        play.end(self)
        text = f"{play.name(self.power)} resolves on war with {victim_name(play, victim)}."
        play.log(text, RULE, kind="news", nation=self.power)
        play.then(Concede(self.power, victim))


class Concede(Step, tag="gs.concede"):
    declarer: str
    victim: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        payer = "britain" if self.victim == "allies" else self.victim
        price = play.values.declarations.concession
        if play.state.alliances[play.side[payer]].conceded:
            return
        if is_fully_mobilized(play, self.declarer):
            return
        options = [Option("war", "Accept war", "The game ends.")]
        if play.powers[payer].tiles >= price:
            detail = "They also remove one of your alliance's flags. Once a game."
            options.append(Option("concede", f"Buy peace: {price} TP", detail))
        title = f"{play.name(self.declarer)} is about to declare war"
        hint = f"A concession of {price} TP averts it for this turn. {scores_in_words(play)}"
        ask = Ask(payer, "concede", title, CONCESSIONS, hint, always_ask=True)
        yield ask.choose(options, partial(self._answer, play, payer))

    def _answer(self, play: Europe, payer: str, choice: str) -> None:
        play.end(self)
        if choice == "war":
            self.run(play)
            return
        price = play.values.declarations.concession
        play.state.alliances[play.side[payer]].conceded = True
        play.pay(payer, price)
        play.pay(self.declarer, -price)
        play.log(f"{play.name(payer)} buys peace for {price} TP.", CONCESSIONS, nation=payer)
        play.then(ClaimFlag(self.declarer, play.side[payer]))

    def run(self, play: Europe) -> None:
        victims = play.members("allies") if self.victim == "allies" else (self.victim,)
        sides = [(self.declarer,), victims]
        axis, against = sides if self.declarer == "germany" else sides[::-1]
        text = f"{play.name(self.declarer)} declares war on {victim_name(play, self.victim)}."
        play.log(text, RULE, kind="news", nation=self.declarer)
        go_to_war(play, War(f"{self.declarer}-on-{self.victim}", axis, against))


class ClaimFlag(Step, tag="gs.claim-flag"):
    declarer: str
    alliance: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        places = [place for place in play.state.flags if play.flags(place, self.alliance)]
        if places:
            title = f"Remove one {play.adjective(self.alliance)} flag"
            hint = "It is part of the price of peace. Taking one of two breaks a trade pact."
            options = [Option(place, play.name(place), zone=place) for place in places]
            ask = Ask(self.declarer, "claim-flag", title, CONCESSIONS, hint)
            yield ask.choose(options, partial(self._remove, play))

    def _remove(self, play: Europe, place: str) -> None:
        play.end(self)
        owner = next(flag for flag in play.state.flags[place] if play.side[flag] == self.alliance)
        play.remove_flag(place, owner)
        text = f"One {play.adjective(owner)} flag leaves {play.name(place)}."
        play.log(text, CONCESSIONS, zone=place)
