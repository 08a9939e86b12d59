"""Whether the tables name only things that exist. An owner's override file may not."""

from collections.abc import Collection, Iterable

from maproom.engine.errors import InputError, unknown
from maproom.games.global_war.seats import SIDES
from maproom.games.global_war.tables import Data


def check_references(data: Data) -> None:
    _check_board(data)
    _check_setup(data)
    land = {zone_id for zone_id, zone in data.zones.items() if not zone.sea}
    for name, nation in data.nations.items():
        check_known(f"nations.{name}.capital", "land zone", filter(None, [nation.capital]), land)
        check_known(f"nations.{name}.side", "side", filter(None, [nation.side]), SIDES)
        check_known(f"nations.{name}.builds", "unit", nation.builds, data.units)
    for name, unit in data.units.items():
        check_known(f"units.{name}.buyers", "nation", unit.buyers, data.nations)
    check_known("forces", "nation", [each for force in data.forces for each in force], data.nations)
    for name, facility in data.facilities.items():
        becomes = filter(None, [facility.becomes])
        check_known(f"facilities.{name}.becomes", "facility", becomes, data.facilities)


def _check_board(data: Data) -> None:
    zones = data.zones
    for name in "borders", "impassable", "rivers", "waterways", "railways", "approaches", "reefs":
        for zone, near in getattr(data, name).items():
            check_known(f"{name}.{zone}", "zone", [zone, *near], zones)
    for name in "rivers", "railways", "waterways":
        for zone, near in getattr(data, name).items():
            for other in near:
                if other not in data.borders.get(zone, ()) and zone not in data.borders.get(
                    other, ()
                ):
                    raise InputError(f"{name}.{zone}: {zone} does not border {other}.")
    for zone_id, zone in zones.items():
        if zone.sea and zone.owner:
            raise InputError(f"zones.{zone_id}.owner: nobody owns a sea.")
        check_known(
            f"zones.{zone_id}.owner", "nation", () if zone.sea else [zone.owner], data.nations
        )
        check_known(f"zones.{zone_id}.terrain", "terrain", zone.terrain, data.terrain)
        for each in (*zone.facilities, *data.setup.facilities.get(zone_id, ())):
            key = f"facilities of {zone_id}"
            check_known(key, "facility", [each.kind], data.facilities)
            check_known(key, "zone", filter(None, [each.facing, *each.seas]), zones)
    for zone, approaches in data.approaches.items():
        check_known(f"approaches.{zone}", "terrain", approaches.values(), data.terrain)
    for name, passage in data.passages.items():
        check_known(f"passages.{name}", "zone", [*passage.seas, *passage.keys], zones)
    for name, crossing in data.crossings.items():
        check_known(f"crossings.{name}", "zone", [*crossing.zones, crossing.sea], zones)
    for name, convoy in data.convoys.items():
        check_known(f"convoys.{name}", "zone", [*convoy.seas, *convoy.ends], zones)
        check_known(f"convoys.{name}.nation", "nation", [convoy.nation], data.nations)


def _check_setup(data: Data) -> None:
    setup = data.setup
    check_known(
        "setup", "zone", [*setup.zones, *setup.units, *setup.facilities, *setup.owners], data.zones
    )
    paired = [nation for group in (*setup.order, *setup.wars) for nation in group]
    named = [*setup.owners.values(), *setup.patrons, *setup.patrons.values(), *setup.building]
    named += [*setup.gone, *setup.sides, *setup.research]
    check_known("setup", "nation", [*paired, *named, *setup.cash, *setup.income], data.nations)
    if not setup.order or not all(setup.order):
        raise InputError("setup.order: every turn needs a nation.")
    for nation in (nation for turn in setup.order for nation in turn):
        if not data.nations[nation].seat:
            raise InputError(f"setup.order: nobody plays {nation}.")
    for zone, forces in setup.units.items():
        check_known(f"setup.units.{zone}", "nation", forces, data.nations)
        for nation, counts in forces.items():
            key = f"setup.units.{zone}.{nation}"
            check_known(key, "unit", counts, data.units)
            astray = "land" if data.zones[zone].sea else "sea"
            for kind in (kind for kind in counts if data.units[kind].realm == astray):
                raise InputError(f"{key}: a {astray} unit such as {kind} cannot start in {zone}.")
    for nation, hulls in setup.building.items():
        check_known(f"setup.building.{nation}", "unit", [hull.kind for hull in hulls], data.units)
        check_known(f"setup.building.{nation}", "zone", [hull.zone for hull in hulls], data.zones)


def check_known(key: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"{key}: {unknown(what, name, known)}")
