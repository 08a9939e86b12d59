"""Whether all aircraft can land at once, supposing that every attack succeeds."""

from collections.abc import Iterable

from msgspec.structs import replace

from maproom.games.axis_allies.economy.sites import launching_seas
from maproom.games.axis_allies.movement.air import flights, reaches_land
from maproom.games.axis_allies.movement.frontiers import is_combat_move, moves_left
from maproom.games.axis_allies.movement.sea import voyages
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.decks import Deck, Flyer, match
from maproom.systems.zone_war.plans import Leg, Plan, Plans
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
                if "attack" in unit.did:
                    self.attacked.add(zone)
                if kind.deck and deck_of(war, unit):
                    self.carriers[unit.id] = zone, unit
                elif (
                    kind.domain == "air"
                    and unit.nation == self.nation
                    and not unit.aboard
                    and (unit.left is not None or war.is_sea(zone))
                ):
                    self.planes[unit.id] = zone, unit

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
        found = [
            Flyer(plane, size, seas if size else {})
            for zone, plane in planes
            if (seas := self.seas_for(zone, plane)) is not None
            for size in [self.war.kind(plane).deck_size]
        ]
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
            held = ship.left is not None or sea in cleared if self.combat else "done" in ship.did
            ways: dict[str, Path] = {sea: (sea,)}
            if ship.nation == self.nation and not held:
                ways = self._voyages(sea, ship, cleared)
            taken = war.used(f"guests:{ship.id}") + sum(war.kind(u).deck_size for u in guests)
            decks.append(Deck(ship, deck_of(war, ship) - taken, ways))
        for purse in war.purses(self.nation):
            for kind, count in war.state.trays.get(purse, {}).items():
                if room := war.map.kinds[kind].deck:
                    decks += [
                        Deck(None, room, {s: (s,) for s in launching_seas(war, purse)})
                    ] * count
        return decks

    def stranded(self, plan: Plan | None = None) -> int:
        """How many aircraft could not land, now or after a move."""
        planes, carriers, cleared = dict(self.planes), dict(self.carriers), set(self.attacked)
        for leg in plan.legs if plan else ():
            to = leg.path[-1]
            if "attack" in leg.deeds:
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
    waters = {
        sea
        for deck in airspace.decks(airspace.carriers.values(), airspace.attacked)
        for sea in deck.seas
    }
    for to, plan in list(plans.items()):
        if not airspace.combat and war.is_sea(to) and to not in waters:
            plan.legs[:] = [leg for leg in plan.legs if war.domain(leg.units[0]) != "air"]
        while (
            plan.legs
            and airspace.is_touched_by(plan)
            and (excess := airspace.stranded(plan) - before) > 0
        ):
            if not _drop(airspace, plan, excess):
                plan.legs.clear()
        if not plan.legs:
            del plans[to]


def _drop(airspace: Airspace, plan: Plan, count: int) -> bool:
    """Leave behind aircraft that need a deck, or else a carrier."""
    kind = airspace.war.kind
    needy = list(filter(airspace.needs_deck, plan.legs))
    for leg in needy[::-1] or [leg for leg in plan.legs if kind(leg.units[0]).deck]:
        kept = leg.units[: -(count if needy else 1)]
        place = plan.legs.index(leg)
        plan.legs[place : place + 1] = [leg._replace(units=kept)] if kept else []
        return True
    return False


def seat_guests(war: War) -> None:
    """Allies' aircraft go aboard, their own side's carriers first, so that they sail with them."""
    friends = war.friends(war.active)
    for sea in [zone for zone in war.state.units if war.is_sea(zone)]:
        units = [unit for unit in war.state.at(sea) if unit.nation in friends]
        planes = [
            u for u in units if war.domain(u) == "air" and u.nation != war.active and not u.aboard
        ]
        rooms = {u: deck_of(war, u) for u in units if deck_of(war, u)} if planes else {}
        for plane in sorted(planes, key=lambda u: all(s.nation != u.nation for s in rooms)):
            size = war.kind(plane).deck_size
            fit = [ship for ship, room in rooms.items() if room >= size]
            if fit:
                ship = min(fit, key=lambda s: (s.nation != plane.nation, s.nation == war.active))
                rooms[ship] -= size
                if ship.nation == war.active:
                    war.state.change(sea, [plane], aboard=ship.id)
                else:
                    war.use(f"guests:{ship.id}", size)


def unseat_guests(war: War) -> None:
    """Those on a damaged carrier stay below until it is mended."""
    for sea, units in list(war.state.units.items()):
        if planes := [unit for unit in units if unit.aboard and war.domain(unit) == "air"]:
            sound = {unit.id for unit in units if deck_of(war, unit)}
            war.state.change(sea, [plane for plane in planes if plane.aboard in sound], aboard=0)
