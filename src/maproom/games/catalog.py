"""The scenarios that can be played, and how a game of one is set up."""

import importlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.game import OWN_MAP, Box, Expansion, Game, OwnMap, Scenario, Setup, Tables
from maproom.engine.house_rules import HouseRule, installed
from maproom.engine.names import id_for
from maproom.engine.rules import Rule

GAMES = Path(__file__).parent
FIRST_GAME = "global_war"
SWITCHED = {"true": "on", "yes": "on", "false": "off", "no": "off"}


@cache
def boxes() -> tuple[Box, ...]:
    names = sorted(
        (path.parent.name for path in GAMES.glob("*/box.py")),
        key=lambda name: (name != FIRST_GAME, name),
    )
    return tuple(importlib.import_module(f"maproom.games.{name}.box").BOX for name in names)


def scenarios() -> list[Scenario]:
    return [scenario for _, scenario in offers()]


def offers() -> Iterator[tuple[Box, Scenario]]:
    """The scenarios that are shipped, and then those that were added."""
    yield from ((box, _offering(box, each)) for box in boxes() for each in box.scenarios)
    for box in boxes():
        added = box.added.scenarios() if box.added else ()
        yield from ((box, _offering(box, each)) for each in added)


def _offering(box: Box, scenario: Scenario) -> Scenario:
    """With the host's house rules among its expansions."""
    own = tuple(
        Expansion(rule.id, rule.title, rule.text)
        for rule in _house_rules(box)
        if not rule.scenarios or scenario.id in rule.scenarios
    )
    return replace(scenario, expansions=scenario.expansions + own) if own else scenario


def _house_rules(box: Box) -> list[HouseRule]:
    return [rule for rule in installed().values() if rule.is_for(_package(box))]


def _package(box: Box) -> str:
    return box.game.__module__.split(".")[2]


def shipped_ids() -> set[str]:
    return {scenario.id for box in boxes() for scenario in box.scenarios}


def find(scenario_id: str) -> tuple[Box, Scenario]:
    for box, scenario in offers():
        if scenario.id == scenario_id:
            return box, scenario
    return find(id_for("scenario", scenario_id, {each.id: each.title for each in scenarios()}))


def box_of(scenario_id: str) -> Box:
    """A stored game's box. Its scenario may be that of a map which is not here."""
    shipped = [box for box in boxes() for each in box.scenarios if each.id == scenario_id]
    likely = shipped or [box for box in boxes() if box.added]
    return likely[0] if likely else find(scenario_id)[0]


def folder_of(scenario_id: str) -> Path:
    """The package of the game that a scenario belongs to."""
    return GAMES / _package(box_of(scenario_id))


def rules() -> dict[str, Rule]:
    return {rule.id: rule for box in boxes() for rule in rules_of(box).values()}


def rules_of(box: Box) -> dict[str, Rule]:
    own = (Rule(r.id, r.title, r.text, "house", "House rules") for r in _house_rules(box))
    return box.rules() | {rule.id: rule for rule in own}


def chart_paths() -> dict[str, Path]:
    """The drawing of each board, by chart id."""
    return {path.name.split(".")[0]: path for path in GAMES.glob("*/data/*.chart.json")}


def added_drawing(chart_id: str) -> bytes | None:
    return next(filter(None, (box.added.drawing(chart_id) for box in boxes() if box.added)), None)


def own_map(tables: Tables) -> OwnMap | None:
    return msgspec.convert(tables.get(OWN_MAP), OwnMap | None)


def choose_setup(
    scenario_id: str,
    add: Iterable[str] = (),
    drop: Iterable[str] = (),
    options: Mapping[str, str] | None = None,
) -> Setup:
    """A scenario's defaults with these changes, checked."""
    _, scenario = find(scenario_id)
    added, dropped = expansions_named(scenario, add), expansions_named(scenario, drop)
    for name in sorted(added & dropped):
        raise InputError(f"{name} cannot be both on and off.")
    expansions = tuple(
        expansion.id
        for expansion in scenario.expansions
        if (expansion.default or expansion.id in added) and expansion.id not in dropped
    )
    return Setup(scenario.id, expansions, _options(scenario, options or {}))


def expansions_named(scenario: Scenario, typed: Iterable[str]) -> set[str]:
    titles = {expansion.id: expansion.title for expansion in scenario.expansions}
    names = filter(None, map(str.strip, ",".join(typed).split(",")))
    return {id_for(f"expansion of {scenario.id} called", name, titles) for name in names}


def _options(scenario: Scenario, typed: Mapping[str, str]) -> dict[str, str]:
    titles = {setting.id: setting.title for setting in scenario.settings}
    choices = {setting.id: setting.choices for setting in scenario.settings}
    chosen = {key: values[0] for key, values in choices.items()}
    for name, value in typed.items():
        key = id_for(f"option of {scenario.id} called", name, titles)
        meant = SWITCHED.get(value.strip().lower(), value) if "on" in choices[key] else value
        chosen[key] = id_for(f"value of {key} called", meant, dict.fromkeys(choices[key], ""))
    return chosen


def open_game(setup: Setup, tables: Tables | None = None) -> Game[Any]:
    """The game for a set-up, with the tables that a stored game kept or else today's."""
    if tables and (kept := own_map(tables)):
        return box_of(setup.scenario).game(kept.scenario, setup, tables)
    box, scenario = find(setup.scenario)
    return box.game(scenario, setup, box.tables(setup) if tables is None else tables)
