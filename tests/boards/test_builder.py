"""The builder, run on a made-up world of three square provinces."""

import json
import tomllib

import pytest
import shapefile

from tools.boards.__main__ import build
from tools.boards.atlas import PROVINCES, RIVERS
from tools.boards.recipe import RecipeError, read_recipe

RECIPE = """
[frame]
id = "toy"
folder = "{folder}"
west = 0
east = 40
south = 0
north = 4
width = 4000

[land]
west = "AAA"
middle = {{ take = "AAA/East" }}
city = {{ disc = [15, 2, 60] }}
islet = {{ take = "BBB", size = 90 }}

[seas]
near = {{ name = "Near", within = "0 0, 40 4" }}
far = {{ name = "Far", ruled = true, within = "2500 0, 4000 400" }}
"""


@pytest.fixture
def make(tmp_path):
    for path in (PROVINCES, RIVERS):
        (tmp_path / path).parent.mkdir()
    squares = [
        ("AAA", "West", 4, 10, 1),
        ("AAA", "East", 10, 20, 1),
        ("BBB", "Rock", 30, 30.1, 0.05),
    ]
    with shapefile.Writer(tmp_path / PROVINCES) as provinces:
        for field in ("adm0_a3", "name", "region"):
            provinces.field(field, "C")
        for country, name, west, east, half in squares:
            south, north = 2 - half, 2 + half
            provinces.poly([[(west, south), (west, north), (east, north), (east, south)]])
            provinces.record(country, name, "")
    with shapefile.Writer(tmp_path / RIVERS, shapefile.POLYLINE) as rivers:
        rivers.field("name", "C")

    def make(more=""):
        text = RECIPE.format(folder=(tmp_path / "out").as_posix())
        (tmp_path / "a.toml").write_text(text)
        (tmp_path / "b.toml").write_text(more)
        build(read_recipe(tmp_path), tmp_path)
        chart = json.loads((tmp_path / "out/toy.chart.json").read_text())
        return chart, tomllib.loads((tmp_path / "out/borders.toml").read_text())

    return make


def test_borders_come_from_the_paint(make):
    chart, links = make('[railways]\nmain = "west middle city"')
    assert links["borders"] == {
        "west": ["middle", "near"],
        "middle": ["city", "near", "west"],
        "city": ["middle"],
        "islet": ["far"],
        "near": ["far", "middle", "west"],
        "far": ["islet", "near"],
    }
    assert links["railways"]["middle"] == ["city", "west"]
    assert chart["zones"]["islet"]["room"] >= 26
    assert chart["zones"]["city"]["room"] >= 58


def test_a_channel_parts_two_zones(make):
    _, links = make('[channels]\nsound = { along = "10 0.5, 10 3.5", width = 30 }')
    assert links["borders"]["west"] == ["near"]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ('[railways]\nmain = "west city"', "railways: city does not touch west"),
        ('[land]\nnorth = "AAA/Nowhere"', 'no "AAA/Nowhere"'),
        ('[land]\nall = "AAA"', "Nothing is left of west, middle, city"),
        ('[land]\nnorth = { within = "1 2 3" }', 'Expected "lon lat'),
        ('[land]\nnorth = { inside = "1 2, 3 4" }', "unknown field `inside`"),
    ],
)
def test_a_faulty_recipe_is_told_why(make, tmp_path, more, message):
    with pytest.raises(RecipeError, match=message):
        make(more)
    assert not (tmp_path / "out").exists()
