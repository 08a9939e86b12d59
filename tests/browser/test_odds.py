import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.screen import DESKTOP, PHONE


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"], indirect=True)
def test_a_battle_is_tapped_in_typed_in_and_shared(screen):
    page = screen.page
    screen.open("odds")
    verdict = page.locator(".odds-verdict")
    page.get_by_role("button", name="Axis & Allies").click()
    for unit in "infantry", "infantry", "artillery":
        page.get_by_role("button", name=f"More attacking {unit}", exact=True).click()
    page.get_by_label("Defender", exact=True).fill("2 infantery")
    expect(verdict).to_contain_text("Did you mean 'infantry'")
    page.get_by_label("Defender", exact=True).fill("2 Inf")
    expect(verdict).to_contain_text("77.8%")

    page.get_by_role("button", name="60%").click()
    expect(page.locator(".odds-results")).to_contain_text("2 infantry, 1 artillery: 10 IPC")
    expect(verdict).to_be_in_viewport()
    if not screen.touch:
        audit(screen)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.reload()
    expect(verdict).to_contain_text("77.8%")
    expect(page.get_by_label("Attacker", exact=True)).to_have_value("2 infantry, 1 artillery")
