"""Units, and the state that says where they stand."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from maproom.engine.state import State


class Unit(Struct, frozen=True, omit_defaults=True):
    id: int
    kind: str
    nation: str
    """Who commands it."""
    lender: str = ""
    """Its owner, if it serves under another nation."""
    damage: int = 0
    aboard: int = 0
    """The id of the unit that carries it."""
    marks: tuple[str, ...] = ()
    """What lasts beyond a turn: elite, docked."""
    left: int | None = None
    """Movement left this turn; None until it first moves."""
    start: str = ""
    came_from: str = ""
    did: tuple[str, ...] = ()
    """What it has done this turn: attack, landing, done."""

    def having(self, *deeds: str) -> "Unit":
        return replace(self, did=tuple(sorted({*self.did, *deeds})))

    def instead(self, old: str, *new: str) -> "Unit":
        """The unit with one deed exchanged for others."""
        return replace(self, did=tuple(sorted({*self.did, *new} - {old})))

    def rested(self) -> "Unit":
        """The unit as it begins a turn."""
        return replace(self, left=None, start="", came_from="", did=())

    def marked(self, mark: str, on: bool = True) -> "Unit":
        marks = {*self.marks, mark} if on else set(self.marks) - {mark}
        return replace(self, marks=tuple(sorted(marks)))


class WarState(State, kw_only=True):
    owners: dict[str, str] = {}
    units: dict[str, tuple[Unit, ...]] = {}
    cash: dict[str, int] = {}
    last_id: int = 0

    def at(self, zone: str) -> tuple[Unit, ...]:
        return self.units.get(zone, ())

    def units_of(self, *nations: str) -> Iterator[tuple[str, Unit]]:
        """Each with its zone. The board may be changed while this runs."""
        for zone, units in list(self.units.items()):
            for unit in units:
                if unit.nation in nations:
                    yield zone, unit

    def zones_of(self, *nations: str) -> list[str]:
        return [zone for zone, owner in self.owners.items() if owner in nations]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add(self, zone: str, kind: str, nation: str, count: int = 1) -> list[Unit]:
        units = [Unit(self.new_id(), kind, nation) for _ in range(count)]
        self.put(zone, units)
        return units

    def put(self, zone: str, units: Iterable[Unit]) -> None:
        """Add these units to a zone, each in place of the one there with its id, if any."""
        new = {unit.id: unit for unit in units}
        if new:
            kept = [new.pop(unit.id, unit) for unit in self.at(zone)]
            self.units[zone] = (*kept, *new.values())

    def change(self, zone: str, units: Iterable[Unit], **fields: Any) -> None:
        self._revise(zone, units, lambda unit: replace(unit, **fields))

    def note(self, zone: str, units: Iterable[Unit], *deeds: str) -> None:
        self._revise(zone, units, lambda unit: unit.having(*deeds))

    def _revise(self, zone: str, units: Iterable[Unit], revised: Callable[[Unit], Unit]) -> None:
        ids = {unit.id for unit in units}
        self.put(zone, [revised(unit) for unit in self.at(zone) if unit.id in ids])

    def remove(self, zone: str, units: Iterable[Unit]) -> list[Unit]:
        """Take units off the board, and return the cargo that went with them."""
        ids = {unit.id for unit in units}
        cargo = [unit for unit in self.at(zone) if unit.aboard in ids and unit.id not in ids]
        ids.update(unit.id for unit in cargo)
        if kept := tuple(unit for unit in self.at(zone) if unit.id not in ids):
            self.units[zone] = kept
        else:
            self.units.pop(zone, None)
        return cargo

    def disband(self, *nations: str) -> None:
        """Take all their units off the board."""
        for zone, unit in self.units_of(*nations):
            self.remove(zone, [unit])

    def move(self, origin: str, to: str, units: Iterable[Unit]) -> None:
        """Shift units, as they are given, with their cargo."""
        moving = list(units)
        self.put(to, moving + self.remove(origin, moving))

    def cargo(self, zone: str, carrier: Unit) -> list[Unit]:
        return [unit for unit in self.at(zone) if unit.aboard == carrier.id]

    def forget_turn(self) -> None:
        for zone, units in self.units.items():
            if any(unit.did or unit.left is not None for unit in units):
                self.units[zone] = tuple(unit.rested() for unit in units)
