"""Three games to time, each where a seat begins its combat move with an attack to make."""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

import maproom
from maproom.api.history import History
from maproom.engine.decisions import Action, Go
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.store.journal import WHOLE_EVERY, KeptDice, Scribe
from maproom.store.savefile import Cover, encode_save, read_save

SCENARIO, EXPANSIONS = "global-war-1936", ["china-at-war", "going-nuclear"]
OPTIONS = {"atomic-research": "from-1936"}
SIZES = "new", "late", "tenfold"
TIMES_AS_MUCH = 10


@dataclass
class Case:
    size: str
    save: Path
    game: maproom.Game
    version: int
    attack: Action

    def row(self):
        seen = self.game.position
        units = sum(map(len, seen.view.state.units.values()))
        stacks = sum(len(zone.stacks) for zone in seen.scene.zones.values())
        figures = f"{units:,} | {stacks} | {self.version:,}"
        megabytes = self.save.stat().st_size / 2**20
        return f"| {self.size.capitalize()} | {seen.scene.date} | {figures} | {megabytes:.1f} MB |"


def make_cases(folder, sizes):
    saves = {size: folder / f"{size}.maproom" for size in SIZES}
    if not all(map(Path.exists, saves.values())):
        folder.mkdir(exist_ok=True)
        _write_saves(folder / "whole.maproom", saves)
    games = {size: maproom.load(saves[size]) for size in sizes}
    return [
        Case(size, saves[size], game, len(read_save(saves[size])) - 1, _attack(game.position.view))
        for size, game in games.items()
    ]


def _write_saves(whole, saves):
    if not whole.exists():
        maproom.start(SCENARIO, EXPANSIONS, options=OPTIONS, seed=1).play("quick").save(whole)
    save = read_save(whole)
    game, entries = save.game(), list(save.entries())

    def attacks(versions):
        """Each combat move that begins at one of these versions, and what it may pick up."""
        for version in versions:
            action, before = entries[version + 1].action, entries[version].action
            if action.decision == "move" and before.decision != "move":
                history = History(game, save.header.seed, entries[: version + 1])
                view = View(history.table, action.seat)
                if _attack(view):
                    yield sum(map(_pieces, view.required[0].form.sources.values())), history

    versions = range(1, len(entries) - 1)
    _, new = next(attacks(versions))
    _, late = max(attacks(versions[-len(versions) // 15 :]), key=lambda each: each[0])
    for size, written in zip(SIZES, (new.entries, late.entries, _tenfold(late)), strict=True):
        saves[size].write_bytes(encode_save(Cover(size, {}, save.header), written))


def _tenfold(history):
    """No game is so large: its history is repeated by roll-backs, and each unit is copied."""
    first, *rest = history.entries[: len(history.entries) // WHOLE_EVERY * WHOLE_EVERY]
    laps = cycle([*rest, replace(first, kind="roll-back")])
    entries = [first, *islice(laps, TIMES_AS_MUCH * (len(rest) + 1) - 1)]
    state = history.table.state
    span, state.last_id = state.last_id, state.last_id * TIMES_AS_MUCH
    for zone, units in state.units.items():
        state.units[zone] = tuple(
            replace(unit, id=unit.id + more, aboard=unit.aboard and unit.aboard + more)
            for more in range(0, state.last_id, span)
            for unit in units
        )
    scribe = Scribe(KeptDice(history.seed, history.entries[-1].rolled), len(entries) - 1)
    return [*entries, scribe.write("roll-back", Table(history.table.game, scribe.dice, state))]


def _pieces(items):
    return sum(item.most for item in items)


def _attack(view):
    """The largest stack that can attack other units unwarned, with all of it that can."""
    decision = view.required[0]
    for origin, items in sorted(decision.form.sources.items(), key=lambda s: -_pieces(s[1])):
        stack = {item.id: item.most for item in items if not item.aside}
        routes = view.routes(decision.id, origin, stack) if stack else {}
        attacks = [
            Go(origin, to, route.pieces)
            for to, route in routes.items()
            if route.attack and not route.confirm and view.state.at(to)
        ]
        if attacks:
            largest = max(attacks, key=lambda go: sum(go.pieces.values()))
            return Action(view.seat, decision.id, largest)
    return None
