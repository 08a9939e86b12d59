"""Reading the game's values and rules, and checking values that an override has changed."""

from pathlib import Path
from typing import TypeVar

import msgspec

from maproom.engine.errors import InputError, check_known
from maproom.engine.game import Tables
from maproom.engine.rules import Rule, read_rules
from maproom.engine.tables import read_tables
from maproom.games.gathering_storm.values import Values

HERE = Path(__file__).parent
T = TypeVar("T")


def shipped_tables() -> Tables:
    return read_tables(*sorted((HERE / "data").glob("*.toml")))


def rules() -> dict[str, Rule]:
    return read_rules(HERE / "rules")


def typed(tables: Tables, kind: type[T]) -> T:
    try:
        return msgspec.convert(tables, kind)
    except msgspec.ValidationError as fault:
        raise InputError(f"A Gathering Storm value cannot be used: {fault}") from None


def read_values(tables: Tables) -> Values:
    values = typed(tables, Values)
    for minor in values.minors.values():
        check_known("power", minor.flags + minor.military, values.powers)
    for power in values.powers.values():
        check_known("unit", [*power.active, *power.reserve], values.units)
    for aggression in values.aggressions.values():
        check_known("aggression", aggression.after, values.aggressions)
        check_known("unit", aggression.units, values.units)
        check_known("minor country", filter(None, [aggression.country]), values.minors)
    for entry in (*values.general.values(), *values.national.values()):
        if entry.kind != "research":
            known = values.civil_wars.points if entry.kind == "civil-war" else values.minors
            check_known("target for that event called", filter(None, entry.targets), known)
    return values
