"""Where aircraft spend the night: near the fighting, and behind enough troops."""

from collections.abc import Iterator
from functools import cache

from maproom.bots.zone_war.chart import FAR
from maproom.bots.zone_war.mind import Mind
from maproom.engine.decisions import Go
from maproom.systems.zone_war.plans import alike
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit

HOT_SPOTS = 6
FERRY_RANGE = 4


def rebase(mind: Mind, nation: str, wanted: dict[str, float]) -> Iterator[Go]:
    """`wanted` gives the zones over which aircraft would be of use."""
    outlook, air = mind.outlook(nation), mind.air
    hot = sorted(wanted, key=lambda zone: -wanted[zone])[:HOT_SPOTS]

    @cache
    def hops() -> dict[str, int]:
        """Flights from airfield to airfield, to reach the fighting."""
        links = {
            z: [n for n in air.within(z, FERRY_RANGE) if n in outlook.land] for z in outlook.land
        }
        return distances([zone for zone in outlook.land if air.between(zone, hot) <= 2], links)

    @cache
    def use(zone: str) -> float:
        near = (wanted[spot] / (2 + max(1, air.around(spot).get(zone, FAR))) for spot in hot)
        return max(near, default=0.0)

    def appeal(zone: str, origin: str, wing: float, far: bool) -> tuple[float, float, float]:
        threat = outlook.threat(zone)
        exposed = threat - outlook.defence(zone) - wing * (zone != origin) if threat else 0.0
        # A capital is worth the risk, as long as the aircraft can make the difference.
        risk = max(0.0, exposed - (wing if outlook.worth(zone) > 35 else 0))
        if threat and not any(outlook.kinds[u.kind].realm == "land" for u in mind.state.at(zone)):
            risk += threat
        guard = outlook.worth(zone) / 6 if exposed > -wing and threat else 0.0
        stay = 1.15 if zone == origin else 1.0
        return -risk, -hops().get(zone, FAR) if far else 0, stay * use(zone) + guard

    for origin, units in mind.free_units(nation).items():
        moves: dict[str, list[Unit]] = {}
        for wing in alike(unit for unit in units if outlook.kinds[unit.kind].realm == "air"):
            plane = wing[0]
            if outlook.pilot.is_absent(plane) or (plane.start or origin) in outlook.map.seas:
                continue
            idle = plane.left is None and not (hot and outlook.kinds[plane.kind].attack)
            if idle and outlook.threat(origin) <= outlook.defence(origin):
                continue
            fields = [z for z in outlook.pilot.airfields(origin, plane) if z in outlook.land]
            strength = outlook.kinds[plane.kind].defence * len(wing)
            far = bool(hot) and air.between(origin, hot) > FERRY_RANGE
            to = max(fields, key=lambda z: appeal(z, origin, strength, far), default=origin)
            if plane.left is None:
                to = outlook.pilot.free_deck(origin, plane) or to
            if to != origin:
                moves.setdefault(to, []).extend(wing)
        for to, planes in moves.items():
            yield from mind.go(origin, to, planes)
