"""Reading a TripleA game file into tables."""

import msgspec

from maproom.engine.game import Tables
from maproom.games.axis_allies.reading import board, notes, properties, research
from maproom.games.axis_allies.reading.document import parse
from maproom.games.axis_allies.reading.kinds import read_kinds, read_supports
from maproom.games.axis_allies.reading.nations import read_nations, read_shops
from maproom.games.axis_allies.reading.relations import read_relations
from maproom.games.axis_allies.reading.script import Script
from maproom.games.axis_allies.reading.sequence import read_sequence
from maproom.games.axis_allies.reading.source import Source
from maproom.games.axis_allies.tables import Map


def read_game(data: bytes) -> tuple[Tables, list[str]]:
    """A game file's tables, and the names of all in it that is not enforced."""
    game = read_map(data)
    return msgspec.json.decode(msgspec.json.encode(game)), list(game.unsupported)


def read_map(data: bytes) -> Map:
    source = Source(parse(data))
    switches = properties.read_switches(source)
    kinds = read_kinds(source)
    shops = read_shops(source)
    techs, charts = research.read_techs(source, kinds, shops)
    stances, relations = read_relations(source)
    sequence = read_sequence(source)
    script = Script(source, stances)
    game = Map(
        name=source.title,
        zones=board.read_zones(source),
        canals=board.read_canals(source),
        nations=read_nations(source, charts),
        sides=source.sides,
        kinds=kinds,
        supports=read_supports(source),
        shops=shops,
        sequence=sequence,
        setup=board.read_setup(source),
        stances=stances,
        relations=relations,
        switches=switches,
        techs=techs,
        triggers=script.read_triggers(sequence),
        declarations=script.read_declarations(),
        conditions=script.read_conditions(),
    )
    return msgspec.structs.replace(notes.amended(game, source), unsupported=source.leftovers())
