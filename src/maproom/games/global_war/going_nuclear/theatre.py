"""Global War, as the atomic rules see it."""

from collections import Counter
from collections.abc import Collection

from maproom.engine.wording import capitalised
from maproom.games.global_war.air_war.targets import (
    damage_facility,
    facility_aimed_at,
    target_id,
    target_name,
)
from maproom.games.global_war.going_nuclear import carriage
from maproom.games.global_war.going_nuclear.addon import edition
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.delivery import delivery_paths
from maproom.games.global_war.logistics.lenders import lending_bar
from maproom.games.global_war.state import Facility
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear.theatre import (
    Likeness,
    Site,
    Structure,
    Theatre,
    contiguous_home,
    theatre_of,
)
from maproom.systems.going_nuclear.values import (
    BOMB,
    GLOBAL_1939,
    MINE,
    PLANT,
    REACTOR,
    RESEARCH,
    Values,
)
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

RULES = Hooks()
nuclear_values = RULES.table("going_nuclear", Values)
KINDS = frozenset({RESEARCH, MINE, PLANT, REACTOR})


def majors_of(war: War) -> list[str]:
    """One for each force."""
    return [n for n in war.majors if war.relations.head(n) == n]


def installed(war: War, kinds: Collection[str]) -> list[tuple[str, Facility]]:
    everywhere = war.state.facilities.items()
    return [(zone, each) for zone, there in everywhere for each in there if each.kind in kinds]


class GlobalTheatre(Theatre):
    def __init__(self, war: War) -> None:
        super().__init__(war)
        self.war = war

    @property
    def values(self) -> Values:
        return nuclear_values(self.war)

    @property
    def date(self) -> int:
        return self.war.state.date

    def majors(self) -> list[str]:
        return majors_of(self.war)

    def name(self, nation: str) -> str:
        return self.war.name(nation)

    def seat(self, nation: str) -> str:
        return self.war.seat(nation)

    def side(self, nation: str) -> str:
        return self.war.relations.side(nation)

    def at_war(self, nation: str, other: str) -> bool:
        return self.war.relations.at_war(nation, other)

    def home(self, nation: str) -> Collection[str]:
        war, data = self.war, self.war.data
        if edition(war.game.setup) != GLOBAL_1939:
            return war.map.home(nation)

        def own(zone: str) -> bool:
            return data.zones[zone].owner == data.setup.owners.get(zone, nation) == nation

        return contiguous_home(data.nations[nation].capital, war.map.by_land, own)

    def place(self, zone: str) -> str:
        return self.war.place(zone)

    def holder(self, zone: str) -> str:
        return self.war.relations.head(self.war.owner(zone))

    def sites(self) -> list[Site]:
        works = (work for work in self.war.state.works if work.kind in KINDS)
        return [
            *(Site(each.kind, zone, each.damage) for zone, each in installed(self.war, KINDS)),
            *(Site(work.kind, work.zone, work.damage, max(1, work.unpaid)) for work in works),
        ]

    def bombs(self, nation: str) -> Counter[str]:
        units = self.state.units_of(*self.war.relations.force(nation))
        return Counter(zone for zone, unit in units if unit.kind == BOMB)

    def exposed(self, zone: str, attacker: str) -> list[Unit]:
        war = self.war
        return [u for u in war.hostile(zone, attacker) if "marker" not in war.type(u).traits]

    def likeness(self, unit: Unit) -> Likeness:
        kind = self.war.type(unit)
        return Likeness(capitalised(kind.name), kind.icon, kind.worth)

    def destroy(self, zone: str, units: list[Unit], rule: str) -> None:
        self.war.destroy(zone, units, rule, "to the blast")

    def structures(self, zone: str) -> list[Structure]:
        war = self.war

        def structure(facility: Facility) -> Structure:
            kind, name = war.data.facilities[facility.kind], target_name(war, facility)
            return Structure(target_id(facility), name, kind.icon, kind.group == "factory")

        return [structure(f) for f in war.facilities(zone) if f.kind not in (MINE, RESEARCH)]

    def damage(self, zone: str, factory: Structure, points: int, rule: str) -> None:
        damage_facility(self.war, zone, facility_aimed_at(self.war, zone, factory.id), points, rule)

    def raze(self, zone: str, facility: Structure) -> None:
        self.war.refit(zone, facility_aimed_at(self.war, zone, facility.id), None)

    def way_home(self, zone: str, sender: str, recipient: str) -> Path | None:
        home = [each for each in self.home(recipient) if self.war.owns(recipient, each)]
        if self.values.collection == "shipped":
            return carriage.shortest_way(self.war, zone, sender, home)
        return carriage.clear_way(self.war, zone, sender, home)

    def may_lend(self, sender: str, recipient: str) -> bool:
        return not lending_bar(self.war, sender, recipient)

    def way_to_lend(self, sender: str, recipient: str) -> Path | None:
        return next(iter(delivery_paths(self.war, sender, recipient).values()), None)

    def is_sunk(self, path: Path, sender: str, recipient: str, cargo: str) -> bool:
        return carriage.is_sunk(self.war, path, sender, recipient, cargo)


theatre_of.register(War, GlobalTheatre)
