"""Moving target first."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.screen import PHONE


def test_two_attacks_are_gathered_sent_and_taken_back(screen, server):
    screen.resume(server.new_game("europe-1941", people=["germans"]))
    screen.play_until(lambda decision: decision["id"] == "move")
    screen.click_zone("ukraine")
    expect(screen.page.locator(".zone-card")).to_contain_text("None of your pieces can go there")
    screen.open_order("declare")
    screen.press("On Russians")
    before = screen.view()["scene"]["zones"]

    screen.click_zone("ukraine")
    expect(screen.panel).to_contain_text("Attack Ukraine")
    screen.click_zone("romania")
    screen.panel.locator("[data-origin='poland'] [data-item='germans:armour'] .thing").click()
    expect(screen.bar.locator("[data-submit]")).to_have_text("Attack with 8")
    promised = screen.panel.locator(".chances[aria-busy='false'] .forecast b").first.inner_text()
    audit(screen, ".dock")
    screen.submit()
    (odds,) = server.api("GET", f"games/{screen.game}/forecasts", params={"seat": "germans"})
    assert (odds["zone"], f"{odds['attacker_wins']:.0%}") == ("ukraine", promised)

    screen.click_zone("belarus")
    screen.panel.get_by_role("button", name="Take all").click()
    screen.submit()
    for _ in range(2):
        screen.act(screen.bar.get_by_role("button", name="Undo").click)
    assert screen.view()["scene"]["zones"] == before


@pytest.mark.parametrize("screen", [PHONE], indirect=True)
def test_a_panel_leads_to_the_details_of_its_zone(screen, server):
    screen.resume(server.new_game("china-1936", people=["japan"]))
    screen.play_until(lambda decision: decision["id"] == "move")
    card = screen.page.locator(".zone-card")
    for zone, name in ("beiping", "Beiping"), ("rehe", "Rehe"):
        screen.click_zone(zone)
        screen.panel.get_by_role("button", name="Zone details").tap()
        expect(card.get_by_role("heading")).to_have_text(name)
        card.get_by_role("button", name="Close").tap()
        expect(card).to_have_count(0)
        screen.panel.get_by_role("button", name="Put the pieces down").tap()
