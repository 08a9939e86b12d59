"""Dropping an atomic bomb, by clicking."""

from playwright.sync_api import expect


def test_the_usa_reads_the_odds_and_bombs_tokyo(screen):
    page = screen.page
    screen.resume(screen.server.new_game("operation-unthinkable", ["usa"], "random"))
    screen.play_until(lambda decision: decision["id"] == "move")

    screen.open_order("atomic-strike")
    screen.pick_up("mariana-islands")
    assert screen.destinations()["tokyo"]
    screen.click_zone("tokyo")
    question = page.locator("dialog.warning")
    expect(question).to_contain_text("chance that Japan surrenders")
    question.get_by_role("button", name="Go back").click()
    screen.click_zone("tokyo")
    expect(question).to_be_visible()
    game = screen.game
    screen.open("rules")
    expect(question).to_have_count(0)

    screen.resume(game)
    screen.open_order("atomic-strike")
    screen.move("mariana-islands", "tokyo")

    screen.play_until(lambda decision: decision["title"] == "Move other units")
    expect(page.locator(".log")).to_contain_text("USA drops an atomic bomb on Tokyo")
    expect(page.locator(".log")).to_contain_text("for radiation, against")
    markers = screen.view()["scene"]["zones"]["tokyo"]["markers"]
    assert "radiation" in [marker["icon"] for marker in markers]
