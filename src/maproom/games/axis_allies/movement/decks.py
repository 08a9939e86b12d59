"""Whether all aircraft can land at once, supposing that every attack succeeds."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from maproom.games.axis_allies.deeds import DONE
from maproom.games.axis_allies.economy.sites import launching_seas
from maproom.games.axis_allies.movement.air import flights, reaches_land
from maproom.games.axis_allies.movement.frontiers import is_combat_move, moves_left
from maproom.games.axis_allies.movement.sea import voyages
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.decks import Deck, Flyer, match
from maproom.systems.zone_war.plans import ATTACK, Leg, Plan, Plans
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

Placed = tuple[str, Unit]


def deck_of(war: War, ship: Unit) -> int:
    kind = war.kind(ship)
    return 0 if ship.damage and kind.deck_needs_repair else kind.deck


def spare_room(war: War, nation: str, sea: str, ignoring: Iterable[Unit] = ()) -> int:
    """Deck room in a sea, less what friendly aircraft there take. It may be below 0."""
    friends, gone = war.friends(nation), {unit.id for unit in ignoring}
    units = [u for u in war.state.at(sea) if u.nation in friends and u.id not in gone]
    trapped = {unit.id for unit in units if not deck_of(war, unit)}
    planes = (u for u in units if war.domain(u) == "air" and u.aboard not in trapped)
    return sum(deck_of(war, u) for u in units) - sum(war.kind(u).deck_size for u in planes)


class Airspace:
    """The active nation's aircraft that are aloft, and the decks that they might use."""

    def __init__(self, war: War) -> None:
        self.war, self.nation, self.combat = war, war.active, is_combat_move(war)
        self.planes: dict[int, Placed] = {}
        self.carriers: dict[int, Placed] = {}
        self.attacked: set[str] = set()
        self._seas: dict[tuple[str, int], dict[str, Path] | None] = {}
        self._ways: dict[object, dict[str, Path]] = {}
        friends, kinds = war.friends(self.nation), war.map.kinds
        for zone, units in war.state.units.items():
            for unit in units:
                if unit.nation not in friends:
                    continue
                kind = kinds[unit.kind]
                if ATTACK in unit.did:
                    self.attacked.add(zone)
                if kind.deck and deck_of(war, unit):
                    self.carriers[unit.id] = zone, unit
                elif kind.domain == "air" and self._is_aloft(zone, unit):
                    self.planes[unit.id] = zone, unit

    def _is_aloft(self, zone: str, plane: Unit) -> bool:
        airborne = plane.left is not None or self.war.is_sea(zone)
        return airborne and plane.nation == self.nation and not plane.aboard

    def seas_for(self, zone: str, plane: Unit) -> dict[str, Path] | None:
        """The seas in an aircraft's reach. None if land is in reach too."""
        war, key = self.war, (zone, moves_left(self.war, plane, zone))
        if key not in self._seas:
            self._seas[key] = None
            if not reaches_land(war, self.nation, *key):
                paths = flights(war, self.nation, *key)
                self._seas[key] = {to: path for to, path in paths.items() if war.is_sea(to)}
        return self._seas[key]

    def flyers(self, planes: Iterable[Placed]) -> list[Flyer]:
        found = []
        for zone, plane in planes:
            if (seas := self.seas_for(zone, plane)) is not None:
                size = self.war.kind(plane).deck_size
                found.append(Flyer(plane, size, seas if size else {}))
        return sorted(found, key=lambda flyer: len(flyer.seas))

    def _voyages(self, sea: str, ship: Unit, cleared: set[str]) -> dict[str, Path]:
        key = sea, ship.kind, ship.left, frozenset(cleared)
        if key not in self._ways:
            self._ways[key] = voyages(self.war, ship, sea, combat=False, cleared=cleared)
        return self._ways[key]

    def is_touched_by(self, plan: Plan) -> bool:
        """Whether a move takes a carrier away, ties one to a battle, or makes need of a deck."""
        if any(sea == plan.path[-1] for sea, _ in self.carriers.values()):
            return True
        return any(self.war.kind(leg.units[0]).deck or self.needs_deck(leg) for leg in plan.legs)

    def needs_deck(self, leg: Leg) -> bool:
        plane = replace(leg.units[0], left=leg.left)
        return self.war.domain(plane) == "air" and self.seas_for(leg.path[-1], plane) is not None

    def decks(self, carriers: Iterable[Placed], cleared: set[str]) -> list[Deck]:
        war, decks = self.war, []
        for sea, ship in carriers:
            home = self.carriers[ship.id][0]
            guests = [u for u in war.state.cargo(home, ship) if war.domain(u) == "air"]
            held = ship.left is not None or sea in cleared if self.combat else DONE in ship.did
            ways: dict[str, Path] = {sea: (sea,)}
            if ship.nation == self.nation and not held:
                ways = self._voyages(sea, ship, cleared)
            taken = war.used(f"guests:{ship.id}") + sum(war.kind(u).deck_size for u in guests)
            decks.append(Deck(ship, deck_of(war, ship) - taken, ways))
        return decks + self._unplaced_decks

    @cached_property
    def _unplaced_decks(self) -> list[Deck]:
        war, decks = self.war, []
        for purse in () if war.rules.no_waiting_for_carriers else war.purses(self.nation):
            for kind, count in war.state.trays.get(purse, {}).items():
                if room := war.map.kinds[kind].deck:
                    seas: dict[str, Path] = {sea: (sea,) for sea in launching_seas(war, purse)}
                    decks += [Deck(None, room, seas)] * count
        return decks

    def stranded(self, plan: Plan | None = None) -> int:
        """How many aircraft could not land, now or after a move."""
        planes, carriers, cleared = dict(self.planes), dict(self.carriers), set(self.attacked)
        for leg in plan.legs if plan else ():
            to = leg.path[-1]
            if ATTACK in leg.deeds:
                cleared.add(to)
            for unit in leg.units:
                if unit.id in carriers:
                    carriers[unit.id] = to, replace(unit, left=leg.left)
                elif self.war.domain(unit) == "air":
                    planes[unit.id] = to, replace(unit, left=leg.left)
        flyers = self.flyers(planes.values())
        if not flyers:
            return 0
        return len(flyers) - len(match(flyers, self.decks(carriers.values(), cleared)))


