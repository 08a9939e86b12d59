"""Learning in the browser: the guided first turns, how to win, and warnings."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.learner import Learner
from tests.browser.screen import DESKTOP, PHONE

MOST_CLICKS = 40


@pytest.mark.parametrize(
    ("screen", "scenario"),
    [(DESKTOP, "europe-1941"), (PHONE, "conquest-and-consequence")],
    indirect=["screen"],
    ids=["desktop", "phone"],
)
def test_a_lesson_is_finished_by_pressing_only_what_is_ringed(screen, scenario):
    learner = Learner(screen, scenario)
    while learner.stage() != "over":
        learner.obey()
        assert learner.clicks < MOST_CLICKS
    learner.press("Play on")
    expect(learner.coach).to_have_count(0)
    screen.settle()
    screen.answer_somehow()


def test_the_coach_follows_undo_a_reload_and_a_mind_of_ones_own(screen):
    learner, page = Learner(screen, "china-1936"), screen.page
    learner.obey()
    expect(learner.coach).to_contain_text("Add 2 \N{MULTIPLICATION SIGN} Infantry.")
    screen.set_count("infantry", 3)
    expect(learner.coach).to_contain_text("Your own choice will do too.")
    audit(screen, ".coach")

    screen.bar.locator("[data-submit]").click()
    expect(screen.dialog).to_contain_text("You have 5 IPP left")
    audit(screen, "dialog")
    screen.dialog.get_by_label("Do not warn me").check()
    screen.dialog.get_by_role("button", name="Go back").click()
    screen.bar.locator("[data-submit]").click()
    expect(learner.coach).to_contain_text("Click Rehe")

    learner.press("Do it for me")
    expect(learner.coach).to_contain_text("Fight the battles")
    page.reload()
    expect(learner.coach).to_contain_text("Fight the battles")
    screen.bar.get_by_role("button", name="Undo").click()
    expect(learner.coach).to_contain_text("Click Rehe")

    learner.press("Send the coach away")
    screen.menu("How to win")
    expect(screen.dialog.locator(".yours")).to_contain_text("March on Beiping")
    page.keyboard.press("Escape")
    screen.menu("Settings")
    expect(screen.dialog.get_by_label("Unspent money")).not_to_be_checked()
    page.keyboard.press("Escape")
    screen.menu("Call the coach back")
    expect(learner.coach).to_contain_text("Click Rehe")
