"""Flags planted inside rival major powers."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm.europe import FULL_COHESION, Europe
from maproom.games.gathering_storm.support import support_event

RULE = "GS-subversion"


class Subvert(Step, tag="gs.subvert"):
    power: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        options = [
            Option(rival, play.name(rival), zone=rival, nation=rival)
            for rival in play.powers
            if rival not in play.partners(self.power)
        ]
        hint = "Your flag lowers its support, and so its income, every turn until it is removed."
        ask = Ask(self.power, "subvert", "Whom will your sympathizers undermine?", RULE, hint)
        yield ask.choose(options, partial(self._choose, play))

    def _choose(self, play: Europe, victim: str) -> None:
        text = f"{play.adjective(self.power)} sympathizers stir in {play.name(victim)}."
        play.log(text, RULE, nation=self.power, zone=victim)
        play.end(self)
        play.then(OpposeSubversion(self.power, victim))


class OpposeSubversion(Step, tag="gs.oppose-subversion"):
    power: str
    victim: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        cost = play.values.diplomacy.oppose_subversion
        options = [Option("allow", "Let them be")]
        if play.powers[self.victim].tiles >= cost:
            options.insert(0, Option("oppose", f"Stop them: {cost} TP"))
        hint = "A foreign flag at home costs you support and income every turn that it stays."
        if self._immune(play):
            hint = "At full cohesion no flag is placed, but you lose support and TP this turn."
        title = f"Stop the {play.adjective(self.power)} sympathizers?"
        ask = Ask(self.victim, "oppose", title, RULE, hint, self.victim, always_ask=True)
        yield ask.choose(options, partial(self._answer, play))

    def _immune(self, play: Europe) -> bool:
        return self.victim == "russia" and play.cohesion == FULL_COHESION

    def _answer(self, play: Europe, choice: str) -> None:
        play.end(self)
        victim, name = self.victim, play.name(self.victim)
        if choice == "oppose":
            play.pay(victim, play.values.diplomacy.oppose_subversion)
            play.log(f"{name} stops them.", RULE, nation=victim)
        elif self._immune(play):
            loss = play.values.support.foreign_flag
            support_event(play, victim, "Foreign agitators", loss, "GS-22.73E-4")
        else:
            play.state.flags[victim] += (self.power,)
            play.log(f"One {play.adjective(self.power)} flag goes up in {name}.", RULE, zone=victim)


def expelling_counter(play: Europe, power: str) -> int:
    """The cheapest counter with which a power could now remove a flag from its home, or 0."""
    nation, least = play.powers[power], play.values.diplomacy.expelling_counter
    able = [value for value in nation.ready if least <= value <= nation.tiles]
    return min(able, default=0) if play.state.flags[power] else 0


def expel(play: Europe, power: str) -> None:
    play.use_counters(power, [expelling_counter(play, power)])
    owner = play.state.flags[power][0]
    play.remove_flag(power, owner)
    text = f"{play.name(power)} removes one {play.adjective(owner)} flag from its home."
    play.log(text, RULE, nation=power, zone=power)
