"""The hint button."""

from playwright.sync_api import expect

from tests.browser.axe import audit


def test_a_turn_by_hints(screen, server):
    paper = screen.page.get_by_role("region", name="Hint")
    screen.resume(server.new_game("europe-1941", people=["germans"]))
    screen.bar.get_by_role("button", name="Hint").click()
    paper.get_by_role("button", name="Change it first").click()
    expect(paper).to_have_count(0)
    assert screen.version == 0

    screen.page.keyboard.press("h")
    expect(paper).to_be_visible()
    screen.submit()
    expect(paper).to_have_count(0)
    assert screen.decision()["id"] == "move"

    query = {"seat": "germans", "version": screen.version}
    plan = server.api("GET", f"games/{screen.game}/hint", params=query)
    screen.bar.get_by_role("button", name="Hint").click()
    expect(paper).to_contain_text(plan["advice"][0]["reason"])
    audit(screen, ".dock")
    paper.get_by_role("button", name="Accept the plan").click()
    done = query["version"] + len(plan["actions"])
    expect(screen.bar).to_have_attribute("data-version", str(done))
    assert len(plan["actions"]) > 1
    screen.settle()
    other_tab = screen.page.context.new_page()
    other_tab.goto(screen.page.url)
    other_tab.get_by_role("button", name="Hint").click()
    expect(other_tab.get_by_role("region", name="Hint")).to_contain_text("The plan is carried out")
    other_tab.close()
    screen.page.keyboard.press("h")
    expect(paper).to_contain_text("The plan is carried out")
    screen.act(screen.bar.get_by_role("button", name="Undo").click)
    query["version"] = screen.version
    assert server.api("GET", f"games/{screen.game}/hint", params=query) == plan


def test_a_hint_outlasts_what_others_do_meanwhile(screen, server):
    game = server.new_game("gathering-storm", people=["germany", "italy"], bot="random")
    screen.resume(game)
    screen.page.keyboard.press("h")
    paper = screen.page.get_by_role("region", name="Hint")
    expect(paper).to_be_visible()
    other = {"germany": "italy", "italy": "germany"}[screen.view()["seat"]]
    action = server.api("GET", f"games/{game}/hint", params={"seat": other})["actions"][0]
    version = screen.view()["version"]
    server.api("POST", f"games/{game}/actions", json={"version": version, "action": action})
    screen.page.wait_for_function(
        "v => document.querySelector('.commandbar').dataset.version > v", arg=version
    )
    screen.act(paper.get_by_role("button", name="Accept").click)
    expect(paper).to_have_count(0)
