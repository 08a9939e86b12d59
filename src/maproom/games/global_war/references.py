"""Whether the tables name only things that exist. An owner's override file may not."""

from collections.abc import Collection, Iterable

from maproom.engine.errors import InputError, check_known
from maproom.games.global_war.seats import SIDES
from maproom.games.global_war.tables import Data


def check_references(data: Data) -> None:
    _check_links(data)
    _check_zones(data)
    _check_waters(data)
    _check_setup(data)
    land = {zone_id for zone_id, zone in data.zones.items() if not zone.sea}
    for name, nation in data.nations.items():
        check_names(f"nations.{name}.capital", "land zone", filter(None, [nation.capital]), land)
        check_names(f"nations.{name}.side", "side", filter(None, [nation.side]), SIDES)
        check_names(f"nations.{name}.builds", "unit", nation.builds, data.units)
    for name, unit in data.units.items():
        check_names(f"units.{name}.buyers", "nation", unit.buyers, data.nations)
    check_names("forces", "nation", [each for force in data.forces for each in force], data.nations)
    for name, facility in data.facilities.items():
        becomes = filter(None, [facility.becomes])
        check_names(f"facilities.{name}.becomes", "facility", becomes, data.facilities)


def _check_links(data: Data) -> None:
    zones, borders = data.zones, data.borders
    for name in "borders", "impassable", "rivers", "waterways", "railways", "approaches", "reefs":
        for zone, near in getattr(data, name).items():
            check_names(f"{name}.{zone}", "zone", [zone, *near], zones)
    for name in "rivers", "railways", "waterways":
        for zone, near in getattr(data, name).items():
            for other in near:
                if other not in borders.get(zone, ()) and zone not in borders.get(other, ()):
                    raise InputError(f"{name}.{zone}: {zone} does not border {other}.")


def _check_zones(data: Data) -> None:
    zones = data.zones
    for zone_id, zone in zones.items():
        if zone.sea and zone.owner:
            raise InputError(f"zones.{zone_id}.owner: nobody owns a sea.")
        if not zone.sea:
            check_names(f"zones.{zone_id}.owner", "nation", [zone.owner], data.nations)
        check_names(f"zones.{zone_id}.terrain", "terrain", zone.terrain, data.terrain)
        for each in (*zone.facilities, *data.setup.facilities.get(zone_id, ())):
            key = f"facilities of {zone_id}"
            check_names(key, "facility", [each.kind], data.facilities)
            check_names(key, "zone", filter(None, [each.facing, *each.seas]), zones)
    for zone_id, approaches in data.approaches.items():
        check_names(f"approaches.{zone_id}", "terrain", approaches.values(), data.terrain)


def _check_waters(data: Data) -> None:
    zones = data.zones
    for name, passage in data.passages.items():
        check_names(f"passages.{name}", "zone", [*passage.seas, *passage.keys], zones)
    for name, crossing in data.crossings.items():
        check_names(f"crossings.{name}", "zone", [*crossing.zones, crossing.sea], zones)
    for name, convoy in data.convoys.items():
        check_names(f"convoys.{name}", "zone", [*convoy.seas, *convoy.ends], zones)
        check_names(f"convoys.{name}.nation", "nation", [convoy.nation], data.nations)


def _check_setup(data: Data) -> None:
    setup = data.setup
    check_names(
        "setup", "zone", [*setup.zones, *setup.units, *setup.facilities, *setup.owners], data.zones
    )
    paired = [nation for group in (*setup.order, *setup.wars) for nation in group]
    named = [*setup.owners.values(), *setup.patrons, *setup.patrons.values(), *setup.building]
    named += [*setup.gone, *setup.sides, *setup.research]
    check_names("setup", "nation", [*paired, *named, *setup.cash, *setup.income], data.nations)
    if not setup.order or not all(setup.order):
        raise InputError("setup.order: every turn needs a nation.")
    for nation in (nation for turn in setup.order for nation in turn):
        if not data.nations[nation].seat:
            raise InputError(f"setup.order: nobody plays {nation}.")
    for zone, forces in setup.units.items():
        check_names(f"setup.units.{zone}", "nation", forces, data.nations)
        for nation, counts in forces.items():
            key = f"setup.units.{zone}.{nation}"
            check_names(key, "unit", counts, data.units)
            astray = "land" if data.zones[zone].sea else "sea"
            for kind in (kind for kind in counts if data.units[kind].realm == astray):
                raise InputError(f"{key}: a {astray} unit such as {kind} cannot start in {zone}.")
    for nation, hulls in setup.building.items():
        check_names(f"setup.building.{nation}", "unit", [hull.kind for hull in hulls], data.units)
        check_names(f"setup.building.{nation}", "zone", [hull.zone for hull in hulls], data.zones)


def check_names(key: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
    """Refuse the value at a key of the tables, unless all its names are known."""
    try:
        check_known(what, names, known)
    except InputError as error:
        raise InputError(f"{key}: {error}") from None
