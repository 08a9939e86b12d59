import json

import shapely

from maproom.games import catalog
from maproom.games.axis_allies.maps.drawing import Drawing, Territory
from maproom.games.axis_allies.maps.sources import MapFiles

POLYGONS = """
West < (0,0) (99,0) (99,100) (0,100) >
East (North) < (102,0) (200,0) (200,100) (102,100) >
Sea < (0,102) (200,102) (200,300) (0,300) >
Isle < (80,180) (120,180) (120,220) (80,220) >
"""
CENTRES = "West (50,50)\nEast (North) (103,1)\nSea (100,200)\nIsle (100,200)"
NAMES = {"west": "West", "east": "East (North)", "sea": "Sea", "isle": "Isle"}


def drawn(polygons=POLYGONS, centres=CENTRES, properties=""):
    zones = tuple(Territory(id, name, id == "sea") for id, name in NAMES.items())
    return Drawing(MapFiles({}, polygons, centres, properties)).chart(zones)


def shape(zone):
    rings = [shapely.Polygon(zip(ring[::2], ring[1::2], strict=True)) for ring in zone["rings"]]
    return shapely.build_area(shapely.MultiLineString([ring.exterior for ring in rings]))


def test_cracks_are_closed_and_seas_are_cut_round_their_islands():
    chart = drawn(properties="map.scrollWrapX = false")
    shapes = {id: shape(zone) for id, zone in chart["zones"].items()}
    whole = chart["width"] * chart["height"]
    assert 0.99 * whole < sum(each.area for each in shapes.values()) <= whole
    assert shapes["west"].touches(shapes["east"]) and shapes["isle"].touches(shapes["sea"])
    assert [edge["zones"] for edge in chart["edges"]] == [["west", "east"]]
    assert not chart["wrap"]


def test_pieces_stand_at_the_centre_unless_it_is_cramped_or_outside():
    chart = drawn()
    for zone in chart["zones"].values():
        assert shape(zone).contains(shapely.Point(zone["anchor"]).buffer(0.95 * zone["room"]))
    assert chart["zones"]["west"]["anchor"] == [chart["width"] // 4] * 2
    assert chart["zones"]["east"]["room"] > chart["width"] / 5


def test_a_world_that_wraps_has_a_border_at_its_seam():
    [edge] = drawn()["edges"]
    assert len(edge["points"]) == 2


def test_case_spaces_and_line_ends_make_no_difference():
    def typed(text):
        return text.upper().replace(" ", " \xa0\t").replace(",", ", ").replace("\n", " \r\r")

    assert drawn(typed(POLYGONS), typed(CENTRES)) == drawn()


def test_the_teaching_map_connects_just_the_zones_that_touch_on_its_chart():
    board = catalog.open_game(catalog.choose_setup("europe-1941")).board()
    zones = json.loads(catalog.chart_paths()[board.chart].read_text())["zones"]
    shapes = {id: shape(zone) for id, zone in zones.items()}
    for id, zone in board.zones.items():
        touching = {other for other in shapes if (shapes[id] & shapes[other]).length > 0}
        assert set(zone.neighbours) == touching - {id}
