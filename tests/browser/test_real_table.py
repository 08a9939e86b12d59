"""Edit mode and real dice, reached by clicking."""

from playwright.sync_api import expect

from tests.browser.axe import audit


def test_a_position_is_set_up_and_played_with_real_dice(screen):
    screen.resume(screen.server.new_game("china-1936", ["japan", "kmt", "ccp"], "random"))
    screen.act(lambda: screen.menu("Edit the board"))
    screen.press("A zone")
    screen.send_to("shensi")
    screen.press("Units of another nation")
    screen.choose("japan")
    screen.panel.get_by_label("Infantry", exact=True).fill("3")
    audit(screen, ".dock")
    screen.submit()
    screen.press("Finish editing")
    stacks = screen.view()["scene"]["zones"]["shensi"]["stacks"]
    assert [stack["count"] for stack in stacks if stack["nation"] == "japan"] == [3]

    screen.act(lambda: screen.menu("Use real dice"))
    screen.play_until(lambda decision: decision["id"] == "real-dice")
    dice = screen.decision()["form"]["items"]
    field = screen.panel.get_by_label("The faces rolled")
    field.fill("13")
    expect(screen.bar.locator("[data-submit]")).to_be_disabled()
    audit(screen, ".dock")
    field.fill("")
    for _ in dice:
        screen.panel.get_by_role("button", name="11", exact=True).click()
    screen.submit()
    screen.play_until(lambda decision: decision["id"] != "real-dice")
    lines = screen.server.api("GET", f"games/{screen.game}/events")["lines"]
    rolls = [roll["faces"] for line in lines for roll in line["event"].get("rolls", ())]
    assert [11] * len(dice) in rolls
