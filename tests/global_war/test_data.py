"""Global War's zones, nations, passages and set-ups: sums, counts and references."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "src/maproom/games/global_war/data"


def read(name):
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


ZONES = read("zones")["zones"]
MINORS = read("minors")["nations"]
WATER = read("passages")
SETUPS = {year: read(f"setup-{year}")["setup"] for year in (1936, 1939)}
SEAS = {
    f"{ocean}{number}"
    for ocean, count in {"a": 54, "m": 12, "i": 14, "p": 78}.items()
    for number in range(1, count + 1)
}
FULL_INCOMES = {
    "germany": 20,
    "ccp": 2,
    "ussr": 46,
    "japan": 16,
    "britain": 25,
    "fec": 14,
    "anzac": 7,
    "france": 18,
    "italy": 10,
    "kmt": 6,
    "usa": 63,
}
MAJORS = {"germany", "ussr", "japan", "britain", "france", "italy", "usa"}
CARRIER_ROOM = {"light-carrier": 1, "fleet-carrier": 2}
SHIPS = {
    *CARRIER_ROOM,
    "torpedo-boat-destroyer",
    "destroyer",
    "coastal-defence-ship",
    "light-cruiser",
    "heavy-cruiser",
    "battlecruiser",
    "battleship",
    "coastal-submarine",
    "submarine",
    "transport",
}

each_start = pytest.mark.parametrize("year", SETUPS)


def group(name):
    return {key for key, zone in ZONES.items() if name in zone.get("groups", ())}


def owners(year):
    return {key: zone["owner"] for key, zone in ZONES.items()} | SETUPS[year].get("owners", {})


def land_values(year):
    values = Counter()
    for zone, owner in owners(year).items():
        values[owner] += ZONES[zone]["value"]
    return values


def forces(year):
    for zone, nations in SETUPS[year]["units"].items():
        for nation, units in nations.items():
            yield zone, nation, units


def kinds(facilities):
    return [facility["kind"] for facility in facilities]


def test_the_board_has_its_printed_counts():
    printed = [kind for zone in ZONES.values() for kind in kinds(zone.get("facilities", ()))]
    assert len(ZONES) == 381
    assert printed.count("airbase") == 36
    assert sum(zone.get("victory", False) for zone in ZONES.values()) == 10
    assert sum(zone.get("capital", False) for zone in ZONES.values()) == 9


def test_land_sums_to_the_published_incomes():
    values = land_values(1936)
    assert {nation: values[nation] for nation in FULL_INCOMES} == FULL_INCOMES


def test_the_1939_front_gives_the_published_incomes():
    values = land_values(1939)
    assert (values["japan"], values["kmt"], values["ccp"]) == (24, 7, 2)


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("china", 16),
        ("manchukuo", 4),
        ("mongolia", 4),
        ("china-theatre", 26),
        ("spain", 6),
        ("australia", 7),
        ("new-zealand", 2),
        ("east-indies", 7),
        ("bloc-algeria", 3),
        ("bloc-west-africa", 4),
        ("bloc-equatorial-africa", 5),
        ("bloc-indian-ocean", 3),
        ("bloc-indochina", 4),
    ],
)
def test_groups_have_the_sizes_that_the_rules_give(name, size):
    assert len(group(name)) == size


def test_every_nation_owns_land_and_each_minor_its_capital():
    assert set(owners(1936).values()) == {*FULL_INCOMES, *MINORS}
    assert all(ZONES[minor["capital"]]["owner"] == key for key, minor in MINORS.items())
    assert sum(minor.get("warlord", False) for minor in MINORS.values()) == 8


def test_the_water_names_real_zones():
    for passage in WATER["passages"].values():
        assert set(passage["seas"]) <= SEAS
        assert set(passage["keys"]) <= set(ZONES)
    for crossing in WATER["crossings"].values():
        assert crossing["sea"] in SEAS
        assert set(crossing["zones"]) <= set(ZONES)
    for convoy in WATER["convoys"].values():
        assert convoy["nation"] in FULL_INCOMES
        assert set(convoy["seas"]) <= SEAS
        assert set(convoy["ends"]) <= set(ZONES)


@each_start
def test_troops_stand_on_their_own_land(year):
    owner = owners(year)
    for zone, nation, units in forces(year):
        if zone not in SEAS:
            assert owner[zone] == nation, zone
            assert not SHIPS & set(units), zone


@each_start
def test_only_ships_and_their_aircraft_are_at_sea(year):
    for zone, _, units in forces(year):
        if zone in SEAS:
            aboard = {kind: count for kind, count in units.items() if kind not in SHIPS}
            room = sum(CARRIER_ROOM.get(kind, 0) * count for kind, count in units.items())
            assert set(aboard) <= {"fighter", "tactical-bomber"}, zone
            assert sum(aboard.values()) <= room, zone


@each_start
def test_every_major_has_a_major_factory_and_large_factories_are_at_home(year):
    built = {zone: kinds(found) for zone, found in SETUPS[year]["facilities"].items()}
    large = {zone for zone in built if {"medium-factory", "major-factory"} & set(built[zone])}
    assert {ZONES[zone]["owner"] for zone in built if "major-factory" in built[zone]} == MAJORS
    assert all(ZONES[zone].get("home") for zone in large)


@each_start
def test_unfinished_ships_lie_in_their_nations_major_shipyards(year):
    for nation, ships in SETUPS[year]["building"].items():
        for ship in ships:
            assert owners(year)[ship["zone"]] == nation
            assert "major-shipyard" in kinds(ZONES[ship["zone"]]["facilities"])


def test_nations_gone_by_1939_leave_nothing_behind():
    gone = set(SETUPS[1939]["gone"])
    assert gone == set(owners(1936).values()) - set(owners(1939).values())
    assert not gone & {nation for _, nation, _ in forces(1939)}
