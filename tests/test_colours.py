"""Colours, as they look with protanopia, deuteranopia and tritanopia."""

from itertools import combinations

import pytest
from coloraide import Color

from maproom.cli.main import main
from maproom.engine import tints
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from tests.axis_allies.maps.samples import ADDED, GAME, sample, unpacked
from tests.axis_allies.real_maps import NAMES, game_from, real_tables

PLAINLY_APART = 10
"""In CIEDE2000, where about 2 can just be seen."""


def sights(colour):
    return [
        Color(colour),
        *(Color(colour).filter(k).clip() for k in ("protan", "deutan", "tritan")),
    ]


def confusable(colours):
    seen = {name: sights(colour) for name, colour in colours.items()}
    return [
        (one, other)
        for one, other in combinations(seen, 2)
        for a, b in zip(seen[one], seen[other], strict=True)
        if a.delta_e(b, method="2000") < PLAINLY_APART
    ]


def opening(game):
    return View(Table(game, SeededDice.from_number(1)), game.scenario.seats[0].id)


def powers(scene):
    blocks = {s.nation for zone in scene.zones.values() for s in zone.stacks if s.block}
    return {each.id: each.colour for each in scene.nations if each.seat or each.id in blocks}


def test_the_simulation_confuses_red_with_green():
    assert confusable({"red": "#c8473a", "green": "#5b8a4b", "blue": "#376bb8"}) == [
        ("red", "green")
    ]


def test_the_tints_of_overlays_differ():
    assert not confusable({tint: tint for tint in tints.ALL})


@pytest.mark.parametrize("scenario", sorted(catalog.shipped_ids()))
def test_powers_seats_and_legends_differ(scenario):
    view = opening(catalog.open_game(catalog.choose_setup(scenario)))
    scene = view.scene()
    assert len(powers(scene)) > 1 and not confusable(powers(scene))
    assert {seat.colour for seat in view.game.scenario.seats} <= {n.colour for n in scene.nations}
    for link in scene.overlays:
        assert not confusable(view.overlay(link.id).legend)


@pytest.mark.parametrize("name", NAMES)
def test_the_powers_of_tripleas_maps_differ(name):
    assert not confusable(powers(opening(game_from(real_tables(name))).scene()))


def test_an_added_maps_own_colours_are_kept_or_parted(tmp_path, monkeypatch):
    monkeypatch.setenv("MAPROOM_HOME", str(tmp_path / "home"))
    own = b"color.Reds=c8473a\ncolor.Greens=5b8a4b\ncolor.Twins=5b8a4b\n"

    def renamed(xml):
        names = {b"Russians": b"Reds", b"British": b"Greens", b"Italians": b"Twins"}
        for old, new in names.items():
            xml = xml.replace(old, new)
        return xml

    files = sample({GAME: renamed, "map.properties": lambda text: text + own})
    with pytest.raises(SystemExit, match="0"):
        main(["maps", "add", str(unpacked(files, tmp_path / "map"))])
    colours = powers(opening(catalog.open_game(catalog.choose_setup(ADDED))).scene())
    assert len(colours) == 4 and not confusable(colours)
    assert colours["reds"] == "#c8473a"
