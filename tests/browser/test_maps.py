"""Adding a TripleA map and playing a turn on it, by clicking."""

import pytest
from playwright.sync_api import expect

from tests.axis_allies.maps.samples import GAME, sample, unpacked, zipped
from tests.browser.axe import audit
from tests.browser.server import Server

TITLE = "Small <b>War</b>"


@pytest.fixture
def server(tmp_path):
    """Its own, so that no other test sees the map."""
    server = Server(tmp_path / "home").start()
    yield server
    server.kill()


def test_a_map_is_added_and_played_and_its_game_outlasts_it(screen, tmp_path):
    page = screen.page
    files = sample({GAME: lambda xml: xml.replace(b'War" v', b'&lt;b>War&lt;/b>" v')})
    (tmp_path / "cut.zip").write_bytes(zipped(files)[:999])
    screen.open()
    page.get_by_role("link", name="Add a TripleA map").click()
    page.get_by_label("Add a zip").set_input_files(tmp_path / "cut.zip")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.get_by_label("Add a folder").set_input_files(unpacked(files, tmp_path / "map"))
    expect(page.locator(".added h3")).to_have_text(TITLE)
    audit(screen)
    page.get_by_role("button", name="Play…").click()
    screen.dialog.get_by_text("People in every seat").click()
    screen.dialog.get_by_text("Start the game").click()
    screen.settle()
    game = screen.game

    screen.open("maps")
    page.get_by_role("button", name=f"Remove {TITLE}").click()
    screen.dialog.get_by_role("button", name="Remove").click()
    expect(page.locator(".added h3")).to_have_count(0)
    page.reload()
    screen.resume(game)

    screen.submit({"infantry": 2})
    screen.play_until(lambda decision: decision["form"]["form"] == "move")
    screen.open_order("declare")
    screen.press("On Russians")
    screen.move("poland", "baltic-states")
    screen.press("Fight the battles")
    screen.play_until(lambda decision: decision["seat"] == "russians")
    assert any(line.startswith("Germans collect") for line in screen.log())
    assert any("Battle of Baltic States" in line for line in screen.log())
