"""A map as a scenario: its seats, settings and expansions."""

from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec

from maproom.engine import tints
from maproom.engine.game import Expansion, Scenario, Seat, Setting, Setup, Tables
from maproom.engine.rules import Rule, read_rules
from maproom.engine.tables import read_tables
from maproom.games.axis_allies.atlas import seats_of
from maproom.games.axis_allies.tables import Map
from maproom.systems.going_nuclear import values

GOING_NUCLEAR = Expansion(
    "going-nuclear", "Going Nuclear", "Uranium, heavy water, reactors and the race for the bomb."
)
MOST_BID = 60


def colour_of(game: Map, nation: str) -> str:
    place = list(game.nations).index(nation)
    return game.nations[nation].colour or tints.ALL[place % len(tints.ALL)]


def scenario_of(id: str, tables: Tables) -> Scenario:
    game = msgspec.convert(tables, Map)
    seats = tuple(
        Seat(seat, game.nations[seat].name, game.nations[seat].side, colour_of(game, seat))
        for seat in dict.fromkeys(seats_of(game).values())
    )
    sides = {seat.side: game.sides[seat.side] for seat in seats}
    gaps = f"Not enforced: {'; '.join(game.unsupported)}." if game.unsupported else ""
    return Scenario(
        id,
        game.name,
        blurb=f"{len(game.zones)} zones and {len(seats)} powers.",
        length="About 10 rounds",
        chart=id,
        seats=seats,
        sides=sides,
        expansions=(GOING_NUCLEAR,),
        settings=tuple(_settings(game, sides)),
        provenance=gaps,
    )


def _settings(game: Map, sides: Collection[str]) -> Iterator[Setting]:
    blurb = "Hit numbers are added up: each 6 is a hit, and only the rest is rolled."
    yield _switch("low-luck", "Low luck", game.switches.low_luck, blurb)
    if any(phase.kind == "research" for phase in game.sequence):
        blurb = "Nations may pay for dice to discover technologies."
        yield _switch("research", "Research", game.switches.research, blurb)
    bidders = {game.nations[phase.nation].side for phase in game.sequence if phase.kind == "bid"}
    if takers := sorted(bidders.intersection(sides)):
        blurb = "IPC that one side spends on units before play begins."
        yield Setting("bid", "Bid", tuple(map(str, range(MOST_BID + 1))), blurb)
        yield Setting("bid-for", "The bid goes to", tuple(takers))
    blurb = "With Going Nuclear: Japan starts a programme too."
    yield _switch("japanese-bomb", "Japanese bomb", False, blurb)
    blurb = "With Going Nuclear: bombers may strike at troops."
    yield _switch("carpet-bombing", "Carpet bombing", False, blurb)


def _switch(id: str, title: str, on: bool, blurb: str) -> Setting:
    return Setting(id, title, ("on", "off") if on else ("off", "on"), blurb)


def tables_for(tables: Tables, setup: Setup) -> Tables:
    """A map's tables, with those of the expansions that are on."""
    if GOING_NUCLEAR.id not in setup.expansions:
        return tables
    return tables | read_tables(*values.files_of(values.AXIS_ALLIES))


def rules() -> dict[str, Rule]:
    return read_rules(Path(__file__).parent / "rules") | read_rules(values.RULES_FOLDER)
