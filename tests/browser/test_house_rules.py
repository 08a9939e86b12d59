"""The house rule of the manual, on a real server."""

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.pages import ROOT, write_files


@pytest.fixture
def server(tmp_path):
    write_files(ROOT / "docs/house-rules.md", tmp_path)
    command = "maproom", "--house-rule", str(tmp_path / "booty.py"), "serve", "--no-browser"
    server = Server(tmp_path, command).start()
    yield server
    server.kill()


def test_it_fires_for_bots_and_is_asked_for_by_a_server_without_it(screen, server):
    assert "War booty" in str(server.api("GET", "scenarios"))
    game = server.new_game("china-1936", [], expansions=["house-booty"])
    screen.open(f"game/{game}")
    expect(screen.page.locator(".log").get_by_text("finds booty").first).to_be_visible()
    screen.open("rules")
    expect(screen.page.get_by_text("House rules").first).to_be_attached()
    screen.page.wait_for_load_state("networkidle")

    server.kill()
    del server._command[3:5]
    server.start()
    screen.open(f"game/{game}")
    expect(screen.page.get_by_text("needs the house rule 'house-booty'")).to_be_visible()
    assert [each["id"] for each in server.api("GET", "games")] == [game]
