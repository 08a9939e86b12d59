import io
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maproom.engine.errors import InputError
from maproom.games.axis_allies.maps import sources
from maproom.games.axis_allies.maps.drawing import Drawing, Territory
from maproom.games.axis_allies.maps.sources import MB, MapFiles, files_in_zip
from tests.axis_allies.maps.samples import GAME, sample, unpacked, zipped

LAUGHS = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(10))
ENTITIES = b'<!DOCTYPE game [<!ENTITY e0 "ha">%s]><game><info name="&e10;"/></game>' % LAUGHS
COMB = b"Germany < " + b"".join(b"(%d,0) (%d,1500) " % (x, x) for x in range(2000)) + b">\n"


def half(data):
    return data[: len(data) // 2]


def spoiled(changes):
    return lambda: zipped(sample(changes))


BAD = {
    "empty": (lambda: b"", "not a TripleA map"),
    "a picture": (lambda: b"\x89PNG" + bytes(99), "not a TripleA map"),
    "another zip": (lambda: zipped({"word/document.xml": b"<w/>"}), "no polygons.txt"),
    "half a zip": (lambda: half(zipped(sample())), "cut short"),
    "bzip2": (lambda: zipped(sample(), zipfile.ZIP_BZIP2), "unusual method"),
    "two maps": (lambda: zipped(sample(prefix="a/") | sample(prefix="b/")), "several maps"),
    "no game": (spoiled({GAME: None}), "no game file"),
    "no centres": (spoiled({"centers.txt": None}), "no centers.txt"),
    "half a game": (spoiled({GAME: half}), "cut short"),
    "half a second game": (spoiled({"games/z.xml": half(sample()[GAME])}), "z.xml"),
    "half the polygons": (spoiled({"polygons.txt": half}), "cut short"),
    "a lost line": (spoiled({"polygons.txt": lambda t: t.split(b"\n", 1)[1]}), "'Algeria'"),
    "UTF-16": (spoiled({"map.properties": lambda t: t.decode().encode("utf-16")}), "not UTF-8"),
    "entities": (spoiled({GAME: ENTITIES}), "entities"),
    "a path upwards": (spoiled({"games/../../evil.png": b""}), "outside"),
    "a Windows path": (spoiled({"..\\evil.txt": b""}), "outside"),
    "a path from the root": (spoiled({"/evil.txt": b""}), "outside"),
    "a bomb": (lambda: zipped(sample({"polygons.txt": bytes(17 * MB)})), "limit is 16 MB"),
    "endless markup": (lambda: zipped(sample({GAME: b"<a/>" * 500_000})), "400,000 tags"),
    "a far point": (spoiled({"centers.txt": b"Algeria (999999,1)"}), "100,000 pixels"),
    "endless outlines": (spoiled({"polygons.txt": lambda text: text + COMB}), "too long to draw"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_zip_is_refused_with_its_cause_and_leaves_nothing(maproom, tmp_path, home, name):
    make, cause = BAD[name]
    (tmp_path / "map.zip").write_bytes(make())
    status, output, errors = maproom("maps", "add", tmp_path / "map.zip", "--json")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert [path.name for path in tmp_path.rglob("*") if path != home] == ["map.zip"]


def test_a_zip_that_lies_about_a_size_is_not_unpacked():
    data = zipped(sample({"polygons.txt": bytes(40 * MB)}))
    data = data.replace((40 * MB).to_bytes(4, "little"), (999).to_bytes(4, "little"))
    tracemalloc.start()
    with pytest.raises(InputError, match="damaged"):
        files_in_zip(io.BytesIO(data))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 36 * MB


@pytest.mark.parametrize("limit", ["MOST_ZIP_BYTES", "MOST_LISTING_BYTES", "MOST_BYTES_IN_ALL"])
def test_each_limit_of_size_holds(monkeypatch, limit):
    monkeypatch.setattr(sources, limit, 100)
    with pytest.raises(InputError, match="too large"):
        files_in_zip(io.BytesIO(zipped(sample())))


def test_a_folder_is_not_followed_out_of_itself(maproom, tmp_path):
    folder = unpacked(sample({"centers.txt": None}), tmp_path / "map")
    (tmp_path / "diary").write_text("Dear diary")
    (folder / "centers.txt").symlink_to(tmp_path / "diary")
    status, _, errors = maproom("maps", "add", folder)
    assert status == 2 and "outside" in errors and "Dear" not in errors


TINY = zipped({"polygons.txt": b"a" * 99, "centers.txt": b"b", "games/g.xml": b"c"})


@settings(max_examples=200)
@given(st.dictionaries(st.integers(2, len(TINY) - 1), st.integers(0, 255), min_size=1, max_size=4))
def test_a_mangled_zip_is_read_or_refused(changes):
    data = bytes(changes.get(at, byte) for at, byte in enumerate(TINY))
    with suppress(InputError):
        assert files_in_zip(io.BytesIO(data)).polygons == "a" * 99


POINTS = st.tuples(st.integers(-20, 60), st.integers(-20, 60)).map(str)
RINGS = st.lists(POINTS, max_size=6).map(lambda points: f"< {' '.join(points)} >")
OUTLINES = st.lists(RINGS, min_size=1, max_size=2).map(" ".join)
NOISE = st.just("") | st.text("<>(),-09 \r\n\0\xa0٣#=", max_size=4)


@settings(max_examples=150)
@given(OUTLINES, OUTLINES, POINTS, NOISE, st.integers(0, 60))
def test_any_outlines_are_drawn_or_refused(land, sea, centre, noise, at):
    polygons = f"Land {land}\nSea {sea}"
    files = MapFiles({}, polygons[:at] + noise + polygons[at:], f"Land {centre}\nSea (1,1)", noise)
    with suppress(InputError):
        chart = Drawing(files).chart((Territory("l", "Land", False), Territory("s", "Sea", True)))
        assert all(zone["rings"] and zone["room"] > 0 for zone in chart["zones"].values())
