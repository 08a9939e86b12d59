"""Unit types and technologies, and the numbers with which a block fights."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from maproom.engine.tables import read_tables
from maproom.odds.conquest.statement import AIR, CONVOY, GROUND, NAVAL, SUBMARINE, Fighter

DATA = Path(__file__).parent / "data"
Branch = Literal["air", "naval", "ground", "submarine"]
CLASS_OF: dict[Branch, int] = {"air": AIR, "naval": NAVAL, "ground": GROUND, "submarine": SUBMARINE}
Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Face = Annotated[int, Meta(ge=0, le=6)]
Reach = Annotated[int, Meta(ge=0, le=12)]
CONVOY_LOSS = 2
NO_FIREPOWER = (0, 0, 0, 0, 0)


class Unit(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    priority: int
    branch: Branch
    firepower: tuple[Face, Face, Face, Face]
    land: Reach = 0
    sea: Reach = 0
    air: Reach = 0
    loss: Positive = 1
    strike: Face = 0
    """Its naval firepower when it fires and leaves in one action."""
    amphibious: bool = False
    supplied: bool = False
    """It needs no supply line."""

    @property
    def floats(self) -> bool:
        return self.branch in ("naval", "submarine")


class Technology(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rule: str
    effect: str
    firepower: dict[str, dict[Branch, Face]] = {}
    first_fire: tuple[str, ...] = ()
    countered_by: str = ""
    air_range: Reach = 0
    stage: int = 0
    partisan: bool = False


class Arsenal(Struct, frozen=True):
    units: dict[str, Unit]
    technologies: dict[str, Technology]
    doctrines: dict[str, Technology]

    def fighter(
        self,
        kind: str,
        cv: int,
        *,
        sea: bool = False,
        knows: Collection[str] = (),
        foe_knows: Collection[str] = (),
        at_home: bool = False,
        invading: bool = False,
        group: int = 0,
    ) -> Fighter:
        """A block in battle. `knows` has technologies and doctrines; `at_home`, friendly land."""
        unit = self.units[kind]
        if unit.branch == "ground" and sea:
            return Fighter(cv, unit.priority, CONVOY, NO_FIREPOWER, CONVOY_LOSS, group=group)
        power, first_fire = list(unit.firepower), False
        for name in knows:
            known = self.technologies.get(name) or self.doctrines[name]
            for branch, value in known.firepower.get(kind, {}).items():
                power[CLASS_OF[branch]] = max(power[CLASS_OF[branch]], value)
            first_fire |= kind in known.first_fire and known.countered_by not in foe_knows
        wades = invading and unit.branch == "ground" and not unit.amphibious
        idle = wades and "amphtracks" not in knows
        radar = at_home and unit.branch == "air" and "air-defense-radar" in knows
        return Fighter(
            cv,
            unit.priority,
            CLASS_OF[unit.branch],
            NO_FIREPOWER if idle else (*power, power[NAVAL]),
            unit.loss,
            first_fire,
            air_dice=2 if radar else 1,
            group=group,
        )


@cache
def standard_arsenal() -> Arsenal:
    """The unit table as shipped, for odds outside any game."""
    return msgspec.convert(read_tables(DATA / "units.toml"), Arsenal)
