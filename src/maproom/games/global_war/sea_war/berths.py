"""Where docked ships lie. They stay in their harbour's sea, out of everybody's way."""

from maproom.engine.state import Record
from maproom.games.global_war.marks import DOCKED
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit


class Berths(Record, tag="gw.berths"):
    harbours: dict[str, str] = {}
    """The land zone of each docked ship, by its id."""


def berth_of(war: War, ship: Unit) -> str:
    """The zone in which it is docked, or ""."""
    return war.state.read(Berths).harbours.get(str(ship.id), "") if DOCKED in ship.marks else ""


def docked_in(war: War, zone: str) -> list[tuple[str, Unit]]:
    """The ships in a land zone's harbours, each with its sea."""
    if zone not in war.state.read(Berths).harbours.values():
        return []
    seas = war.map.coast[zone]
    return [
        (sea, unit) for sea in seas for unit in war.state.at(sea) if berth_of(war, unit) == zone
    ]


def dock(war: War, sea: str, zone: str, ships: list[Unit]) -> None:
    ids = {ship.id for ship in ships}
    war.state.put(sea, [unit.marked(DOCKED) for unit in war.state.at(sea) if unit.id in ids])
    war.state.edit(Berths).harbours.update({str(ship.id): zone for ship in ships})


def undock(war: War, sea: str, ships: list[Unit]) -> None:
    war.state.put(sea, [ship.marked(DOCKED, on=False) for ship in ships])
    for ship in ships:
        war.state.edit(Berths).harbours.pop(str(ship.id), None)
