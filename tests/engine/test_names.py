from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maproom.bots.simulate import seat_bots
from maproom.engine.errors import AmbiguousNameError, InputError, UnknownNameError
from maproom.engine.game import Setup
from maproom.engine.names import id_for
from maproom.engine.rules import find_rules
from maproom.games import catalog
from maproom.games.calculators import calculator

TITLES = {
    "cc": "Conquest & Consequence",
    "hill": "Königshügel",
    "city": "",
    "germans": "",
    "15": "",
}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" conquest and CONSEQUENCE ", "cc"),
        ("Conquest&Consequence", "cc"),
        ("konigshugel", "hill"),
        ("Cities", "city"),
        ("German", "germans"),
        ("\uff11\uff15", "15"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, meant):
    assert id_for("thing", typed, TITLES) == meant


@pytest.mark.parametrize("typed", ["", "?", "s", "1.5", "-15", "1 5", "conquest"])
def test_what_only_looks_alike_is_refused(typed):
    with pytest.raises(UnknownNameError):
        id_for("thing", typed, TITLES)


def test_an_id_comes_before_a_title_and_a_shared_title_is_refused():
    titles = {"axis": "Japan", "japan": "Japan", "north": "Korea", "south": "Korea"}
    assert id_for("thing", "JAPAN", titles) == "japan"
    with pytest.raises(AmbiguousNameError, match="north or south"):
        id_for("thing", "korea", titles)


@given(st.text(max_size=12))
def test_any_text_gives_an_id_or_a_message(typed):
    with suppress(InputError):
        assert id_for("thing", typed, TITLES) in TITLES


def test_titles_will_do_wherever_an_id_is_asked_for():
    assert catalog.find("Conquest & Consequence")[1].id == "conquest-and-consequence"
    setup = catalog.choose_setup("GlobalWar 1939", ["Going Nuclear, East vs. West"])
    assert set(setup.expansions) == {"going-nuclear", "east-vs-west"}
    assert catalog.choose_setup("europe-1941", options={"Low Luck ": " True"}) == Setup(
        "europe-1941", (), catalog.choose_setup("europe-1941").options | {"low-luck": "on"}
    )
    assert seat_bots(catalog.find("europe-1941")[1], ["German=random"])["germans"] == "random"
    assert calculator("Conquest & Consequence").system.id == "conquest"
    assert find_rules(catalog.rules().values(), "Long Marches")[0].title == "The Long March"
