"""A plan as the moves that carry it out, each with its reason."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from maproom.bots.strong.zone_war.book import Errand, Voyage
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.strong.zone_war.planning import Course, Task
from maproom.engine.decisions import Go
from maproom.engine.wording import percent
from maproom.systems.zone_war.units import Unit

REALMS = ("land", "sea", "air")


class Order(NamedTuple):
    go: Go
    reason: str


class Placing(NamedTuple):
    product: str
    zone: str
    pieces: int
    reason: str


class Dispatch:
    def __init__(self, course: Course) -> None:
        self._course, self._board = course, course.board
        self._mind, self._zones = course.board.staff.mind, course.board.zones

    def attack(self) -> Iterator[Order]:
        """Seas first, as transports may follow only where a battle has been declared."""
        board, tasks = self._board, self._course.tasks
        strikes = [t for t in tasks if t.errand.target != NOWHERE and not t.errand.voyage]
        assaults = [t for t in tasks if t.errand.voyage and self._is_assault(t.errand.voyage)]
        yield from self._send([t for t in strikes if board.sea[t.errand.target]], _target)
        yield from self._ship(assaults)
        offshore = {t.errand.voyage.sea for t in assaults if t.errand.voyage}
        early = [
            task
            for task in tasks
            if task.unit and task.errand.target == NOWHERE and not task.errand.voyage
            if _realm(task) == "sea" and (task.errand.end in offshore or self._must_flee(task))
        ]
        yield from self._send(early, _end)
        ashore = [t for t in strikes if not board.sea[t.errand.target]]
        raiders = [t for t in ashore if _realm(t) == "land" and t.errand.end != t.errand.target]
        yield from self._send([t for t in ashore if t not in raiders], _target)
        for task in raiders:
            target, unit = self._zones[task.errand.target], task.unit
            for order in self._send([task], _target):
                yield order
                there = [u for u in self._mind.state.at(target) if unit and u.kind == unit.kind]
                yield from self._go(task.errand.target, task.errand.end, there[-1:], order.reason)

    def regroup(self) -> Iterator[Order]:
        """Aircraft last, when the carriers are in place."""
        tasks = [task for task in self._course.tasks if task.unit and task.errand.end != NOWHERE]
        yield from self._ship([task for task in tasks if task.errand.voyage])
        yield from self._send([task for task in tasks if not task.errand.voyage], _end)

    def placings(self) -> list[Placing]:
        """Troops first, so that ships take what room the factories have left."""
        new = [task for task in self._course.tasks if task.errand.product]
        new.sort(key=lambda task: (bool(self._board.sea[task.errand.end]), _realm(task) == "air"))
        reasons = {(t.errand.product, t.errand.end): self.reason(t) for t in new}
        counts = Counter((task.errand.product, task.errand.end) for task in new)
        return [
            Placing(product, self._zones[at], count, reasons[product, at])
            for (product, at), count in counts.items()
        ]

    def reason(self, task: Task) -> str:
        errand, board, course = task.errand, self._board, self._course
        landing = errand.voyage.shore if errand.voyage else NOWHERE
        for at in errand.target, landing:
            if at in course.attacks:
                chance, gain = course.attacks[at]
                verb = "Attack" if board.sea[at] or not chance else "Take"
                odds = f"{percent(chance)}, " if chance else ""
                return f"{verb} {self._name(at)}: {odds}expected gain {gain:.0f}"
        at = errand.end if landing == NOWHERE else landing
        if not board.sea[at] and course.threats[at] > 1:
            return f"Hold {self._name(at)}, which the enemy can attack"
        if landing != NOWHERE:
            return f"Ship troops to {self._name(at)}, nearer the front"
        if errand.aim != NOWHERE:
            return f"Get ready to ship troops to {self._name(errand.aim)}"
        if board.sea[at]:
            return f"Keep the fleet safe, and of use, in {self._name(at)}"
        return f"{self._name(at)} is safe, and within reach of the front"

    def _name(self, at: int) -> str:
        return self._board.staff.name(self._zones[at])

    def _is_assault(self, voyage: Voyage) -> bool:
        return voyage.shore != NOWHERE and not self._board.held[voyage.shore]

    def _must_flee(self, task: Task) -> bool:
        pilot, sea = self._board.outlook.pilot, self._zones[task.group.origin]
        return task.unit is not None and pilot.is_blocked(sea, task.unit)

    def _go(self, origin: int, to: int, units: Iterable[Unit], reason: str) -> Iterator[Order]:
        for go in self._mind.go(self._zones[origin], self._zones[to], units):
            yield Order(go, reason)

    def _travel(self, origin: int, to: int, units: Iterable[Unit], why: str) -> Iterator[Order]:
        return self._go(origin, to, units, why) if origin != to else iter(())

    def _send(self, tasks: list[Task], where: Callable[[Errand], int]) -> Iterator[Order]:
        parties: dict[tuple[bool, int, int], list[Task]] = defaultdict(list)
        for task in sorted(tasks, key=lambda task: REALMS.index(_realm(task))):
            parties[_realm(task) == "air", task.group.origin, where(task.errand)].append(task)
        # Some games need an order to attack those who share a sea.
        go = self._go if where is _target else self._travel
        for (_, origin, to), party in parties.items():
            yield from go(origin, to, _units(party), self.reason(party[0]))

    def _ship(self, tasks: list[Task]) -> Iterator[Order]:
        """Ships that are loaded already go first, so that no more troops board them."""
        convoys: dict[Voyage, list[Task]] = defaultdict(list)
        for task in tasks:
            assert task.errand.voyage
            convoys[task.errand.voyage].append(task)
        for voyage in sorted(convoys, key=lambda each: (each.pickup != NOWHERE, each.shore < 0)):
            ships = [task for task in convoys[voyage] if _realm(task) == "sea"]
            troops = [task for task in convoys[voyage] if _realm(task) == "land"]
            if not ships:
                continue
            reason = self.reason(ships[0])
            if voyage.pickup == NOWHERE:
                for origin in dict.fromkeys(task.group.origin for task in ships):
                    here = _units(task for task in ships if task.group.origin == origin)
                    yield from self._deliver(origin, here, voyage, reason)
            elif troops:
                yield from self._fetch(ships, troops, voyage, reason)
            elif not self._is_assault(voyage):
                yield from self._send(ships, _end)

    def _fetch(
        self, ships: list[Task], troops: list[Task], voyage: Voyage, reason: str
    ) -> Iterator[Order]:
        mind, sea = self._mind, self._zones[voyage.pickup]
        for origin in dict.fromkeys(task.group.origin for task in ships):
            sailing = _units(task for task in ships if task.group.origin == origin)
            yield from self._travel(origin, voyage.pickup, sailing, reason)
        before = {unit.id for unit in mind.state.at(sea)}
        for quay in dict.fromkeys(task.group.origin for task in troops):
            boarding = _units(task for task in troops if task.group.origin == quay)
            yield from self._go(quay, voyage.pickup, boarding, reason)
        filled = {unit.aboard for unit in mind.state.at(sea) if unit.id not in before}
        loaded = [unit for unit in mind.state.at(sea) if unit.id in filled]
        yield from self._deliver(voyage.pickup, loaded, voyage, reason)

    def _deliver(self, origin: int, ships: list[Unit], voyage: Voyage, why: str) -> Iterator[Order]:
        mind, sea = self._mind, self._zones[voyage.sea]
        if origin != voyage.sea:
            before = {unit.id for unit in mind.state.at(sea)}
            yield from self._go(origin, voyage.sea, self._as_now(origin, ships), why)
            ships = [unit for unit in mind.state.at(sea) if unit.id not in before]
        if voyage.shore != NOWHERE:
            cargo = [unit for ship in ships for unit in mind.state.cargo(sea, ship)]
            yield from self._go(voyage.sea, voyage.shore, cargo, why)

    def _as_now(self, at: int, ships: list[Unit]) -> list[Unit]:
        """The rules may have moved a twin in place of a ship, which then stands in for it."""
        state, sea = self._mind.state, self._zones[at]
        ids, kinds = {ship.id for ship in ships}, {ship.kind for ship in ships}
        laden = [
            u for u in state.at(sea) if u.kind in kinds and state.cargo(sea, u) and u.left != 0
        ]
        return sorted(laden, key=lambda unit: unit.id not in ids)[: len(ships)]


def _target(errand: Errand) -> int:
    return errand.target


def _end(errand: Errand) -> int:
    return errand.end


def _realm(task: Task) -> str:
    return task.group.arm.realm if task.group.arm else "land"


def _units(tasks: Iterable[Task]) -> list[Unit]:
    return [task.unit for task in tasks if task.unit]
