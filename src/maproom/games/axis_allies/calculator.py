"""The odds calculator for Axis & Allies 1940."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.tables import read_tables
from maproom.odds.armies import Kind, Troop
from maproom.odds.axis_allies.script import battle_of
from maproom.odds.axis_allies.statement import Unit, order_of_loss
from maproom.odds.calculator import Calculator, damage_of
from maproom.odds.options import Tactics
from maproom.odds.questions import Armies, System
from maproom.odds.solver import Battle

ALIASES = {
    "mechanized-infantry": ("mech",),
    "artillery": ("arty",),
    "tank": ("armor", "arm", "tnk"),
    "aa-gun": ("aa", "aaa", "antiaircraft", "antiaircraft gun", "antiaircraft artillery", "flak"),
    "fighter": ("ftr",),
    "tactical-bomber": ("tac",),
    "strategic-bomber": ("bomber", "bom", "bmb"),
    "submarine": ("ss", "u-boat"),
    "destroyer": ("dd",),
    "cruiser": ("ca",),
    "carrier": ("aircraft carrier", "cv", "ac"),
    "battleship": ("bb",),
    "transport": ("trn", "tt"),
}
ICONS = {
    "mechanized-infantry": "mechanized",
    "tank": "medium-armor",
    "cruiser": "heavy-cruiser",
    "carrier": "fleet-carrier",
}


@cache
def units() -> dict[str, Unit]:
    rows = read_tables(Path(__file__).parent / "data" / "units.toml")["units"]
    return {kind: msgspec.convert({"kind": kind, **row}, Unit) for kind, row in rows.items()}


def calculator() -> Calculator:
    kinds = tuple(
        Kind(
            kind,
            kind.replace("-", " ").replace("aa ", "AA "),
            unit.cost,
            on_land=unit.domain != "sea",
            at_sea=unit.domain != "land",
            aliases=ALIASES.get(kind, ()),
            icon=ICONS.get(kind, kind),
            bombards=unit.bombard > 0,
        )
        for kind, unit in units().items()
    )
    system = System(
        "axis-allies",
        "Axis & Allies 1940",
        "IPC",
        kinds,
        ("bombard", "second_wave", "in_order", "keep_land", "retreat", "low_luck"),
        marks=("damaged",),
        hint="Write “damaged battleship” for a ship that has taken a hit.",
    )
    return Calculator(system, _state)


def _state(armies: Armies, in_order: bool, tactics: Tactics) -> Battle:
    if any(units()[troop.kind].antiaircraft for troop in armies.attack):
        raise InputError("An AA gun cannot attack.")
    if armies.bombard and (tactics.retreat_after or tactics.retreat_at):
        raise InputError("Troops that land from the sea cannot retreat.")
    attackers = _line(armies.attack, attacking=True, in_order=in_order)
    defenders = _line(armies.defend, attacking=False, in_order=in_order)
    return battle_of(attackers, defenders, _line(armies.bombard, attacking=True), tactics)


def _line(troops: Sequence[Troop], *, attacking: bool, in_order: bool = True) -> list[Unit]:
    if not in_order:
        troops = sorted(troops, key=lambda t: order_of_loss(units()[t.kind], attacking=attacking))
    line: list[Unit] = []
    for troop in troops:
        unit = units()[troop.kind]
        line += [replace(unit, damage=damage_of(troop, unit.lives))] * troop.count
    return line
