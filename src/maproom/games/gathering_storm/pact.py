"""The Nazi-Soviet Pact, and the three fates of Poland."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.purges import add_purge_events

RULE = "GS-pact"


class OfferPact(Step, tag="gs.pact"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        table = play.values.pact
        hint = (
            "While it holds, Russia cannot side with the Allies or fight you, and you each gain "
            f"a trade pact and an extra card a turn. Russia also gains {table.purge_events} purge "
            f"events and {play.values.victory.pact} victory points. It cannot refuse."
        )
        options = [Option("sign", "Sign the Pact"), Option("alone", "Go ahead without it")]
        ask = Ask("germany", "pact", "Sign the Nazi-Soviet Pact?", RULE, hint, "russia")
        yield ask.choose(options, partial(self._answer, play))

    def _answer(self, play: Europe, choice: str) -> None:
        play.end(self)
        if choice == "sign":
            sign(play)


def sign(play: Europe) -> None:
    state, table = play.state, play.values.pact
    if state.pact == "unsigned":
        state.pact = "holds"
        state.rumania_to_russia = play.flags("rumania", "russia") >= table.flags_for_rumania
        text = f"Germany and Russia sign the Pact. Russia adds {table.purge_events} purge events."
        play.log(text, RULE, kind="news", nation="germany", zone="russia")
        add_purge_events(play, table.purge_events)


def turn_east(play: Europe) -> None:
    """Germany breaks the Pact, or moves east without one."""
    state = play.state
    if state.pact == "holds":
        state.pact = "broken"
        play.log("Germany breaks the Pact.", RULE, kind="news", nation="germany")
    if not state.russia_unlocked:
        state.russia_unlocked = True
        play.log("Russia may now mobilize its civilian factories.", "GS-14.43C", nation="russia")


FATES = {
    "conquest": ("Partition it", "With the Pact: you take the centre and Russia the east."),
    "satellite": (
        "Make it a satellite",
        "Breaks any Pact. A lasting trade pact, and Polish units that Russia must match.",
    ),
    "neutral": ("Leave a neutral remnant", "With the Pact: Russia takes the east."),
}


class PolandsFate(Step, tag="gs.poland"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        state = play.state
        fates = ["satellite"] if state.pact == "broken" else list(FATES)
        options = [
            Option(fate, *FATES[fate])
            for fate in fates
            if fate != "neutral" or "danzig" not in state.taken
        ]
        hint = "Danzig and the Corridor are yours whichever you pick. The choice is final."
        ask = Ask("germany", "poland", "What becomes of Poland?", "GS-29.22a", hint, "poland")
        yield ask.choose(options, partial(self._settle, play))

    def _settle(self, play: Europe, fate: str) -> None:
        state = play.state
        play.end(self)
        if fate == "satellite":
            state.poland, state.trade_pacts["poland"] = "satellite", "germany"
            turn_east(play)
            text, rule = "Poland becomes a German satellite.", "GS-29.22B-1"
        elif fate == "conquest":
            state.poland = "conquest"
            sign(play)
            text, rule = "Germany and Russia partition Poland.", "GS-29.22A-1"
        else:
            state.poland = "neutral"
            sign(play)
            text, rule = "Russia takes eastern Poland; the rest stays neutral.", "GS-29.22C-1"
        play.log(text, rule, kind="capture", nation="germany", zone="poland")
