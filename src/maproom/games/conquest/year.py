"""The New Year, and the sequence of a year."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.conquest import cards, diplomacy
from maproom.games.conquest.government import Government
from maproom.games.conquest.production import Production
from maproom.games.conquest.seasons import SEASONS, Season
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, USA
from maproom.games.conquest.victory import Hegemony, check_economic

PHASES = ("New Year", "Production", "Government", *SEASONS)


class EndYear(Step, tag="cnc.end-year"):
    def run(self, play: Theatre) -> None:
        if play.state.year >= play.values.numbers.last_year:
            play.then(Hegemony())
            return
        check_economic(play)
        if play.state.result is None:
            play.state.round += 1
            play.then(NewYear())


class NewYear(Step, tag="cnc.new-year"):
    def run(self, play: Theatre) -> None:
        state = play.state
        play.open_phase("New Year", f"New Year {state.year}", "CNC-sequence-3")
        if state.year in play.values.numbers.british_years and diplomacy.is_open(play, BRITAIN):
            diplomacy.sway(play, USA, BRITAIN, "CNC-usa-1")
        arrivals = [Arrival(name, cv) for name in play.values.arrivals if (cv := _wave(play, name))]
        play.then(*arrivals, Deal(), Production(), Government(), *map(Season, SEASONS), EndYear())


def _wave(play: Theatre, name: str) -> int:
    """The CV at which a series arrives this year, or 0. A war only brings a series forward."""
    series = play.values.arrivals[name]
    record = play.state.factions.get(play.sides[series.power])
    if record is None:
        return 0
    starts = [year + 1 for rival, year in record.attacked_by if rival in series.after]
    starts += [series.year] if series.year else []
    wave = play.state.year - min(starts) if starts else -1
    return series.waves[wave] if 0 <= wave < len(series.waves) else 0


class Arrival(Step, tag="cnc.arrival"):
    series: str
    cv: int

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        series = play.values.arrivals[self.series]
        faction = play.sides[series.power]
        options = [
            Option(zone, play.name(zone), zone=zone)
            for zone in series.areas
            if play.holds(faction, zone)
        ]
        blocks = listed(play.type_name(series.power, kind) for kind in series.blocks)
        if options:
            hint = f"{blocks} arrive free, at {self.cv} CV each, as far as your pool has them."
            ask = Ask(faction, "arrival", f"Place the {series.name}", series.rule, hint)
            yield ask.choose(options, partial(self._place, play))

    def _place(self, play: Theatre, zone: str) -> None:
        play.end(self)
        series = play.values.arrivals[self.series]
        for kind in series.blocks:
            diplomacy.garrison(play, series.power, kind, zone, self.cv)
        text = f"{series.name}: new blocks arrive in {play.name(zone)}."
        play.log(text, series.rule, kind="place", nation=series.power, zone=zone)


class Deal(Step, tag="cnc.deal"):
    """The decks are reshuffled, Peace Dividends are drawn, and a die sets the turn order."""

    def run(self, play: Theatre) -> None:
        state = play.state
        cards.reshuffle(play)
        for faction, record in state.factions.items():
            if state.chits and not record.fought and not play.belligerent(faction):
                chits = list(state.chits)
                chit = play.draw(chits)
                chits.remove(chit)
                state.chits, record.dividends = tuple(chits), (*record.dividends, chit)
                play.announce(faction, "draws a Peace Dividend", "CC-dividends", "income")
                play.confide(faction, f"finds it worth {chit} VP", "CC-dividends", "income")
            record.fought, record.raised, record.guesses = False, (), ()
        state.order = play.draw(list(permutations(state.factions)))
        play.log(f"The turn order is {listed(map(play.name, state.order))}.", "CC-turn-order")
