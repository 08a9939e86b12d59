"""Russia's purges, and the cohesion that they buy."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.gathering_storm.europe import FULL_COHESION, Europe
from maproom.games.gathering_storm.values import Purge

RULE = "GS-purges"


class DrawPurge(Step, tag="gs.purge"):
    def run(self, play: Europe) -> None:
        state = play.state
        if flags := state.flags["russia"]:
            state.flags["russia"] = flags[1:]
            rule = "GS-22.73E-5" if play.cohesion == FULL_COHESION else RULE
            play.log(f"Russia roots out one {play.adjective(flags[0])} flag.", rule, zone="russia")
        state.purge, state.purge_fee_paid = play.draw(purge_deck(play)), False
        card = play.values.purges[state.purge]
        play.log(f"Purge: “{card.title}”. {purge_effect(card)}", RULE, nation="russia")
        add_purge_events(play, card.events)
        if card.unit and any(play.powers["russia"].active.values()):
            play.then(PurgeUnit())


def purge_deck(play: Europe) -> list[str]:
    """Last turn's card is left out. The Great Purge is in from the Rhineland to full cohesion."""
    great = "rhineland" in play.state.taken and play.cohesion < FULL_COHESION
    cards = play.values.purges.items()
    return [name for name, card in cards if name != play.state.purge and (great or not card.great)]


def purge_effect(card: Purge) -> str:
    effects = [f"{counted(card.events, 'purge event')}."]
    if card.unit:
        effects.append("An active unit goes back to Reserve.")
    if card.research:
        effects.append("No free research this turn.")
    if card.diplomacy == "fee":
        effects.append(f"No diplomatic counters unless Russia pays {card.fee} TP.")
    if card.diplomacy == "barred":
        effects.append("No diplomatic counters this turn.")
    return " ".join(effects)


def add_purge_events(play: Europe, count: int) -> None:
    before, table = play.cohesion, play.values.cohesion
    play.state.purge_events += count
    if play.cohesion > before:
        text = (
            f"Russia reaches {table.names[play.cohesion]} cohesion, and may mobilize every "
            f"{table.intervals[play.cohesion]} turns."
        )
        play.log(text, "GS-22.73D", kind="news", nation="russia")
        if play.cohesion == FULL_COHESION:
            play.state.full_since = play.state.round
            play.log("The Great Purge leaves the deck.", "GS-22.73E-1", nation="russia")


def unspent_excess(play: Europe) -> int:
    """Purge events past full cohesion that have bought neither research nor infantry."""
    state, values = play.state, play.values
    spent = len(state.excess_steps) + state.excess_infantry * values.excess.events_per_infantry
    return values.cohesion.excess(state.purge_events) - spent


class PurgeUnit(Step, tag="gs.purge-unit"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        options = [
            Option(
                unit, f"Purge one {unit} unit", f"{count} active", icon=values.icon, nation="russia"
            )
            for unit, values in play.values.units.items()
            if (count := play.powers["russia"].active[unit])
        ]
        hint = (
            "The unit goes back to Reserve and weakens the garrison until you build it again. "
            "You can build one unit of each type a turn, so pick a type with none in Reserve."
        )
        ask = Ask("russia", "purge-unit", "Which unit loses its officers?", RULE, hint, "russia")
        yield ask.choose(options, partial(self._purge, play))

    def _purge(self, play: Europe, unit: str) -> None:
        russia = play.powers["russia"]
        russia.active[unit] -= 1
        russia.reserve[unit] += 1
        play.log(f"A Russian {unit} unit goes back to Reserve.", RULE, kind="loss", nation="russia")
        play.end(self)
