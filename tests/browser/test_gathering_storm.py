import csv

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.screen import PHONE

# Whatever the cards, the Rhineland can be tried at once and neither side need give way.
TINDERBOX = "aggressions.rhineland = { needs = 2, resistance = 20 }\npowers.germany.support = 5"


def figure(page, section, item):
    return page.get_by_role("region", name=section).get_by_role("row").filter(has_text=item).first


def hand_over(screen):
    if screen.page.locator(".curtain").count():
        screen.lift_curtain()


def pass_until(screen, wanted):
    """Spends nothing until the wanted decision is on screen."""
    while hand_over(screen) or (decision := screen.decision())["title"] != wanted:
        if decision["id"] in ("industry", "court"):
            screen.choose(decision["buttons"][0]["id"])
        else:
            screen.answer_somehow()


def test_from_sealed_orders_through_a_crisis_to_war_and_the_start_sheet(screen):
    page = screen.page
    screen.resume(
        screen.server.new_game("gathering-storm", ["germany", "britain"], override=TINDERBOX)
    )
    pass_until(screen, "Industry")
    screen.choose("mobilize")
    screen.submit({"armor": 0, "infantry": 2})
    expect(page.locator(".sidebar")).to_contain_text("It raises 2 infantry")
    screen.play_until(lambda decision: decision["id"] == "review")
    screen.press("Seal orders")

    pass_until(screen, "Provoke a crisis?")
    screen.send_to("rhineland")
    hand_over(screen)
    expect(page.locator(".sidebar")).to_contain_text("Resistance+20+20")
    audit(screen)
    for choice in "Threaten war", "Go on", "Issue an ultimatum", "Go to war":
        screen.press(choice)
        hand_over(screen)
    screen.play_until(lambda _: False)

    audit(screen, "dialog")
    screen.dialog.get_by_role("link", name="Start sheet").click()
    expect(figure(page, "Outbreak", "First turn")).to_contain_text("Crisis over the Rhineland")
    expect(figure(page, "Force pools", "Force pool")).to_contain_text("240")
    expect(figure(page, "Force pools", "Force pool")).to_contain_text("GST-4.36a published")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save CSV").click()
    rows = list(csv.DictReader(saved.value.path().read_text().splitlines()))
    assert (rows[0]["item"], rows[0]["value"]) == ("First turn", "Summer 1935")


@pytest.mark.parametrize("screen", [PHONE], indirect=True)
def test_a_form_from_a_real_table_and_its_worksheet(screen):
    page = screen.page
    screen.open("transition")
    page.select_option("[name=last_turn]", "Summer 1939")
    page.click("[data-part=italy] summary")
    page.fill("[data-part=italy] [name=military_factories]", "3")
    audit(screen)
    page.get_by_role("button", name="Start sheet").click()
    expect(page.get_by_role("region", name="Force pools")).to_contain_text("7 mobilizations at 8")
    audit(screen, ".figures[aria-label=Outbreak]")

    page.get_by_role("button", name="Worksheet").click()
    page.get_by_role("button", name="Begin the war").click()
    page.select_option("[name=event]", "mobilizes")
    page.select_option("[name=power]", "china")
    page.get_by_role("button", name="Enter it").click()
    expect(page.get_by_role("alert")).to_contain_text("China never mobilizes")
    audit(screen)
    page.select_option("[name=event]", "rockets")
    page.fill("[name=brps]", "4")
    page.get_by_role("button", name="Enter it").click()
    expect(figure(page, "Fall 1939", "Construction limit")).to_contain_text("then 4 more")

    page.reload()
    page.get_by_role("button", name="Worksheet").click()
    expect(figure(page, "Fall 1939", "Construction limit")).to_contain_text("then 4 more")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_the_log_outlasts_lines_that_are_written_while_it_is_fetched(screen, server):
    game = server.new_game("gathering-storm", people=["germany", "italy"], bot="random")
    screen.resume(game)
    screen.play_until(lambda decision: decision["id"] == "industry")
    partner = {"germany": "italy", "italy": "germany"}[screen.view()["seat"]]

    def ask(what, **query):
        return server.api("GET", f"games/{game}/{what}", params={"seat": partner, **query})

    def partner_acts():
        action = ask("hint")["actions"][0]
        wish = {"version": ask("view")["version"], "action": action}
        server.api("POST", f"games/{game}/actions", json=wish)

    def seal_meanwhile(route):
        while partner in ask("view")["waiting_for"]:
            partner_acts()
        route.continue_()

    before = screen.log()
    screen.page.route("**/events?*", seal_meanwhile, times=1)
    partner_acts()
    expect(screen.page.locator(".log")).to_contain_text("seals its orders")
    assert screen.log()[: len(before)] == before
