"""Research, lend-lease and rail, by clicking."""

from playwright.sync_api import expect

from tests.browser.test_global_war import is_production, pieces


def test_germany_researches_arms_spain_and_rails_troops(screen):
    log = screen.page.locator(".log")
    screen.resume(screen.server.new_game("global-war-1936", ["germany", "ccp"], "random"))
    screen.play_until(lambda decision: decision["id"] == "research")
    screen.submit()
    expect(log).to_contain_text("Germany researches")

    screen.play_until(is_production)
    screen.open_order("lend-lease")
    screen.choose("nationalist-spain")
    screen.choose("artillery")

    screen.play_until(lambda decision: decision["title"] == "Move other units")
    before = pieces(screen, "bavaria", "infantry")
    screen.pick_up("berlin")
    screen.destinations()
    screen.send_to("bavaria")
    assert pieces(screen, "bavaria", "infantry") > before

    screen.play_until(lambda decision: decision["seat"] == "ccp")
    expect(log).to_contain_text("Aid from Germany reaches Nationalist Spain")
