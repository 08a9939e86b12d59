"""The questions that the rules often ask of a position."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from maproom.engine.dice import Dice
from maproom.engine.wording import capitalised, counted
from maproom.games.axis_allies.atlas import Relations
from maproom.games.axis_allies.deeds import bound_for
from maproom.games.axis_allies.state import Battle, Position
from maproom.games.axis_allies.tables import NOBODY, Kind, Stance, Tech
from maproom.systems.zone_war.play import ZoneWar
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.games.axis_allies.game import AxisAllies

UNCOUNTED = ("infantry", "artillery", "cavalry", "s")


class War(ZoneWar["AxisAllies", Position]):
    LOSS = "{nation}: {units} lost"
    DAMAGE = "{nation}: {units} damaged"

    def __init__(self, game: "AxisAllies", state: Position, dice: Dice) -> None:
        super().__init__(game, state, dice)
        self.map = game.map
        self.atlas = game.atlas
        self.hooks = game.hooks
        self.rules = game.switches
        self._shifts = state.shifts
        self._relations = game.atlas.relations(state.shifts)

    # Nations

    @property
    def relations(self) -> Relations:
        if self._shifts is not self.state.shifts:
            self._shifts = self.state.shifts
            self._relations = self.atlas.relations(self._shifts)
        return self._relations

    @property
    def active(self) -> str:
        return self.state.active

    def seat(self, nation: str) -> str:
        return self.atlas.seats.get(nation, "")

    def side(self, nation: str) -> str:
        return self.map.nations[nation].side

    def leader(self, nation: str) -> str:
        """The nation that commands an economy's units."""
        return self.seat(nation) or nation

    def purses(self, nation: str) -> list[str]:
        return [each for each, seat in self.atlas.seats.items() if seat == nation]

    def enemies(self, nation: str) -> frozenset[str]:
        return self.relations.enemies[nation]

    def friends(self, nation: str) -> frozenset[str]:
        """Its allies and itself."""
        return self.relations.friends[nation]

    def stance(self, nation: str, zone: str) -> Stance:
        """Towards the owner of a land zone."""
        return self.relations.stances[nation][self.state.owners.get(zone, NOBODY)]

    def has_capital(self, nation: str) -> bool:
        capitals = self.atlas.capitals[nation]
        return not capitals or any(
            self.map.zones[zone].impassable or self.owner(zone) == nation for zone in capitals
        )

    def techs(self, nation: str) -> list[Tech]:
        return [self.map.techs[tech] for tech in self.state.techs.get(nation, ())]

    # Zones

    def owner(self, zone: str) -> str:
        return self.state.owners.get(zone, "" if zone in self.atlas.seas else NOBODY)

    def first_owner(self, zone: str) -> str:
        """Its owner when the turn began."""
        return self.state.taken.get(zone) or self.owner(zone)

    def is_sea(self, zone: str) -> bool:
        return zone in self.atlas.seas

    def is_untouched_neutral(self, zone: str) -> bool:
        return self.owner(zone) in self.atlas.neutrals and zone not in self.state.violated

    def value(self, zone: str) -> int:
        value = self.map.zones[zone].value
        for rule in self.hooks.zone_value:
            value = rule(self, zone, value)
        return max(0, value)

    # Units

    def kind(self, unit: Unit) -> Kind:
        techs = self.state.techs.get(unit.nation)
        return (self.atlas.kinds(techs) if techs else self.map.kinds)[unit.kind]

    def lives(self, unit: Unit) -> int:
        return self.kind(unit).lives

    def domain(self, unit: Unit) -> str:
        return self.map.kinds[unit.kind].domain

    def hostile(self, zone: str, nation: str) -> list[Unit]:
        enemies = self.enemies(nation)
        return [unit for unit in self.state.at(zone) if unit.nation in enemies]

    def own(self, zone: str) -> list[Unit]:
        return [unit for unit in self.state.at(zone) if unit.nation == self.state.active]

    def landing_from(self, sea: str) -> list[Unit]:
        """The active nation's troops that wait aboard to storm a coast."""
        return [unit for unit in self.own(sea) if unit.aboard and bound_for(unit)]

    def works(self, unit: Unit) -> bool:
        limit = self.map.kinds[unit.kind].works_to
        return limit < 0 or unit.damage <= limit

    def bases(self, zone: str, nation: str) -> list[Kind]:
        """The friendly facilities that work in a zone, or for ships on its coasts."""
        friends, kinds = self.friends(nation), self.map.kinds
        return [
            kinds[unit.kind]
            for land in (self.atlas.lands[zone] if self.is_sea(zone) else (zone,))
            for unit in self.state.at(land)
            if kinds[unit.kind].captured and unit.nation in friends and self.works(unit)
        ]

    def most_damage(self, zone: str, unit: Unit) -> int:
        kind, value = self.kind(unit), self.map.zones[zone].value
        if kind.factory and not kind.output:
            return (kind.most_damage or 2) * value
        return kind.most_damage or 2 * value

    def raise_units(self, nation: str, zone: str, kinds: Iterable[str], rule: str) -> list[Unit]:
        """Facilities belong to the economy that pays, and other units to its leader."""
        units = []
        for kind in kinds:
            owner = nation if self.map.kinds[kind].site else self.leader(nation)
            units += self.state.add(zone, kind, owner)
        if units:
            text = f"New for {self.name(nation)} in {self.place(zone)}: {self.describe(units)}."
            self.log(text, rule, kind="place", nation=nation, zone=zone)
        return units

    def forget(self, zone: str, units: Iterable[Unit], *beginnings: str) -> None:
        """Take back the deeds that begin so."""
        ids = {unit.id for unit in units}
        for unit in self.state.at(zone):
            if unit.id in ids:
                did = tuple(deed for deed in unit.did if not deed.startswith(beginnings))
                self.state.change(zone, [unit], did=did)

    # The turn

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    def used(self, what: str) -> int:
        return self.state.used.get(what, 0)

    def use(self, what: str, count: int = 1) -> None:
        self.state.used[what] = self.used(what) + count

    def used_with(self, prefix: str) -> list[str]:
        """What follows the prefix in each count that has it."""
        return [key.removeprefix(prefix) for key in self.state.used if key.startswith(prefix)]

    # Words

    def name(self, nation: str) -> str:
        return self.map.nations[nation].name

    def title(self, nation: str, task: str) -> str:
        """It names the nation only where one seat keeps several purses."""
        shared = len(self.purses(self.seat(nation))) > 1
        return f"{self.name(nation)}: {task}" if shared else capitalised(task)

    def place(self, zone: str) -> str:
        return self.atlas.names[zone]

    def label(self, kind: str) -> str:
        return capitalised(self.map.kinds[kind].name)

    def count(self, kind: str, count: int) -> str:
        name = self.map.kinds[kind].name
        if name.endswith(UNCOUNTED):
            return f"{count} {name}"
        return counted(count, name, f"{name[:-1]}ies" if name.endswith("factory") else "")