def keep_landable(war: War, units: list[Unit], plans: Plans) -> None:
    """Cut each plan down until it strands no aircraft that could land before."""
    if not any(war.kind(unit).deck or war.kind(unit).deck_size for unit in units):
        return
    airspace = Airspace(war)
    before = airspace.stranded()
    decks = airspace.decks(airspace.carriers.values(), airspace.attacked)
    waters = {sea for deck in decks for sea in deck.seas}
    for to, plan in list(plans.items()):
        if not airspace.combat and war.is_sea(to) and to not in waters:
            plan.legs[:] = [leg for leg in plan.legs if war.domain(leg.units[0]) != "air"]
        while plan.legs and airspace.is_touched_by(plan):
            if (excess := airspace.stranded(plan) - before) <= 0:
                break
            _leave_behind(airspace, plan, excess)
        if not plan.legs:
            del plans[to]


def _leave_behind(airspace: Airspace, plan: Plan, count: int) -> None:
    """So many aircraft that need a deck, or else one carrier, or else everything."""
    flights = list(filter(airspace.needs_deck, plan.legs))
    carriers = [leg for leg in plan.legs if airspace.war.kind(leg.units[0]).deck]
    if not flights and not carriers:
        plan.legs.clear()
        return
    leg, count = (flights[-1], count) if flights else (carriers[0], 1)
    kept, place = leg.units[:-count], plan.legs.index(leg)
    plan.legs[place : place + 1] = [leg._replace(units=kept)] if kept else []
