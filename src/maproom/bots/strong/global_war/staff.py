"""Global War's answers to the planner."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from msgspec.structs import replace

from maproom.bots.strong.global_war.arms import arm_of
from maproom.bots.strong.global_war.mind import RUMOUR, StrongMind, StrongOutlook
from maproom.bots.strong.global_war.navigator import rides_from
from maproom.bots.strong.global_war.worth import Worths, factory_output
from maproom.bots.strong.zone_war.staff import UNIT_PRICE, Arm, Staff, Ware
from maproom.games.global_war.china.factions import KMT, is_faction
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.economy.product import Product, products
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

FAINT_HEART = 0.7
"""What is left of the attack of KMT troops, who may turn back."""
MILITIA_INCOME = 25
"""Militia never attack, so it buys only one a turn, and one more for so much income."""
CITY, ROUGH, THICKET, TUNDRA, FORT, ISLAND = 1.5, 1.3, 1.1, 2.0, 1.3, 1.3
"""What each multiplies the fire of defenders by. An island costs a landing double losses."""


class GlobalWarStaff(Staff):
    mind: StrongMind
    outlook: StrongOutlook
    weights: Worths

    def __init__(self, mind: StrongMind, nation: str) -> None:
        super().__init__(mind, mind.war.relations.head(nation), mind.weights)
        self._war, self._valuer = mind.war, self.outlook.valuer
        self._arms: dict[tuple[str, int, str], Arm | None] = {}
        self._rides: dict[tuple[str, str, bool, bool], dict[str, dict[str, int]]] = {}

    # Units

    def arm(self, unit: Unit) -> Arm | None:
        key = unit.kind, unit.damage, unit.nation
        if key not in self._arms:
            arm = arm_of(self._war.type(unit), unit.damage)
            if arm and unit.nation == KMT and is_faction(self._war, KMT):
                arm = arm._replace(attack=FAINT_HEART * arm.attack)
            self._arms[key] = arm
        return self._arms[key]

    def range_of(self, zone: str, unit: Unit) -> int:
        """The rules know only the supply of the nation whose turn it is, so others' is assumed."""
        war, kind = self._war, self._war.type(unit)
        if unit.nation in war.movers or kind.realm == "land":
            return moves_left(war, replace(unit, left=None), zone)
        if kind.realm == "air":
            return (
                kind.move + bool(war.working(zone, "airbase")) + war.has(unit.nation, "long-range")
            )
        friends = war.relations.friends(unit.nation)
        shores = (shore for shore in war.map.coast[zone] if war.owner(shore) in friends)
        return kind.move + any(war.opens_on(shore, "harbour", zone) for shore in shores)

    def defenders(self, zone: str) -> Iterable[Unit]:
        war = self._war
        foes = war.foes(zone, self.nation).union(war.relations.friends(war.owner(zone)))
        foes -= self.outlook.friends
        return [u for u in war.state.at(zone) if u.nation in foes and not war.is_absent(u)]

    def rides(self, zone: str, unit: Unit) -> Mapping[str, Mapping[str, int]]:
        war = self._war
        if war.state.phase != NON_COMBAT_MOVEMENT or unit.left is not None:
            return {}
        kind = war.type(unit)
        key = zone, unit.nation, "militia" in kind.traits, kind.group == "infantry"
        if key not in self._rides:
            self._rides[key] = dict(rides_from(war, zone, unit))
        return self._rides[key]

    # Zones

    def prize(self, zone: str) -> float:
        return self._valuer.prize(zone)

    def stake(self, zone: str) -> float:
        """With a share of what lies beyond it."""
        beyond = self.outlook.pull.get(zone, 0.0) - self.outlook.worth(zone)
        return self._valuer.stake(zone) + self.weights.beyond * max(0.0, beyond)

    def shelter(self, zone: str) -> float:
        war, printed = self._war, self._war.data.zones[zone]
        shelter = CITY if printed.city else 1.0
        for terrain in map(war.data.terrain.__getitem__, printed.terrain):
            shelter *= TUNDRA if terrain.exchanges else ROUGH if terrain.attack else THICKET
        if any(not fort.facing for fort in war.working(zone, "fort")):
            shelter *= FORT
        return shelter if war.map.by_land[zone] else shelter * ISLAND

    def output(self, zone: str) -> float:
        return self._outputs.get(zone, 0.0)

    @cached_property
    def _outputs(self) -> dict[str, float]:
        """Each nation's income, shared among its factories. China raises troops where it earns."""
        war, found = self._war, dict[str, float]()
        for nation in war.powers:
            zones = [zone for zone in war.state.zones_of(nation) if zone in war.map.in_play]
            if levies := is_faction(war, nation):
                rooms = {zone: 1 + war.value(zone) for zone in zones}
            else:
                rooms = {z: factory_output(war, z) for z in zones if z in war.state.facilities}
            usage = income_of(war, nation) / UNIT_PRICE / max(1, sum(rooms.values()))
            found |= {z: room * (usage if levies else min(1.0, usage)) for z, room in rooms.items()}
        return found

    def name(self, zone: str) -> str:
        return self._war.place(zone)

    # Money

    @cached_property
    def income(self) -> float:
        return sum(income_of(self._war, nation) for nation in self._purses)

    @property
    def _purses(self) -> Iterable[str]:
        return [self.mind.only] if self.mind.only else self.outlook.force

    @cached_property
    def transport(self) -> Arm | None:
        war = self._war
        afloat = any(war.type(u).group == "transport" for _, u in war.state.units_of(*self._purses))
        return arm_of(war.data.units["transport"]) if afloat or self.nation in war.majors else None

    def tray(self) -> list[Ware]:
        war, wares = self._war, []
        for purse in filter(war.state.tray.get, self._purses):
            known = products(war, purse)
            for id, count in war.state.tray[purse].items():
                if id in known and (ware := self.ware(known[id])):
                    wares.append(ware._replace(bought=count))
        return wares

    def ware(self, product: Product) -> Ware | None:
        """None for all but units that are ready in the turn in which they are bought."""
        kind = self._war.data.units.get(product.id)
        if (
            kind
            and len(kind.cost) <= 1
            and (arm := self.arm(Unit(0, product.id, self.nation)))
            and (sites := product.sites())
        ):
            if "militia" in kind.traits:
                sites = [site for site in sites if self.outlook.threat(site.zone) > RUMOUR]
                return Ware(product.id, arm, sites, most=1 + int(self.income) // MILITIA_INCOME)
            return Ware(product.id, arm, sites, most=kind.limit)
        return None

    @contextmanager
    def supposing(self, *, combat: bool) -> Iterator[None]:
        mind, real = self.mind, self.mind.war
        mind.war = self._in_combat if combat else self._out_of_combat
        try:
            yield
        finally:
            mind.war = real

    @cached_property
    def _in_combat(self) -> War:
        return self.mind.game.survey(replace(self._war.state, phase=COMBAT_MOVEMENT))

    @cached_property
    def _out_of_combat(self) -> War:
        return self.mind.game.survey(replace(self._war.state, phase=NON_COMBAT_MOVEMENT))
