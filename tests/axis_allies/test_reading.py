"""The reader, on changed copies of the teaching map."""

import re
from random import Random

import pytest

from maproom.engine.dice import SeededDice
from maproom.engine.errors import InputError
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games.axis_allies.reading import read_game
from tests.axis_allies.bench import TEACHING_MAP
from tests.axis_allies.real_maps import game_from

TEXT = TEACHING_MAP.read_text(encoding="utf-8")


def attachment(kind, target, options, name="extra", more=""):
    rows = "".join(f'<option name="{key}" value="{value}"/>' for key, value in options.items())
    head = f'name="{name}" attachTo="{target}" javaClass="x.{kind}" {more}'
    return f"<attachment {head}>{rows}</attachment></attachmentList>"


def changed(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    ("old", "new", "listed"),
    [
        (
            "</attachmentList>",
            attachment("UnitAttachment", "infantry", {"isMarine": 1}),
            "isMarine (infantry)",
        ),
        (
            "</attachmentList>",
            attachment("WeatherAttachment", "Germans", {"snow": 1}),
            "WeatherAttachment snow",
        ),
        (
            "</propertyList>",
            '<property name="Use Fuel Cost" value="true"/></propertyList>',
            "Use Fuel Cost",
        ),
        (
            "</propertyList>",
            '<property name="Submersible Subs" value="false"/></propertyList>',
            "Submersible",
        ),
        ("</game>", "<territoryEffectList/></game>", "<territoryEffectList>"),
        ("<unitPlacement ", '<unitPlacement morale="3" ', "morale of <unitPlacement>"),
        ("TechActivationDelegate", "UserActionDelegate", "Phase UserActionDelegate"),
    ],
)
def test_what_is_not_enforced_is_listed_when_read_and_when_a_game_starts(old, new, listed):
    tables, unsupported = read_game(changed(old, new))
    assert [listed in what for what in unsupported] == [True]
    table = Table(game_from(tables), SeededDice.from_number(0))
    assert listed in table.opening[0].text
    assert listed in View(table, None).page("unsupported").sections[0].rows[0].cells[0]


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("attachment", "attatchment").replace("attachTo", "attatchTo").encode(),
        re.sub(r"<\?xml.*?\?>", "", TEXT).strip().encode("utf-16"),
    ],
    ids=["windows", "old spelling", "utf-16"],
)
def test_files_as_people_save_them_read_the_same(data):
    assert read_game(data) == read_game(TEXT.encode())


def test_variables_repeat_an_attachment():
    names = '<variable name="All"><element name="Germans"/><element name="Russians"/></variable>'
    each = attachment(
        "PlayerAttachment", "@All@", {"immuneToBlockade": "true"}, more='foreach="$All$"'
    )
    tables, unsupported = read_game(
        changed("</attachmentList>", f"{each}<variableList>{names}</variableList>")
    )
    assert [id for id, row in tables["nations"].items() if row.get("no_convoys")] == [
        "germans",
        "russians",
    ]
    assert unsupported == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not XML"),
        (TEXT.encode()[:3000], "cut short"),
        (b"<html/>", "not a TripleA game file"),
        (b"<game/>", "names no territory"),
        (b'<!DOCTYPE game [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><game>&b;</game>', "entities"),
        (b"<game>" + b"<a>" * 50, "nests more than"),
        (changed('t1="', 't1="Atlantis '), "there is no territory 'Atlantis"),
        (changed('quantity="', 'quantity="x'), "not a whole number"),
        (
            changed(
                "</attachmentList>",
                attachment("RulesAttachment", "Germans", {"conditions": "extra"}),
            ),
            "circle",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_game(data)


def test_a_damaged_file_is_refused_or_opens():
    rng, values, opened = Random(1), list(re.finditer(r'(?<==")[^"]*(?=")', TEXT)), 0
    for _ in range(120):
        spot = rng.choice(values)
        value = rng.choice(["", "-1", "0", "true", ":", "1:2:3", "9" * 30, rng.choice(values)[0]])
        try:
            tables, _ = read_game((TEXT[: spot.start()] + value + TEXT[spot.end() :]).encode())
        except InputError:
            continue
        View(Table(game_from(tables), SeededDice.from_number(0)), None).scene()
        opened += 1
    assert 0 < opened < 120
