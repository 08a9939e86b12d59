"""What the client does for any game, tried on the toy."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.screen import DESKTOP, PHONE
from tests.browser.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"), ("tests.toy.serve",)).start()
    yield server
    server.kill()


def begin(screen, people=("red",), **choices):
    screen.resume(screen.server.new_game("skirmish", people, "random", **choices))


def army(screen, zone):
    stacks = screen.view()["scene"]["zones"][zone].get("stacks", [])
    return {each["icon"]: each.get("count", 1) for each in stacks if each["nation"] == "red"}


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], indirect=True, ids=["desktop", "phone"])
def test_a_game_is_played_to_its_end(screen):
    begin(screen, options={"rounds": "1"})
    screen.press("Guard")
    screen.submit({"infantry": 2})
    screen.pick_up("west")
    screen.set_count("infantry", 4)
    assert screen.destinations() == {"ford": True, "hill": False}
    screen.send_to("hill")
    assert army(screen, "hill") == {"infantry": 4, "light-armor": 1}
    assert army(screen, "west") == {"infantry": 1}
    screen.play_until(lambda decision: False)
    expect(screen.dialog).to_contain_text("The campaign is over.")


def test_a_refusal_links_to_its_rule_and_an_action_can_be_undone(screen):
    begin(screen)
    screen.press("Guard")
    screen.submit({"light-armor": 1})
    screen.pick_up("west")
    screen.click_zone("east")
    refusal = screen.page.locator(".refusal")
    expect(refusal).to_contain_text("They cannot march there.")
    audit(screen, ".notices")
    refusal.get_by_text("Read the rule").click()
    expect(screen.dialog.locator(".cited")).to_contain_text("Pieces march one zone")
    screen.dialog.get_by_role("searchbox").fill("TRUCES")
    expect(screen.dialog.locator(".rule")).to_contain_text(["A truce stops attacks"])
    screen.page.get_by_role("button", name="Close", exact=True).click()
    screen.act(lambda: screen.page.keyboard.press("Control+z"))
    expect(screen.panel.locator("[data-item='light-armor'] .figure")).to_have_text("1")
    screen.open_order("truce")
    screen.page.keyboard.press("Escape")
    expect(screen.panel.locator("[data-item='light-armor'] .figure")).to_have_text("1")
    screen.page.get_by_role("button", name="Log", exact=True).click()
    expect(screen.page.locator(".log")).to_contain_text("Round 1 begins.")
    assert "Red recruits 1." not in screen.log()


def test_a_curtain_keeps_each_seat_s_secrets_and_an_offer_crosses_it(screen):
    begin(screen, ("red", "blue"))
    expect(screen.page.locator(".curtain")).to_contain_text("For Red only")
    audit(screen, ".curtain")
    assert "secret-" not in screen.page.content()
    screen.lift_curtain()
    card = screen.view()["scene"]["desk"][0]["cards"][0]["id"]
    expect(screen.page.locator(".sidebar")).to_contain_text(card)
    screen.open_order("truce")
    screen.choose("offer")
    screen.press("Raid")
    expect(screen.page.locator(".curtain")).to_contain_text("For Blue only")
    expect(screen.page.get_by_text(card).first).to_be_hidden()
    screen.lift_curtain()
    assert card not in screen.page.content()
    audit(screen)
    screen.press("Accept")
    screen.page.get_by_role("button", name="Log", exact=True).click()
    expect(screen.page.locator(".log")).to_contain_text("A truce is signed.")
    assert "You seal a secret raid." not in screen.log()


def test_a_zone_is_found_as_it_is_typed(screen):
    begin(screen)
    screen.page.keyboard.press("/")
    screen.dialog.get_by_role("textbox").fill(" KONIGS")
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator(".zone-card")).to_contain_text("Königshügel")
    expect(screen.dialog).to_have_count(0)


def test_an_overlay_is_laid_and_lifted(screen):
    begin(screen)
    screen.page.get_by_role("button", name="Overlays").click()
    screen.page.locator(".menu-list").get_by_text("Forts").click()
    expect(screen.page.locator(".legend")).to_contain_text("Forts")
    audit(screen, ".legend")
    screen.page.get_by_label("Remove the overlay").click()
    expect(screen.page.locator(".legend")).to_have_count(0)


def test_a_seat_is_handed_to_a_bot_and_another_taken(screen):
    begin(screen, options={"rounds": "40"})
    screen.menu("Players and bots")
    screen.dialog.get_by_label("Red", exact=True).select_option("random")
    screen.dialog.get_by_label("Blue", exact=True).select_option("human")
    screen.dialog.get_by_text("Change seats").click()
    expect(screen.bar).to_have_attribute("data-seat", "blue")
    screen.settle()
    assert screen.view()["players"] == {"red": "random", "blue": "human"}


def test_an_override_file_is_checked_and_then_used(screen):
    def give(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
        screen.dialog.get_by_label("Override file").set_input_files(file)
        expect(screen.dialog.get_by_label("Override text")).to_have_value(text)
        screen.dialog.get_by_text("Start the game").click()

    screen.open()
    screen.page.get_by_text("Choose seats and rules").click()
    screen.dialog.get_by_text("Correct values").click()
    give("[units.infantri]\ncost = 2")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("infantry")
    give("[units.infantry]\ncost = 2")
    screen.settle()
    screen.press("Guard")
    expect(screen.panel.locator("[data-item='infantry'] .price")).to_have_text("2")


def test_a_game_is_exported_deleted_and_imported(screen):
    name = "<b>Sunday</b> & co"
    begin(screen, name=name)
    screen.press("Guard")
    screen.open()
    page = screen.page
    page.get_by_label(f"Export {name}").click()
    with page.expect_download() as saving:
        screen.dialog.get_by_role("button", name="Export").click()
    saved = saving.value.path()
    page.get_by_label(f"Delete {name}").click()
    screen.dialog.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("heading", name=name)).to_have_count(0)
    importer = page.get_by_label("Import a save file")
    importer.set_input_files({"name": "x.txt", "mimeType": "text/plain", "buffer": b"Hello"})
    expect(page.get_by_role("alert")).to_contain_text("save")
    importer.set_input_files(saved)
    screen.settle()
    assert screen.decision()["id"] == "recruit"
