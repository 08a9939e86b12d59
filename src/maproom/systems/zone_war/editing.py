"""The editor of a game of zones and units. A game says what exists, and adds panels of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.panels import Branch, Dial, Dials, Menu, entry, on_the_map, one_of
from maproom.systems.zone_war.units import Unit, WarState

MOST_UNITS, MOST_CASH = 99, 999


@dataclass(frozen=True)
class Piece:
    """A kind of unit that can stand in a zone. Those that carry come before their cargo."""

    kind: str
    name: str
    icon: str
    group: str
    most_damage: int | None = 0
    """Each level of damage is counted apart, unless this is None."""


@dataclass
class ZoneEditor(ABC):
    state: WarState
    zones: dict[str, str]
    """Names by id, as are `nations`."""
    nations: dict[str, str]

    @abstractmethod
    def pieces(self, zone: str) -> Iterable[Piece]: ...

    @abstractmethod
    def berth(self, zone: str, unit: Unit) -> int:
        """The id of what must carry a new unit, or 0. Refuses if there is no room for it."""

    @abstractmethod
    def hand_over(self, zone: str, nation: str) -> None: ...

    def is_land(self, zone: str) -> bool:
        return zone in self.state.owners

    def commands_units(self, nation: str) -> bool:
        return True

    def more_in_zone(self, zone: str) -> Iterable[Branch]:
        return ()

    def more(self) -> Iterable[Branch]:
        return ()

    def menu(self) -> Menu:
        zones = Option("zones", "A zone", "Units, owner and facilities")
        branches: list[Branch] = [
            (zones, partial(on_the_map, self.zones, self._zone)),
            (Option("money", "Money"), self._money),
        ]
        return Menu("Edit the board", [*branches, *self.more()])

    def options(self, nations: Iterable[str]) -> list[Option]:
        return [Option(nation, self.nations[nation], nation=nation) for nation in nations]

    def _zone(self, zone: str) -> Menu:
        return Menu(self.zones[zone], self._zone_branches(zone))

    def _zone_branches(self, zone: str) -> Iterator[Branch]:
        owner = self.state.owners.get(zone, "")
        commanders = list(filter(self.commands_units, self.nations))
        here = dict.fromkeys(
            [owner] * (owner in commanders) + [u.nation for u in self.state.at(zone)]
        )
        for nation in filter(self.nations.__contains__, here):
            option = Option(nation, f"Units of {self.nations[nation]}", nation=nation)
            yield option, partial(self._units, zone, nation)
        others = [(o, partial(self._units, zone, o.id)) for o in self.options(commanders)]
        yield Option("units", "Units of another nation"), partial(Menu, "Whose units?", others)
        if self.is_land(zone):
            title, give = f"Owner of {self.zones[zone]}", partial(self.hand_over, zone)
            owners = partial(one_of, title, self.options(self.nations), give, owner)
            yield Option("owner", "Owner", self.nations.get(owner, "Nobody")), owners
        yield from self.more_in_zone(zone)

    def _units(self, zone: str, nation: str) -> Dials:
        dials = [
            Dial(
                f"{piece.kind}:{damage or 0}",
                piece.name + (f" with {damage} damage" if damage else ""),
                len(self._like(zone, nation, piece.kind, damage)),
                MOST_UNITS,
                partial(self._set_units, zone, nation, piece.kind, damage),
                piece.icon,
                nation,
                piece.group,
            )
            for piece in self.pieces(zone)
            for damage in ([None] if piece.most_damage is None else range(piece.most_damage + 1))
        ]
        return Dials(f"{self.nations[nation]} in {self.zones[zone]}", dials)

    def _like(self, zone: str, nation: str, kind: str, damage: int | None) -> list[Unit]:
        own = (unit for unit in self.state.at(zone) if (unit.nation, unit.kind) == (nation, kind))
        return [unit for unit in own if damage in (None, unit.damage)]

    def _set_units(self, zone: str, nation: str, kind: str, damage: int | None, count: int) -> None:
        state, like = self.state, self._like(zone, nation, kind, damage)
        # Empty ships go first. A laden one takes its cargo with it.
        like.sort(key=lambda unit: not state.cargo(zone, unit))
        state.remove(zone, like[count:])
        for _ in range(count - len(like)):
            unit = Unit(state.new_id(), kind, nation, damage=damage or 0)
            state.put(zone, [replace(unit, aboard=self.berth(zone, unit))])

    def _money(self) -> Dials:
        cash = self.state.cash
        purses = filter(self.nations.__contains__, cash)
        return Dials(
            "Money", [entry(cash, n, self.nations[n], MOST_CASH, nation=n) for n in purses]
        )
