"""Conquest & Consequence, by clicking."""

from playwright.sync_api import expect

GAME = "conquest-and-consequence"


def test_japan_plays_a_year_with_a_battle(screen):
    screen.open()
    expect(screen.page.locator(f"[data-scenario='{GAME}']")).to_contain_text("own design")
    screen.resume(screen.server.new_game(GAME, ["japan"], "random"))
    stacks = screen.view()["scene"]["zones"]["vladivostok"]["stacks"]
    assert [(stack["icon"], stack.get("strength", 0)) for stack in stacks] == [("", 0)]

    fought = False
    while (scene := screen.view()["scene"])["date"] == "1936":
        decision = screen.decision()
        form = decision["form"]
        in_season = [card for card in form.get("cards", ()) if card["suit"] == scene["phase"]]
        if decision["id"] == "command" and in_season and not fought:
            screen.act(lambda card=in_season[0]: screen.pick_card(card["id"]))
        elif decision["id"] == "move" and not fought:
            attack_from_manchuria(screen)
            fought = True
        else:
            screen.answer_somehow()
    assert fought
    assert any(" fires at ground blocks" in line for line in screen.log())


def attack_from_manchuria(screen):
    screen.move("mukden", "peking")
    screen.press("End movement")
    screen.play_until(lambda decision: decision["id"] == "battle")
    expect(screen.page.get_by_text("Battle of", exact=False).first).to_be_visible()
    screen.press("Fight it out")


def test_a_curtain_falls_between_players_on_one_screen(screen):
    screen.resume(screen.server.new_game("rising-sun", ["japan", "usa"]))
    if screen.page.locator(".curtain").count():
        screen.lift_curtain()
    assert screen.bar.get_attribute("data-seat") == "japan"
    screen.bar.locator("[data-submit]").click()
    expect(screen.page.locator(".curtain")).to_contain_text("USA")
    expect(screen.page.locator("[data-card]")).to_have_count(0)
    screen.lift_curtain()
    assert screen.bar.get_attribute("data-seat") == "usa"


def test_a_card_takes_the_place_of_a_suggested_step_that_is_folded_away(screen):
    screen.resume(screen.server.new_game(GAME, ["japan"], "random"))
    screen.play_until(lambda decision: decision["id"] == "produce")
    expect(screen.panel.locator("summary").filter(has_text="Tokyo")).to_contain_text("Infantry")
    screen.set_count("investment", 2)
    expect(screen.panel.locator(".gauge")).to_contain_text("10 of 10")
    screen.submit()
    hand = screen.view()["scene"]["desk"][0]["cards"]
    assert sum(card["suit"] == "Investment" for card in hand) == 2
