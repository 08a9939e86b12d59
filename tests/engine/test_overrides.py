from random import Random

import pytest

from maproom.engine.errors import InputError
from maproom.engine.tables import merge
from maproom.games.overrides import new_game
from tests.toy.game import TABLES
from tests.toy.shelf import toy_setup

pytestmark = pytest.mark.usefixtures("toy")

CLEAN = """# From my box
[units.light-armor]
hits_at = 5
[zones.hill]
capital = true
[setup.ford]
blue = { light-armor = 1 }
"""
CHANGES = {
    "units": {"light-armor": {"hits_at": 5}},
    "zones": {"hill": {"capital": True}},
    "setup": {"ford": {"blue": {"light-armor": 1}}},
}


def tables(text):
    return new_game(toy_setup(), text).tables


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace("light-armor", "Light Armor").replace("hits_at", "hits at"),
        CLEAN.replace("light-armor", '"light_armors"').replace("5", "5.0"),
        CLEAN.replace("hill", "Königshügel").replace("ford", "The Ford"),
        CLEAN.replace("hill", "Ko\u0308nigshu\u0308gel"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("light-armor", "\u201cLight Armor\u201d").replace("hill", "\u2018hill\u2019"),
        f"\n```toml\n{CLEAN}```\n",
    ],
)
def test_a_file_as_people_type_it_gives_the_same_tables(text):
    assert tables(text) == merge(TABLES, CHANGES)


def test_names_are_spelt_as_ids_and_text_is_left_alone():
    changed = tables('homes.red = "The Ford"\nzones.ford.name = "Old Ford. # true"')
    assert (changed["homes"]["red"], changed["zones"]["ford"]["name"]) == (
        "ford",
        "Old Ford. # true",
    )


def test_a_line_that_is_not_toml_is_shown():
    with pytest.raises(InputError, match=r"at line 3.*'hits_at: 5'"):
        tables(CLEAN.replace("hits_at =", "hits_at:"))
    with pytest.raises(InputError, match="rich text"):
        tables("{\\rtf1\\ansi " + CLEAN)


def test_one_value_will_do_for_a_list_of_one():
    assert tables("zones.ford.terrain = mountain")["zones"]["ford"]["terrain"] == ["mountain"]


def test_a_border_changes_at_both_ends():
    borders = tables('[borders]\nwest = ["ford", "east"]')["borders"]
    assert (borders["hill"], borders["east"]) == (["ford", "east"], ["ford", "hill", "west"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[unitz.infantry]", "no key 'unitz'. Did you mean 'units'"),
        (
            "units.infantri.cost = 2",
            "at units: There is no key 'infantri'. Did you mean 'infantry'",
        ),
        ("setup.west.red.lite-armor = 2", "at setup.west.red: .* Did you mean 'light-armor'"),
        ('borders.west = ["fort"]', "at borders.west: .* Did you mean 'ford'"),
        ("borders.west.ford = 1", "not a list"),
        ('borders.west = ["west"]', "lists itself"),
        ('borders.west = ["east"]\nborders.east = []', "only one of west and east"),
        ('units.infantry.cost = "2"', "at units.infantry.cost: '2' is not a whole number"),
        ("units.infantry.cost = 2.5", "not a whole number"),
        ("units.infantry.cost = true", "not a whole number"),
        ("units.infantry = 3", "not a table"),
        ("zones.west.value = -1", "at zones.west.value: -1 is not between 0 and 1000"),
        ("setup.west.red.infantry = 99999999", "not between"),
        (
            "zones.west.value = 3\nunits.infantry.hits_at = 7",
            r"at units.infantry.hits_at: .*<= 6\.$",
        ),
        ("setup.west.blue.infantry = 1", "at setup.west.blue.infantry: Both seats"),
        ("zones.west.value = 1\nzones.West.value = 2", "at zones.west: it is given twice"),
        ("\n[units\n", r"not valid TOML.*line 2\)"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 5000 + "a = 1", "nested too deeply"),
        ("#" * 300_000, "256 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=message):
        tables(text)


def test_fuzzed_files_are_taken_or_refused_cleanly():
    rng, taken = Random(1), 0
    scraps = [
        *"[]{}=.,\"'#\\\n -0é\0",
        "1e999",
        "-inf",
        "2027-01-02",
        "9" * 5000,
        '"""',
        "west",
    ]
    scraps += "`\u201c\u201d\u2018\u2019"
    for _ in range(1500):
        at = rng.randrange(len(CLEAN))
        text = CLEAN[:at] + rng.choice(scraps) + CLEAN[at + rng.randrange(4) :]
        try:
            taken += tables(text).keys() == TABLES.keys()
        except InputError as error:
            assert str(error).startswith("Override file: ") and len(str(error)) < 400
    assert taken > 50
