"""The generated borders are sound, and fit the tables that are written by hand."""

from itertools import pairwise

import pytest

from tests.boards.world import BORDERS, LAND, LINKS, SEAS, WATER, pairs, reach, read

ALL = pairs(BORDERS)
SEAWAYS = {pair for pair in ALL if pair <= SEAS.keys()}
RAILWAYS = pairs(LINKS["railways"])


def test_every_zone_is_on_the_board():
    counts = {"a": 54, "m": 12, "i": 14, "p": 78}
    assert len(LAND) == 381
    assert set(SEAS) == {f"{ocean}{n + 1}" for ocean, count in counts.items() for n in range(count)}
    assert all(sea["name"].startswith(f"{key.upper()} ") for key, sea in SEAS.items())
    assert BORDERS.keys() == LAND.keys() | SEAS.keys()


@pytest.mark.parametrize("table", ["borders", "impassable", "rivers", "waterways", "railways"])
def test_a_table_lists_both_directions(table):
    for zone, others in LINKS[table].items():
        assert zone not in others
        assert all(zone in LINKS[table][other] for other in others)


@pytest.mark.parametrize("table", ["impassable", "rivers", "waterways", "railways", "approaches"])
def test_a_feature_lies_on_a_land_border(table):
    assert pairs(LINKS[table]) <= {pair for pair in ALL if pair <= LAND.keys()}


def test_nothing_runs_through_an_impassable_border():
    assert not pairs(LINKS["impassable"]) & (RAILWAYS | pairs(LINKS["waterways"]))


def test_an_approach_is_rougher_than_the_zone_behind_it():
    for zone, origins in LINKS["approaches"].items():
        assert not set(origins.values()) & set(LAND[zone].get("terrain", [])), zone


def test_every_zone_can_be_reached_without_flying():
    assert reach("berlin", ALL - pairs(LINKS["impassable"])) == BORDERS.keys()


def test_ships_can_reach_every_sea_but_the_caspian():
    assert SEAS.keys() - reach("a20", SEAWAYS) == {"m12"}


@pytest.mark.parametrize(
    ("shut", "inside"),
    [
        ("turkish-straits", "m10 m11"),
        ("gibraltar suez", "m1 m2 m3 m4 m5 m6 m7 m8 m9 m10 m11"),
        ("danish-straits kiel white-sea", "a12 a13 a14"),
        ("st-lawrence", "a24"),
    ],
)
def test_there_is_no_way_round_a_passage(shut, inside):
    gates = {frozenset(WATER["passages"][name]["seas"]) for name in shut.split()}
    assert reach(inside.split()[0], SEAWAYS - gates) == set(inside.split())


def test_the_atlantic_meets_the_pacific_only_at_panama_and_the_horn():
    meetings = {pair for pair in SEAWAYS if {sea[0] for sea in pair} == {"a", "p"}}
    assert meetings == {frozenset(("a40", "p76")), frozenset(("a49", "p78"))}


def test_a_strait_or_canal_is_a_border_and_the_arctic_route_is_not():
    for name, passage in WATER["passages"].items():
        assert (frozenset(passage["seas"]) in ALL) == (passage["kind"] != "route"), name


def test_every_facility_opens_on_a_sea_that_its_zone_touches():
    built = [(zone, entry.get("facilities", [])) for zone, entry in LAND.items()]
    for year in (1936, 1939):
        built += read(f"setup-{year}")["setup"]["facilities"].items()
    for zone, facilities in built:
        for facility in facilities:
            assert set(facility.get("seas", [])) <= BORDERS[zone], zone
            assert "facing" not in facility or facility["facing"] in BORDERS[zone], zone


def test_a_crossing_spans_a_sea_between_zones_that_do_not_touch():
    for name, crossing in WATER["crossings"].items():
        assert set(crossing["zones"]) <= BORDERS[crossing["sea"]], name
        assert frozenset(crossing["zones"]) not in ALL, name


def test_a_convoy_line_is_a_chain_that_reaches_its_ends():
    for name, convoy in WATER["convoys"].items():
        seas = convoy["seas"]
        assert set(map(frozenset, pairwise(seas))) <= SEAWAYS, name
        assert all(BORDERS[end] & {seas[0], seas[-1]} for end in convoy["ends"]), name


def test_a_reef_lies_off_its_coast():
    assert all(set(seas) <= BORDERS[zone] for zone, seas in WATER["reefs"].items())


def test_the_islands_are_the_zones_with_no_land_border():
    islands = {zone for zone, entry in LAND.items() if "island" in entry.get("groups", [])}
    assert islands == {zone for zone in LAND if BORDERS[zone] <= SEAS.keys()}


@pytest.mark.parametrize(
    ("capital", "off_the_line"),
    [
        ("berlin", ""),
        ("paris", ""),
        ("rome", ""),
        ("london", "northern-ireland"),
        ("washington-dc", ""),
        ("calcutta", ""),
        ("tokyo", "kyushu hokkaido"),
        ("sydney", "northern-territory tasmania north-island south-island"),
    ],
)
def test_a_homeland_is_linked_by_its_own_railways(capital, off_the_line):
    owner = LAND[capital]["owner"]
    home = {zone for zone, entry in LAND.items() if entry["owner"] == owner and entry.get("home")}
    linked = reach(capital, {pair for pair in RAILWAYS if pair <= home})
    assert home - linked == set(off_the_line.split())


def test_every_soviet_city_is_on_a_soviet_railway():
    soviet = {zone for zone, entry in LAND.items() if entry["owner"] == "ussr"}
    linked = reach("moscow", {pair for pair in RAILWAYS if pair <= soviet})
    assert {zone for zone in soviet if LAND[zone].get("city")} | {"primorsky-krai"} <= linked


def test_the_cape_to_cairo_railway_is_unfinished():
    assert "rhodesia" in reach("cape-town", RAILWAYS)
    assert "lower-egypt" not in reach("cape-town", RAILWAYS)
