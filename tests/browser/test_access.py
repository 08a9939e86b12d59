"""Themes, keys and axe-core. Other tests audit the screens that only their play reaches."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.screen import DESKTOP

DIALOGS = {
    "Players and bots": "select",
    "Invite friends": "form",
    "Standing orders": "select",
    "Turn summary": "textarea",
    "How to win": "dl",
    "Rules": "details",
    "Help and keys": "kbd",
    "Settings": "fieldset",
}
_BRIGHTNESS = """canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) / data.length / 0.75;
}"""


def close_dialog(screen):
    screen.page.keyboard.press("Escape")
    expect(screen.dialog).to_have_count(0)


def test_the_start_page_and_the_rules_pass_axe(screen):
    page = screen.page
    screen.server.new_game("china-1936", ["japan"])
    screen.open()
    page.locator(".saved").wait_for()
    page.locator(".scenario").first.wait_for()
    audit(screen)
    page.locator("[data-scenario=global-war-1936]").get_by_text("seats").click()
    audit(screen, "dialog")
    close_dialog(screen)
    page.locator("[data-scenario=global-war-1936]").get_by_text("How to win").click()
    screen.dialog.locator("dl").first.wait_for()
    audit(screen, "dialog")
    close_dialog(screen)
    screen.open("rules")
    page.locator(".rulebook summary").first.click()
    audit(screen)


def test_a_game_and_its_dialogs_pass_axe(screen):
    page = screen.page
    screen.resume(screen.server.new_game("china-1936", ["japan"]))
    screen.set_count("infantry", 1)
    audit(screen)
    page.get_by_role("button", name="Game menu").click()
    audit(screen, ".menu-list")
    page.keyboard.press("Escape")
    for entry, content in DIALOGS.items():
        screen.menu(entry)
        screen.dialog.locator(content).first.wait_for()
        audit(screen, "dialog")
        close_dialog(screen)
    page.click(".active-nation")
    screen.dialog.locator("table").first.wait_for()
    audit(screen, "dialog")
    close_dialog(screen)
    page.keyboard.press("/")
    screen.dialog.get_by_role("textbox").fill("bei")
    audit(screen, "dialog")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Standings", exact=True).click()
    screen.menu("History")
    page.locator(".history").wait_for()
    audit(screen)


@pytest.mark.parametrize("screen", [DESKTOP | {"color_scheme": "dark"}], indirect=True)
def test_the_theme_follows_the_system_until_one_is_chosen(screen):
    page, root = screen.page, screen.page.locator("html")
    screen.resume(screen.server.new_game("china-1936", ["japan"]))
    page.locator("canvas[data-drawn]").wait_for()
    expect(root).to_have_css("color-scheme", "dark")
    assert screen.map.evaluate(_BRIGHTNESS) < 90
    # All that shows before the script has run is the desk, so there is nothing to flash.
    desk = page.evaluate("getComputedStyle(document.body).backgroundColor")
    screen.menu("Settings")
    screen.dialog.get_by_role("button", name="Light").click()
    page.wait_for_function(f"() => ({_BRIGHTNESS})(document.querySelector('canvas.map')) > 130")
    page.reload()
    expect(root).to_have_css("color-scheme", "light")
    expect(page.locator("body")).to_have_css("background-color", desk)


def test_a_turn_is_played_with_keys_alone(screen):
    page, keys = screen.page, screen.page.keyboard

    def answer(key):
        before = screen.version
        keys.press(key)
        changed = page.locator(f".commandbar:not([data-version='{before}'])")
        screen.dialog.or_(changed).first.wait_for()
        if screen.dialog.count():
            keys.press("Enter")
        changed.wait_for()
        screen.settle()

    def go_to(name):
        keys.press("/")
        screen.dialog.get_by_role("textbox").wait_for()
        keys.type(f"{name}\n")
        expect(screen.dialog).to_have_count(0)

    screen.resume(screen.server.new_game("china-1936", ["japan"]))
    items = [item["id"] for item in screen.decision()["form"]["items"]]
    for key in str(items.index("infantry") + 1), "ArrowRight", "ArrowRight", "ArrowLeft":
        keys.press(key)
    answer("Enter")
    assert "Japan spends 6 IPP: 2 infantry." in screen.log()

    go_to("Rehe")
    keys.press("Space")
    assert screen.destinations()["beiping"]
    # On a fresh machine the odds solver is compiled first.
    odds = screen.panel.locator("[data-zone=beiping]")
    expect(odds).to_contain_text("%", timeout=180_000)
    promised = odds.text_content().split()[-1]
    keys.press("Shift+ArrowDown")
    expect(page.locator(".zone-card")).to_be_visible()
    go_to("Beiping")
    answer("Space")
    expect(page.locator(".zone-card")).to_contain_text(f"Attacker {promised}")
    answer("Enter")
    if page.locator(".battle").count():
        audit(screen)

    while (decision := screen.decision())["id"] != "buy":
        form = decision["form"]
        if form["form"] == "move" and form.get("trays") and screen.destinations():
            keys.press("n")
            answer("Space")
        else:
            answer("1" if form["form"] == "choose" and not form.get("usual") else "Enter")
    assert any(line.startswith("New for Japan") for line in screen.log())
    keys.press("a")
    expect(screen.panel.locator("[data-item=infantry] .figure")).to_have_text("2")
