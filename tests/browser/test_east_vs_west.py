"""Operation Pluto's first turn, by clicking."""

from playwright.sync_api import expect


def is_titled(words):
    return lambda decision: words in decision["title"]


def test_the_ussr_strikes_west_and_hands_over_to_the_usa(screen):
    page = screen.page
    screen.resume(screen.server.new_game("operation-pluto", ["ussr", "usa"], "random"))
    expect(page.locator(".log")).to_contain_text("surprise for the Comintern")
    screen.play_until(is_titled("spend up to"))
    screen.submit({"infantry": 2})

    screen.play_until(is_titled("Send units to attack"))
    screen.pick_up("hungary")
    assert screen.destinations()["austria"] is True
    screen.send_to("austria")
    guard = screen.view()["scene"]["zones"]["hungary"]["stacks"]
    assert [stack["badges"] for stack in guard] == [["garrison"]]
    screen.press("Fight the battles")
    screen.play_until(is_titled("End your turn"))
    expect(page.locator(".log")).to_contain_text("Battle of Austria")
    screen.press("End turn")

    screen.play_until(is_titled("USA: spend up to"))
    assert any(line.startswith("USSR collects") for line in screen.log())
    page.get_by_text("Standings", exact=True).click()
    page.get_by_role("button", name="Victory conditions").click()
    expect(screen.dialog).to_contain_text("Drive the Allies from mainland Europe")
