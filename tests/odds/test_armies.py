import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maproom.engine.errors import InputError
from maproom.games.calculators import SYSTEMS, calculator
from maproom.odds.armies import Troop, written


def read(text, system="axis-allies"):
    return written(calculator(system).vocabulary.read(text))


@pytest.mark.parametrize(
    "text",
    [
        "6 inf, 2 Art + tank",
        "6 INFANTRY,2 artilleries,1 Tanks",
        "  6 inf 2 art 1 armour. ",
        "6inf; 2art; a tank",
        "6x infantry, 2 x artillery and one tank",
        "6xinf, 2\u00d7 art & tank",
        "inf x6, art x 2, tank",
        "infantry 6, artillery 2, tank 1",
        "infantry: 6, artillery=2, tank: 1",
        "\ufeffsix infantry\r\n2\tartillery\r\n\r\ntank\r\n",
        "\uff16\u00a0inf, 2 arty, tank, 0 fighters,",
        "4 inf, 2 infantrymen, 2 art., tank",
        '"6 inf, 2 art, tank"',
        "\u201c6 inf | 2 art with `tank`\u201d",
        "- 6 infantry\n* 2 artillery\n\u2022 tank",
        "1. 6 inf\n2) 2 art\n3. 1 tank",
        "Infantry,6\r\nArtillery;2\r\nTank,1",
        "infantry (6), artillery(2), tank",
        "inf 6 art 2 tank 1",
        "inf x6 art:2 tank=1",
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    assert read(text) == "6 infantry, 2 artillery, 1 tank"


@pytest.mark.parametrize(
    ("system", "text", "meant"),
    [
        ("axis-allies", "tactical_bomber, Tac Bombers", "2 tactical-bomber"),
        (
            "axis-allies",
            "2 bombers, aaGun, mech_infantry",
            "2 strategic-bomber, 1 aa-gun, 1 mechanized-infantry",
        ),
        ("axis-allies", "2 anti-aircraft guns, 1,200 inf", "2 aa-gun, 1200 infantry"),
        ("axis-allies", "2 Damaged BBs, subs", "2 damaged battleship, 1 submarine"),
        ("global-war", "2 T-34s, t34 3, 2 B-29, T 34", "5 t-34, 2 b-29, 1 t-34"),
        ("global-war", "inf 2 T-34, fifteen militia", "1 infantry, 2 t-34, 15 militia"),
        ("conquest", "2 inf (3), tank:2 fleet:4", "2 infantry:3, 1 tank:2, 1 fleet:4"),
        ("global-war", "6 inf, 2 Art + tank", "6 infantry, 2 artillery, 1 medium-armor"),
        ("global-war", "marine, 2 mtn inf, gurkha", "1 marines, 2 mountain-infantry, 1 gurkhas"),
        (
            "global-war",
            "hvy cruiser, coastal defense ship",
            "1 heavy-cruiser, 1 coastal-defence-ship",
        ),
        (
            "conquest",
            "2 Infantry:3, fortresses : 2 1 AF:4",
            "2 infantry:3, 1 fortress:2, 1 air-force:4",
        ),
        (
            "conquest",
            "fleet:3,100 subs:2 then carrier:4",
            "1 fleet:3, 100 submarine:2 / 1 carrier:4",
        ),
    ],
)
def test_names(system, text, meant):
    assert read(text, system) == meant


@pytest.mark.parametrize(
    ("system", "text", "message"),
    [
        ("axis-allies", "3 infantery", "Did you mean 'infantry'"),
        ("axis-allies", "2 t", "could be several units"),
        ("global-war", "2 cruisers", "'light-cruiser' or 'heavy-cruiser'"),
        ("global-war", "bomber", "'tactical-bomber', 'medium-bomber'"),
        ("axis-allies", "-3 inf", "cannot be read"),
        ("axis-allies", "2.5 inf", "cannot be read"),
        ("axis-allies", "7", "cannot be read"),
        ("axis-allies", "6 inf 2", "two counts"),
        ("axis-allies", "2 inf:3", "two counts"),
        ("axis-allies", "2001 inf", "limit is 2,000"),
        ("axis-allies", "1500 inf, 501 art", "limit is 2,000"),
        ("axis-allies", "9" * 5000 + " inf", "limit is 2,000"),
        ("axis-allies", "inf, " * 9000, "too long"),
        ("conquest", "2 infantry", "strength from 1 to 4"),
        ("conquest", "infantry:5", "strength from 1 to 4"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_list_is_refused_with_its_cause(system, text, message):
    with pytest.raises(InputError, match=message):
        read(text, system)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_unit_answers_to_its_id_name_and_aliases(system):
    vocabulary = calculator(system).vocabulary
    for kind in vocabulary.kinds.values():
        strength = ":1" * bool(kind.strength)
        for name in kind.id, kind.name, kind.id.upper(), *kind.aliases:
            troop = Troop(kind.id, 2, int(bool(strength)))
            assert vocabulary.read(f"2 {name}{strength}") == [troop], name


PIECES = [
    "inf",
    "t-34",
    "damaged",
    "fleet",
    "a",
    "x",
    "and",
    "then",
    "0",
    "3",
    "12",
    "\u0663",
    *" ,+:=/*.-_()|\n",
]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SYSTEMS), st.lists(st.sampled_from(PIECES) | st.text(max_size=2)))
def test_any_text_is_refused_or_reads_back_the_same(system, pieces):
    try:
        once = read("".join(pieces), system)
    except InputError:
        return
    assert read(once, system) == once
