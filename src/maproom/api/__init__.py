"""Maproom from Python. Each of these names is also `maproom.NAME`."""

from maproom.api.game import Game
from maproom.api.position import Position
from maproom.api.starting import (
    battle_odds,
    bot,
    environment,
    load,
    rule,
    scenarios,
    simulate,
    start,
)
from maproom.bots.hints.hint import Hint
from maproom.engine.decisions import Action, Go, Pick, Reply, Select, Share
from maproom.engine.errors import (
    AmbiguousNameError,
    InputError,
    MalformedError,
    RefusedError,
    UnknownNameError,
)
from maproom.engine.house_rules import HouseRule, add_house_rule

__all__ = [
    "Action",
    "AmbiguousNameError",
    "Game",
    "Go",
    "Hint",
    "HouseRule",
    "InputError",
    "MalformedError",
    "Pick",
    "Position",
    "RefusedError",
    "Reply",
    "Select",
    "Share",
    "UnknownNameError",
    "add_house_rule",
    "battle_odds",
    "bot",
    "environment",
    "load",
    "rule",
    "scenarios",
    "simulate",
    "start",
]
