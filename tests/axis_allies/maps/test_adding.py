import json
from base64 import b64encode

import pytest
from starlette.testclient import TestClient

from maproom.games import catalog
from maproom.games.axis_allies.maps import installed
from maproom.server.app import create_app
from maproom.store.database import open_database
from maproom.store.library import Library
from tests.axis_allies.maps.samples import ADDED, GAME, SHARED, sample, unpacked, zipped


def serving(path):
    library = Library(open_database(f"sqlite:///{path}"))
    return TestClient(create_app(library), base_url="http://localhost")


def windows(data):
    return b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")


LAYOUTS = {
    "bare": sample(),
    "as downloaded": sample({"baseTiles/0_0.png": b"png"}, "small_war-master/map/"),
    "zipped on a Mac": sample({"games/._europe-1941.xml": b"\0", "__MACOSX/polygons.txt": b"\0"}),
    "saved on Windows": sample(dict.fromkeys(sample(), windows), "Small War\\"),
    "with a second skin": sample({"skins/night/polygons.txt": b"?"}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_zip_in_any_usual_layout_gives_the_same_scenario(maproom, tmp_path, layout):
    (tmp_path / "map.zip").write_bytes(zipped(LAYOUTS[layout]))
    status, [added], _ = maproom("maps", "add", tmp_path / "map.zip", "--json")
    assert status == 0
    assert (added["id"], added["territories"], added["unsupported"]) == (ADDED, 36, [])
    assert added["connections"] == sample()[GAME].count(b"<connection")


def test_an_added_folder_can_be_simulated_at_once_and_removed(maproom, tmp_path):
    folder = unpacked(sample(prefix="map/"), tmp_path / "small")
    for path in folder, folder / "map" / GAME:
        assert "All its rules are enforced." in maproom("maps", "add", path)[1]
    assert [each["id"] for each in maproom("maps", "list", "--json")[1]] == [ADDED]
    status, report, _ = maproom("simulate", ADDED, "--bots", "random", "--rounds", 1, "--json")
    assert status == 0 and report["actions"] > 10
    assert maproom("maps", "remove", ADDED)[0] == 0
    assert ADDED not in [scenario.id for scenario in catalog.scenarios()]


def test_no_map_takes_the_id_of_a_shipped_scenario_or_leaves_the_folder(maproom, tmp_path, home):
    def named(name):
        return sample()[GAME].replace(b"Small War", name.encode())

    names = {"games/a.xml": "Global War 1936", "games/b.xml": "../../\x9b2J", "games/c.xml": "战争"}
    files = sample({GAME: None} | {file: named(name) for file, name in names.items()})
    _, added, _ = maproom("maps", "add", unpacked(files, tmp_path / "map"), "--json")
    assert added[0]["id"] == "global-war-1936-2"
    assert added[1]["title"] == "../../ 2J"
    assert {path.stem for path in (home / "maps").iterdir()} == {each["id"] for each in added}
    assert all(catalog.find(each["id"])[1].title == each["title"] for each in added)


def test_a_whole_game_file_that_cannot_be_played_is_named_and_the_rest_are_added(maproom, tmp_path):
    files = sample({"games/other.xml": b"<game><info name='Other'/></game>"})
    status, added, errors = maproom("maps", "add", unpacked(files, tmp_path / "map"), "--json")
    assert (status, [each["id"] for each in added]) == (0, [ADDED])
    assert errors.startswith("Not added: games/other.xml")


def test_what_is_not_enforced_is_named_when_added_and_when_a_game_starts(tmp_path):
    odd = b'<option name="isMarine" value="1"/><option name="isInfantry"'
    files = sample({GAME: lambda xml: xml.replace(b'<option name="isInfantry"', odd)})
    with serving(tmp_path / "games") as client:
        [added] = client.post("/api/maps", content=zipped(files)).json()["scenarios"]
        [name] = added["unsupported"]
        assert "isMarine" in name
        game = client.post("/api/games", json={"scenario": ADDED}).json()
        assert name in game["scenario"]["provenance"]
        assert "isMarine" in client.get(f"/api/games/{game['id']}/events").text


def test_a_game_outlasts_its_map_here_and_on_another_machine(tmp_path, monkeypatch):
    with serving(tmp_path / "here") as client:
        files = {name: b64encode(data).decode() for name, data in sample(prefix="x/").items()}
        assert client.post("/api/maps/folder", json=files).status_code == 201
        assert client.get("/api/scenarios").json()[-1]["scenario"]["id"] == ADDED
        game = client.post("/api/games", json={"scenario": ADDED}).json()
        chart_at = f"/api/charts/{game['board']['chart']}"
        chart = client.get(chart_at).json()
        save = client.get(f"/api/games/{game['id']}/export").content
        assert client.delete(f"/api/maps/{ADDED}").status_code == 204
        assert client.get(chart_at).status_code == 404

    def check_opens(client, id):
        assert client.get(f"/api/games/{id}").json() == game | {"id": id}
        assert client.get(chart_at, params={"game": id}).json() == chart
        assert client.get(f"/api/games/{id}/view?seat=germans").json()["decisions"]
        assert client.get(f"/api/rules?scenario={ADDED}").json()
        assert client.put(f"/api/games/{id}/players", json={"italians": "random"}).is_success

    with serving(tmp_path / "here") as client:
        check_opens(client, game["id"])
    monkeypatch.setenv("MAPROOM_HOME", str(tmp_path / "elsewhere"))
    with serving(tmp_path / "there") as client:
        check_opens(client, client.post("/api/games/import", content=save).json()["id"])


def test_the_maps_that_triplea_downloaded_are_offered_and_no_other_path(tmp_path):
    folder = tmp_path / "user/triplea/downloadedMaps"
    unpacked({"small-master.zip": zipped(sample()), "small-master.zip.properties": b""}, folder)
    unpacked(sample(), tmp_path / "user/triplea/private")
    with serving(tmp_path / "games") as client:
        assert client.get("/api/maps").json() == {"added": [], "downloaded": ["small-master.zip"]}
        assert client.post("/api/maps/downloaded", json="../private").status_code == 422
        assert client.post("/api/maps/downloaded", json="small-master.zip").status_code == 201
        assert [each["id"] for each in client.get("/api/maps").json()["added"]] == [ADDED]


def test_a_damaged_stored_map_spoils_no_other_scenario(maproom, home):
    unpacked({"maps/broken.json": b'{"summary'}, home)
    assert "europe-1941" in [scenario.id for scenario in catalog.scenarios()]
    assert maproom("maps", "remove", "broken")[0] == 0


@pytest.mark.skipif(not SHARED.exists(), reason="TripleA's maps are not part of the project")
def test_global_1940_is_added_whole_with_a_shape_for_every_zone(maproom):
    _, [added], _ = maproom("maps", "add", SHARED / "triplea-maps/world_war_ii_global", "--json")
    assert (added["territories"], added["connections"], added["unsupported"]) == (332, 829, [])
    chart = json.loads(installed.load(added["id"]).drawing)
    assert chart["wrap"] and len(chart["zones"]) == 332
    assert min(zone["room"] for zone in chart["zones"].values()) > 3
    assert {"germany", "poland"} in [set(edge["zones"]) for edge in chart["edges"]]
