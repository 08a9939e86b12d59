"""Aircraft that are still in the air find their own way down."""

from collections import Counter
from collections.abc import Iterable, Mapping

from maproom.engine.state import Step
from maproom.games.global_war.marks import PATROL
from maproom.games.global_war.movement.air import deck_room, deck_size, flights, is_airfield
from maproom.games.global_war.movement.legs import carry_out, moves_left
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, PEACEFUL, Leg, Plan
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit


class LandAircraft(Step, tag="gw.land-aircraft"):
    def run(self, war: War) -> None:
        for zone in dict.fromkeys(zone for zone, _ in war.state.units_of(*war.movers)):
            if planes := airborne(war, zone, war.movers):
                bring_down(war, zone, planes)


def airborne(war: War, zone: str, nations: list[str]) -> list[Unit]:
    """These nations' aircraft that cannot stay in a zone. Those with least fuel get the decks."""
    planes = [
        unit
        for unit in war.state.at(zone)
        if unit.nation in nations and war.realm(unit) == "air" and not war.is_absent(unit)
        if PATROL not in unit.marks
    ]
    if zone not in war.map.seas:
        return [u for u in planes if u.left is not None and not is_airfield(war, u.nation, zone)]
    aloft = sorted(planes, key=lambda plane: moves_left(war, plane, zone))
    for plane in list(aloft):
        if deck_room(war, plane, zone, aloft):
            aloft.remove(plane)
    return aloft


def way_down(
    war: War, plane: Unit, zone: str, moves: int, booked: Mapping[str, int] | None = None
) -> Path | None:
    """Back where it started if it can, or else to the nearest, best guarded place."""
    paths = flights(war, plane, zone, moves)

    def has_room(to: str) -> bool:
        if to in war.map.seas:
            return to != zone and deck_room(war, plane, to, []) > (booked or {}).get(to, 0)
        return is_airfield(war, plane.nation, to) and not war.hostile(to, plane.nation)

    def appeal(to: str) -> tuple[bool, bool, int, int]:
        same_footing = (to in war.map.seas) == ((plane.start or zone) in war.map.seas)
        return to == plane.start, same_footing, -len(paths[to]), len(war.state.at(to))

    best = max(filter(has_room, paths), key=appeal, default=None)
    return paths[best] if best else None


def doomed(war: War, aloft: Iterable[tuple[str, Unit]]) -> list[Unit]:
    """Those of these aircraft that would find no place, were all to land now."""
    booked: Counter[str] = Counter()
    lost = []
    for zone, plane in aloft:
        if path := way_down(war, plane, zone, moves_left(war, plane, zone), booked):
            booked[path[-1]] += deck_size(war, plane)
        else:
            lost.append(plane)
    return lost


def bring_down(war: War, zone: str, planes: list[Unit], moves: int | None = None) -> None:
    """Land each aircraft within the movement that it has, or that is given, or lose it."""
    lost = []
    flying: dict[Path, list[Unit]] = {}

    def land(path: Path, flight: list[Unit]) -> None:
        for plane in flight:
            war.state.change(zone, [plane], did=tuple(d for d in plane.did if d != ATTACK))
        carry_out(war, Plan(PEACEFUL, path, [Leg(flight, path, 0, "GW-air-landing")]))

    for plane in planes:
        path = way_down(war, plane, zone, moves_left(war, plane, zone) if moves is None else moves)
        if path is None:
            lost.append(plane)
        elif path[-1] in war.map.seas:
            # At once, so that the next finds the deck taken.
            land(path, [plane])
        else:
            flying.setdefault(path, []).append(plane)
    for path, flight in flying.items():
        land(path, flight)
    war.destroy(zone, lost, "GW-air-landing", "with nowhere to land")
