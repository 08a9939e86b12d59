"""Adding a map: every game file is read, drawn and tried before anything is kept."""

import hashlib
from collections.abc import Callable
from functools import cache

import msgspec
from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.game import Scenario, Setup, Tables
from maproom.engine.view import opening_scene
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.maps import installed
from maproom.games.axis_allies.maps.colours import parted
from maproom.games.axis_allies.maps.drawing import Drawing, Territory
from maproom.games.axis_allies.maps.installed import AddedScenario, Addition, Installed
from maproom.games.axis_allies.maps.offering import describe, game_tables, read_coloured
from maproom.games.axis_allies.maps.sources import MB, MapFiles
from maproom.games.axis_allies.reading.document import parse
from maproom.games.axis_allies.reading.nations import COLOURS
from maproom.games.axis_allies.reading.source import slug

MOST_TABLE_BYTES = 4 * MB - 65_536
"""What a save file has room for."""
MOST_ID_CHARACTERS = 60

Draw = Callable[[tuple[Territory, ...]], bytes]


def add_map(files: MapFiles, shipped: set[str]) -> Addition:
    """`shipped` holds the ids that no map may take."""
    drawing = Drawing(files)
    chart = cache(lambda territories: msgspec.json.encode(drawing.chart(territories)))
    taken, added, passed_over = set(shipped), [], []
    for name, data in files.games.items():
        try:
            added.append(_prepare(data, dict(drawing.colours()), chart, taken))
            taken.add(added[-1].scenario.id)
        except InputError as error:
            passed_over.append(_printable(f"{name[-80:]}: {error}"))
            if not _is_whole(data):
                raise InputError(passed_over[-1]) from None
    if not added:
        raise InputError(passed_over[0])
    installed.keep(added)
    return Addition([each.summary for each in added], passed_over)


def _prepare(data: bytes, colours: dict[str, str], chart: Draw, taken: set[str]) -> Installed:
    colours = {slug(player): colour for player, colour in colours.items()}
    tables = read_coloured(data, colours)
    for id, colour in parted(tables, COLOURS).items():
        colours[id] = tables["nations"][id]["colour"] = colour
    zones = tables["zones"]
    drawing = chart(tuple(Territory(id, z["name"], z.get("sea", False)) for id, z in zones.items()))
    chart_id = f"map-{hashlib.sha256(drawing + data).hexdigest()[:20]}"
    scenario = describe(_free_id(tables["name"], taken), chart_id, tables)
    scenario = replace(scenario, title=_printable(scenario.title)[:120])
    summary = AddedScenario(
        scenario.id,
        scenario.title,
        len(zones),
        sum(len(zone.get("neighbours", ())) for zone in zones.values()) // 2,
        tuple(map(_printable, tables.get("unsupported", ()))),
    )
    prepared = Installed(summary, scenario, data, colours, drawing.decode())
    _try_out(scenario, tables, prepared.drawing)
    return prepared


def _try_out(scenario: Scenario, read: Tables, drawing: str) -> None:
    setup = Setup(scenario.id, (), {each.id: each.choices[0] for each in scenario.settings})
    try:
        tables = game_tables(scenario, setup, read, drawing)
        game = AxisAllies(scenario, setup, tables)
        game.board()
        opening_scene(game)
    except InputError:
        raise
    except Exception as error:  # Rules trust their tables, so a map's can fail them in any way.
        raise InputError(f"Its first turn cannot be played ({str(error)[:200]}).") from error
    if len(msgspec.json.encode(tables)) > MOST_TABLE_BYTES:
        raise InputError("This map is too large: its rules and drawing are over the limit of 4 MB.")


def _free_id(title: str, taken: set[str]) -> str:
    stem = slug(title).encode("ascii", "ignore").decode()[:MOST_ID_CHARACTERS].strip("-")
    if stem != slug(title):
        stem = f"{stem or 'map'}-{hashlib.sha256(title.encode()).hexdigest()[:6]}"
    ids = (f"{stem}-{number}" if number > 1 else stem for number in range(1, len(taken) + 2))
    return next(each for each in ids if each not in taken)


def _is_whole(data: bytes) -> bool:
    try:
        parse(data)
    except InputError:
        return False
    return True


def _printable(text: str) -> str:
    """A terminal obeys some characters, where it should show them."""
    return "".join(character if character.isprintable() else " " for character in text)
