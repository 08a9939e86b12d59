"""A game of Global War as its rules see it, with the questions that they often ask."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from maproom.engine.dice import Dice
from maproom.engine.events import Roll
from maproom.engine.wording import counted
from maproom.games.global_war.relations import Relations, relations_of
from maproom.games.global_war.state import Battle, Facility, Position
from maproom.games.global_war.tables import UnitType
from maproom.systems.zone_war.play import ZoneWar
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.games.global_war.game import GlobalWar

T = TypeVar("T")

RESEARCH_STAGES = 4


class War(ZoneWar["GlobalWar", Position]):
    LOSS = "{nation} loses {units}"
    DAMAGE = "{nation} has {units} damaged"

    def __init__(self, game: "GlobalWar", state: Position, dice: Dice) -> None:
        super().__init__(game, state, dice)
        self.data = game.data
        self.map = game.map
        self.hooks = game.hooks
        self._politics = state.politics
        self._relations = relations_of(state.politics)

    def table(self, name: str, shape: type[T]) -> T:
        """A TOML table that `Data` does not hold. See `Hooks.table`."""
        return self.game.table(name, shape)

    # Nations

    @property
    def relations(self) -> Relations:
        if self._politics is not self.state.politics:
            self._politics = self.state.politics
            self._relations = relations_of(self._politics)
        return self._relations

    def set_politics(self, **changes: Any) -> None:
        self.state.politics = replace(self.state.politics, **changes)

    @property
    def leader(self) -> str:
        """The nation whose turn it is, or the first of those that share it."""
        return self.state.active[0]

    @property
    def movers(self) -> list[str]:
        """The nations whose units move this turn."""
        active, politics = self.state.active, self.state.politics
        return [*active, *(minor for minor, patron in politics.patrons if patron in active)]

    @property
    def powers(self) -> list[str]:
        """The nations that take turns."""
        gone = self.relations.gone
        return [nation for turn in self.state.order for nation in turn if nation not in gone]

    @property
    def majors(self) -> list[str]:
        """In their order of play."""
        return [nation for nation in self.powers if nation in self.relations.majors]

    def seat(self, nation: str) -> str:
        seat = self.data.nations[self.relations.master(nation)].seat
        return seat if seat in self.game.seats else ""

    def has(self, nation: str, technology: str) -> bool:
        stages = self.state.research.get(self.relations.head(nation))
        return stages is not None and stages.get(technology, 0) >= RESEARCH_STAGES

    def perk(self, nation: str, name: str) -> int:
        return self.state.perks.get(self.relations.head(nation), {}).get(name, 0)

    def d12(self, nation: str, label: str, at: int | None = None, count: int = 1) -> Roll:
        return self.roll(12, count, at=at, label=label, nation=nation)

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    # Allowances

    def used(self, allowance: str) -> int:
        return self.state.used.get(allowance, 0)

    def use(self, allowance: str, amount: int = 1) -> None:
        self.state.used[allowance] = self.used(allowance) + amount

    def used_with(self, prefix: str) -> list[str]:
        """The rest of the name of each allowance that begins so."""
        return [key.removeprefix(prefix) for key in self.state.used if key.startswith(prefix)]

    def first_time(self, thing: str) -> bool:
        """Note that a thing has happened, and say whether it is for the first time."""
        first = thing not in self.state.happened
        self.state.happened.setdefault(thing, self.state.date)
        return first

    # Zones

    def owner(self, zone: str) -> str:
        return self.state.owners.get(zone, "")

    def owns(self, nation: str, *zones: str) -> bool:
        force = self.relations.force(nation)
        return all(self.owner(zone) in force for zone in zones)

    def held(self, nation: str) -> list[str]:
        """The zones in play that it has owned since the turn began."""
        taken, in_play = self.state.taken, self.map.in_play
        return [z for z in self.state.zones_of(nation) if z not in taken and z in in_play]

    def value(self, zone: str) -> int:
        value = self.data.zones[zone].value
        for rule in self.hooks.zone_value:
            value = rule(self, zone, value)
        return max(0, value)

    def facilities(self, zone: str) -> tuple[Facility, ...]:
        return self.state.facilities.get(zone, ())

    def facility(self, zone: str, id: int) -> Facility:
        return next(each for each in self.facilities(zone) if each.id == id)

    def fitted(self, zone: str, trait: str) -> list[Facility]:
        """The facilities in a zone that have a trait, damaged or not."""
        types = self.data.facilities
        return [each for each in self.facilities(zone) if trait in types[each.kind].traits]

    def working(self, zone: str, trait: str) -> list[Facility]:
        """The undamaged facilities in a zone that have a trait."""
        types = self.data.facilities
        return [f for f in self.facilities(zone) if not f.damage and trait in types[f.kind].traits]

    def opens_on(self, zone: str, trait: str, sea: str) -> bool:
        """Whether a zone has such a facility at work on this sea."""
        return any(sea in each.seas for each in self.working(zone, trait))

    def refit(self, zone: str, old: Facility | None, new: Facility | None) -> None:
        """Add, change or remove a facility."""
        kept = [f for f in self.facilities(zone) if old is None or f.id != old.id]
        self.state.facilities[zone] = tuple(
            sorted([*kept, *filter(None, [new])], key=lambda f: f.id)
        )

    # Units

    def type(self, unit: Unit) -> UnitType:
        return self.data.units[unit.kind]

    def realm(self, unit: Unit) -> str:
        return self.game.realms[unit.kind]

    def lives(self, unit: Unit) -> int:
        return self.type(unit).hits

    def is_absent(self, unit: Unit) -> bool:
        """Whether it neither blocks, fights nor needs a place to land."""
        return bool((unit.marks or unit.did) and self.hooks.absent.first(self, unit))

    def zones_where(self, test: Callable[[Unit], object]) -> list[str]:
        """The zones in which any unit of the nations that move this turn passes a test."""
        units = self.state.units_of(*self.movers)
        return list(dict.fromkeys(zone for zone, unit in units if test(unit)))

    def foes(self, zone: str, nation: str) -> frozenset[str]:
        """Its enemies, and any whom it may attack in this one zone without a war."""
        enemies = self.relations.enemies(nation)
        if zone in self.state.incidents and nation in self.state.active:
            return enemies.union(self.state.incidents[zone])
        return enemies

    def open_incident(self, zone: str, *nations: str) -> None:
        """Let these nations be attacked in a zone until this Combat phase ends."""
        self.state.incidents[zone] = tuple(sorted({*self.state.incidents.get(zone, ()), *nations}))

    def hostile(self, zone: str, nation: str) -> list[Unit]:
        """The enemy units that a nation would meet in a zone, cargo aside."""
        if zone not in self.state.units:
            return []
        enemies = self.foes(zone, nation)
        return [
            unit
            for unit in self.state.units[zone]
            if unit.nation in enemies and not unit.aboard and not self.is_absent(unit)
        ]

    def hostile_troops(self, zone: str, nation: str) -> list[Unit]:
        return [unit for unit in self.hostile(zone, nation) if self.realm(unit) == "land"]

    def blocked(self, sea: str, nation: str) -> bool:
        """Whether hostile surface warships are there."""
        return any(self.type(unit).group == "ship" for unit in self.hostile(sea, nation))

    def destroy(self, zone: str, units: Iterable[Unit], rule: str, how: str = "") -> list[Unit]:
        if lost := super().destroy(zone, units, rule, how):
            self.hooks.units_lost.run(self, zone, lost)
        return lost

    # Words

    def name(self, nation: str) -> str:
        return self.state.titles.get(nation) or self.data.nations[nation].name

    def place(self, zone: str) -> str:
        return self.data.zones[zone].name

    def count(self, kind: str, count: int) -> str:
        unit = self.data.units[kind]
        return counted(count, unit.name, unit.plural)
