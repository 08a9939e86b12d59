"""How to win a game, on one page."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from maproom.games import catalog


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    text: str = ""
    points: dict[str, str] = {}
    """Short entries, each under its heading."""
    advice: dict[str, str] = {}
    """How to play each seat, by id. Seats that a scenario lacks are left out."""
    rule: str = ""
    only_in: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()
    expansion: str = ""
    """It applies only with this on. It is shown wherever that is on offer."""


class Guide(Struct, frozen=True, forbid_unknown_fields=True):
    parts: tuple[Part, ...]
    fronts: dict[str, tuple[str, ...]] = {}
    """For a scenario that is fought on part of its board, the zones that frame its picture."""


def guide_to(scenario_id: str) -> Guide:
    offered = {e.id for s in catalog.scenarios() if s.id == scenario_id for e in s.expansions}
    whole = _read(catalog.folder_of(scenario_id) / "teaching/guide.toml")
    parts = (
        part
        for part in whole.parts
        if scenario_id in (part.only_in or [scenario_id]) and scenario_id not in part.not_in
        if not part.expansion or part.expansion in offered
    )
    return replace(whole, parts=tuple(parts))


@cache
def _read(path: Path) -> Guide:
    return msgspec.toml.decode(path.read_bytes(), type=Guide) if path.exists() else Guide(())
