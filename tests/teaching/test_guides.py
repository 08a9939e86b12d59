"""How to win: one page for each scenario, whose names and figures are the engine's."""

import pytest

from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.games.global_war.calendar import date_name
from maproom.teaching.guides import guide_to
from tests.global_war.bench import game_of

MOST_WORDS = 480


def words(scenario):
    parts = guide_to(scenario).parts
    return " ".join(t for p in parts for t in (p.text, *p.points.values(), *p.advice.values()))


@pytest.mark.parametrize("scenario", sorted(catalog.shipped_ids()))
def test_every_scenario_has_one_page(scenario):
    box, found = catalog.find(scenario)
    parts = guide_to(scenario).parts
    assert [part.title for part in parts].count("The aim") == 1
    assert parts[0].title == "The aim"
    assert len(words(scenario).split()) <= MOST_WORDS
    assert {part.rule for part in parts} <= {"", *box.rules()}
    for part in parts:
        assert {*part.only_in, *part.not_in} <= catalog.shipped_ids()
        assert not part.advice or {seat.id for seat in found.seats} <= part.advice.keys()


@pytest.mark.parametrize("scenario", ["global-war-1939", "rising-sun"])
def test_pictures_are_framed_by_real_zones(scenario):
    framing = {zone for front in guide_to(scenario).fronts.values() for zone in front}
    assert framing <= game_of(scenario).board().zones.keys()


def test_expansions_are_explained_where_they_are_offered():
    assert {part.expansion for part in guide_to("global-war-1939").parts} == {
        "",
        "east-vs-west",
        "going-nuclear",
    }
    assert {part.expansion for part in guide_to("china-1936").parts} == {""}


def test_the_figures_of_global_war():
    tables, text = game_of("global-war-1939").tables, words("global-war-1939")
    cities = [zone["name"] for zone in tables["zones"].values() if zone.get("victory")]
    assert len(cities) == 10
    assert [city for city in cities if city not in text] == []
    assert f"From {date_name(tables['ending']['first_roll'])} a die" in text
    last = game_of("china-1936").tables["short_game"]["last_date"]
    assert f"after {date_name(last)}" in words("china-1936")


def test_the_figures_of_the_boxed_games():
    numbers = game_of("rising-sun").tables["numbers"]
    assert f"Reach {numbers['economic_victory']} victory" in words("rising-sun")
    assert f"lead after {numbers['last_year']}" in words("rising-sun")

    storm, text = game_of("gathering-storm").tables, words("gathering-storm")
    assert (
        "start {allies} points ahead and Russia {russia}".format(**storm["victory"]["handicap"])
        in text
    )
    assert f"readiness is above {storm['crises']['ultimatum_above']}" in text

    europe, text = game_of("europe-1941"), words("europe-1941")
    held = View(Table(europe, SeededDice.from_number(1)), None).scene().scores
    for side, needed in europe.switches.victory_cities.items():
        assert any(f"{held[side]} and {verb} {needed}" in text for verb in ("need", "needs"))
