"""Aircraft that are still aloft find their own way down."""

from maproom.engine.state import Step
from maproom.games.axis_allies.deeds import SCRAMBLED
from maproom.games.axis_allies.movement.air import flights
from maproom.games.axis_allies.movement.decks import Airspace, spare_room
from maproom.games.axis_allies.movement.frontiers import is_airfield, moves_left
from maproom.games.axis_allies.movement.sea import sail
from maproom.games.axis_allies.movement.travel import carry_out
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.decks import match
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

RULE = "AA-air-landing"
AWAITED = "awaited:"


class LandAircraft(Step, tag="aa.land-aircraft"):
    """Carriers go to meet those that need them. Some may wait for a carrier to be placed."""

    def run(self, war: War) -> None:
        airspace = Airspace(war)
        flyers = airspace.flyers(airspace.planes.values())
        decks = airspace.decks(airspace.carriers.values(), set()) if flyers else []
        berths = match(flyers, decks)
        for place, sea in dict.fromkeys(berth[1:] for berth in berths):
            ship, path = decks[place].ship, decks[place].seas[sea]
            if ship is None:
                war.use(AWAITED + sea)
            elif len(path) > 1:
                carry_out(war, Plan(PEACEFUL, path, [sail(war, [ship], path)._replace(rule=RULE)]))
        for place, _, sea in berths:
            _fly(war, [flyers[place].plane], flyers[place].seas[sea])
        berthed = {flyers[place].plane.id for place, _, _ in berths}
        aloft: dict[str, list[Unit]] = {}
        for id, (zone, plane) in airspace.planes.items():
            if id not in berthed and not is_airfield(war, plane.nation, zone):
                aloft.setdefault(zone, []).append(plane)
        for zone, planes in aloft.items():
            bring_down(war, zone, homeless(war, zone, planes))


class Ditch(Step, tag="aa.ditch"):
    """What waited for a carrier that never came is lost."""

    def run(self, war: War) -> None:
        for sea in war.used_with(AWAITED):
            planes = [u for u in war.own(sea) if war.domain(u) == "air" and not u.aboard]
            war.destroy(sea, homeless(war, sea, planes), RULE, "with nowhere to land")


def homeless(war: War, zone: str, planes: list[Unit]) -> list[Unit]:
    """Those of these aircraft that cannot stay where they are."""
    if not war.is_sea(zone):
        return [plane for plane in planes if not is_airfield(war, plane.nation, zone)]
    aloft = sorted(planes, key=lambda plane: moves_left(war, plane, zone))
    for plane in list(aloft):
        if 0 < war.kind(plane).deck_size <= spare_room(war, plane.nation, zone, aloft):
            aloft.remove(plane)
    return aloft


def way_down(war: War, plane: Unit, zone: str, moves: int) -> Path | None:
    """To a safe place if it can: where it started, or else the nearest."""
    paths, size = flights(war, plane.nation, zone, moves), war.kind(plane).deck_size

    def has_room(to: str) -> bool:
        if war.is_sea(to):
            return to != zone and 0 < size <= spare_room(war, plane.nation, to)
        return is_airfield(war, plane.nation, to)

    def is_safe(to: str) -> bool:
        guarded = any(war.domain(u) != "air" and war.kind(u).defence for u in war.state.at(to))
        return guarded or not any(war.hostile(near, plane.nation) for near in war.atlas.lands[to])

    def appeal(to: str) -> tuple[bool, bool, bool, bool, int, int]:
        safe = SCRAMBLED in plane.did or is_safe(to)
        same_footing = war.is_sea(to) == war.is_sea(plane.start or zone)
        own = war.leader(war.owner(to)) == plane.nation
        return safe, to == plane.start, same_footing, own, -len(paths[to]), len(war.state.at(to))

    best = max(filter(has_room, paths), key=appeal, default=None)
    return paths[best] if best else None


def bring_down(war: War, zone: str, planes: list[Unit], moves: int | None = None) -> None:
    """Land each aircraft within the movement that it has, or that is given, or lose it."""
    lost = []
    ashore: dict[Path, list[Unit]] = {}
    for plane in planes:
        path = way_down(war, plane, zone, moves_left(war, plane, zone) if moves is None else moves)
        if path is None:
            lost.append(plane)
        elif war.is_sea(path[-1]):
            _fly(war, [plane], path)
        else:
            ashore.setdefault(path, []).append(plane)
    for path, flight in ashore.items():
        for nation in dict.fromkeys(plane.nation for plane in flight):
            _fly(war, [plane for plane in flight if plane.nation == nation], path)
    war.destroy(zone, lost, RULE, "with nowhere to land")


def _fly(war: War, planes: list[Unit], path: Path) -> None:
    if len(path) > 1:
        carry_out(war, Plan(PEACEFUL, path, [Leg(planes, path, 0, RULE)]))
