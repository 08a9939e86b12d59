"""What touches on the screen touches in the rules. Measured from the chart's rings alone."""

import math
from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np
import pytest

from tests.boards.world import BORDERS, CHART, DATA, LAND, LINKS, SEAS, WATER, pairs

ZONES = CHART["zones"]


def corners(flat):
    return list(zip(flat[::2], flat[1::2], strict=True))


def sides(rings):
    return [ends for ring in rings for ends in pairwise(corners(ring + ring[:2]))]


def inside(point, zone):
    (x1, y1), (x2, y2) = np.array(sides(ZONES[zone]["rings"]), dtype=float).transpose(1, 2, 0)
    x, y = point[0] + 0.01, point[1] + 0.01
    level = (y1 > y) != (y2 > y)
    cuts = x1[level] + (y - y1[level]) * (x2 - x1)[level] / (y2 - y1)[level]
    return (cuts > x).sum() % 2 == 1


@pytest.fixture(scope="module")
def shared():
    """The sides that each two zones have in common."""
    owners = defaultdict(set)
    for name, zone in ZONES.items():
        for side in sides(zone["rings"]):
            owners[frozenset(side)].add(name)
    found = defaultdict(set)
    for side, names in owners.items():
        if len(names) > 1:
            found[frozenset(names)].add(side)
    return found


def test_the_chart_holds_every_zone():
    assert {name for name, zone in ZONES.items() if zone["sea"]} == SEAS.keys()
    assert {name for name, zone in ZONES.items() if not zone["sea"]} == LAND.keys()


def test_the_chart_is_a_small_download():
    assert (DATA / "world.chart.json").stat().st_size <= 700_000


def test_the_borders_are_what_touches_and_the_canals(shared):
    passages = WATER["passages"].values()
    canals = {frozenset(each["seas"]) for each in passages if each["kind"] == "canal"}
    assert shared.keys() | canals == pairs(BORDERS)


def test_no_border_is_too_short_to_see(shared):
    lengths = {pair: sum(math.dist(*side) for side in common) for pair, common in shared.items()}
    assert {pair: length for pair, length in lengths.items() if length < 18} == {}


@pytest.mark.parametrize("kind", [LAND, SEAS], ids=["land", "sea"])
def test_no_four_zones_meet_at_a_corner(kind):
    meetings = Counter(
        corner for zone in kind for corner in {side[0] for side in sides(ZONES[zone]["rings"])}
    )
    assert max(meetings.values()) == 3


def test_the_edges_are_the_inland_and_open_sea_borders(shared):
    drawn = {
        frozenset(edge["zones"]): {
            frozenset(side) for line in edge["points"] for side in pairwise(corners(line))
        }
        for edge in CHART["edges"]
    }
    alike = {pair for pair in shared if pair <= LAND.keys() or pair <= SEAS.keys()}
    assert drawn == {pair: shared[pair] for pair in alike}


def test_the_two_ends_of_the_sheet_match():
    def along(x):
        return {
            (name, y)
            for name, zone in ZONES.items()
            for one, other in sides(zone["rings"])
            if one[0] == other[0] == x
            for y in range(*sorted((one[1], other[1])))
        }

    assert along(0) == along(CHART["width"]) != set()


def test_pieces_stand_inside_their_zone():
    assert [name for name, zone in ZONES.items() if not inside(zone["anchor"], name)] == []


def test_every_zone_is_large_enough_to_click():
    assert {name: zone["room"] for name, zone in ZONES.items() if zone["room"] < 26} == {}


def test_cities_and_the_small_states_of_europe_have_room_for_counters():
    cities = [zone for zone, entry in LAND.items() if entry.get("city")]
    for zone in [*cities, "belgium", "netherlands", "slovakia", "switzerland", "konigsberg"]:
        assert ZONES[zone]["room"] >= 60, zone


def test_a_track_is_drawn_for_each_railway():
    tracks = [corners(line["points"]) for line in CHART["lines"] if line["kind"] == "railway"]
    links = sorted(map(sorted, pairs(LINKS["railways"])))
    for track, (one, other) in zip(tracks, links, strict=True):
        assert inside(track[0], one) and inside(track[-1], other), (one, other)
