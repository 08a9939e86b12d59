"""A first game of Global War, by clicking."""

from playwright.sync_api import expect


def pieces(screen, zone, icon):
    stacks = screen.view()["scene"]["zones"][zone].get("stacks", [])
    return sum(each.get("count", 1) for each in stacks if each["icon"] == icon)


def is_production(decision):
    return decision["form"]["form"] == "counts" and decision["form"].get("submit") == "Buy"


def test_a_whole_turn_then_the_bots_answer_and_play_outlives_the_server(screen):
    page = screen.page
    screen.start("china-1936", "axis")
    screen.play_until(is_production)
    date = screen.view()["scene"]["date"]
    screen.submit({"infantry": 2})

    screen.play_until(lambda decision: decision["form"]["form"] == "move")
    screen.pick_up("rehe")
    assert screen.destinations()["beiping"] is True
    screen.send_to("beiping")
    screen.click_zone("beiping")
    # On a fresh machine the odds solver is compiled first.
    expect(screen.panel).to_contain_text("Attacker", timeout=180_000)
    page.keyboard.press("Escape")
    screen.press("Fight the battles")
    screen.play_until(lambda decision: decision["form"].get("trays"))
    expect(page.locator(".log")).to_contain_text("Battle of Beiping")
    assert page.locator(".log .line.dice .die").count() >= 7

    factory = next(iter(screen.destinations()))
    before = pieces(screen, factory, "infantry")
    screen.send_to(factory)
    assert pieces(screen, factory, "infantry") == before + 2

    screen.menu("Settings")
    screen.dialog.get_by_text("Steady").click()
    page.keyboard.press("Escape")
    screen.play_until(lambda decision: decision["title"] == "End your turn")
    screen.bar.get_by_text("End turn").click()
    expect(screen.bar).to_have_attribute("data-state", "replaying")
    expect(screen.bar).to_contain_text("KMT")
    screen.bar.get_by_text("Instant").click()
    screen.settle()
    screen.play_until(is_production)
    assert screen.view()["scene"]["date"] != date
    assert any(line.startswith("KMT collects") for line in screen.log())

    decision, version = screen.decision(), screen.version
    screen.set_count("infantry", 1)
    screen.server.kill()
    expect(page.locator(".offline")).to_be_visible()
    screen.server.start()
    expect(page.locator(".offline")).to_be_hidden()
    assert (screen.decision(), screen.version) == (decision, version)
    screen.submit()
    assert any(line.startswith("Japan spends 3 IPP") for line in screen.log())


def test_the_world_has_nation_pages_and_orders(screen):
    page = screen.page
    screen.resume(screen.server.new_game("global-war-1936", ["germany", "japan"], "random"))
    page.locator(".active-nation").click()
    expect(screen.dialog.get_by_role("heading").first).to_have_text("Germany")
    screen.dialog.get_by_label("Read the rule").first.click()
    expect(screen.dialog.locator(".cited .standing")).to_be_visible()
    page.keyboard.press("Escape")

    screen.play_until(is_production)
    required = screen.decision()["id"]
    screen.open_order(next(d["id"] for d in screen.view()["decisions"] if d.get("optional")))
    page.keyboard.press("Escape")
    expect(screen.bar).to_have_attribute("data-decision", required)

    # A person who is not on turn gives an order from the same menu, then hands the screen back.
    screen.bar.get_by_role("button", name="Orders").click()
    page.locator(".menu-list h4:has-text('Japan') + [data-order]").click()
    expect(screen.bar).to_have_attribute("data-seat", "japan")
    expect(screen.panel).to_be_visible()
    page.keyboard.press("Escape")
    expect(screen.bar).to_have_attribute("data-seat", "germany")

    screen.bar.locator("[data-submit]").click()
    screen.dialog.get_by_text("Go back").click()
    assert screen.decision()["id"] == required


# At each of many zooms: the pairs of things that overlap, and how many zones show their pieces.
CROWDING = """({ map }) => [0.2, 0.3, 0.45, 0.7, 1, 1.6, 3].map((nearness) => {
    map.camera.flyTo([0, 0], map.camera.comfortable * nearness, false);
    const things = [...map.layout().placed];
    const clash = ({ box: a }, { box: b }) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const clashes = things.filter((a, at) => things.slice(at + 1).some((b) => clash(a, b)));
    return [clashes.map(({ zone }) => zone), things.filter(({ role }) => role === "pieces").length];
})"""


def test_counters_and_names_never_overlap(screen):
    screen.resume(screen.server.new_game("global-war-1939", ["germany"], "random"))
    manned = sum("stacks" in zone for zone in screen.view()["scene"]["zones"].values())
    clashes, shown = zip(*screen.map.evaluate(CROWDING), strict=True)
    assert not any(clashes)
    assert shown[2:] == (manned,) * 5
