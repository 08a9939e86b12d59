"""The client as a player uses it. Any game's browser tests drive it through `Screen`."""

import shutil
from typing import ClassVar
from urllib.parse import urlsplit

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

_SETTLED = """() => document.querySelector('.curtain button, dialog.warning')
    || ['deciding', 'over'].includes(document.querySelector('.commandbar')?.dataset.state)"""

# Waits for the map to come to rest with the zone in the clear.
_LOCATE = """async (canvas, zone) => {
    const frame = () => new Promise(requestAnimationFrame);
    while (canvas.map.camera.moving) await frame();
    canvas.map.camera.reveal([zone], true);
    do await frame(); while (canvas.map.camera.moving);
    return canvas.map.pointOf(zone);
}"""


def launch(playwright):
    """The system's Chromium, or else Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path)


class Screen:
    opened: ClassVar[list["Screen"]] = []
    """Every one of the test in progress, so that none of their faults goes unseen."""

    def __init__(self, browser, server, device=DESKTOP, pace="Instant"):
        self.server = server
        self.touch = device.get("has_touch", False)
        self.page = page = browser.new_context(**device).new_page()
        page.set_default_timeout(30_000)
        page.add_init_script(f"localStorage['maproom.pace'] ??= '\"{pace}\"'")
        page.add_init_script("localStorage['maproom.opponent'] ??= '\"quick\"'")
        self.faults = []
        """Console errors, and requests that left the server's origin."""
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._hear)
        page.on("websocket", self._watch)
        page.context.on("request", self._watch)
        Screen.opened.append(self)
        self.bar = page.locator(".commandbar")
        self.panel = page.locator(".decision")
        self.dialog = page.locator("dialog[open]")
        self.map = page.locator("canvas.map")

    def _hear(self, message):
        # The browser itself reports a refused action, and a server that a test has killed.
        expected = ("status of 422", "ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET")
        if message.type == "error" and not any(text in message.text for text in expected):
            self.faults.append(message.text)

    def _watch(self, request):
        if urlsplit(request.url.removeprefix("blob:")).netloc != urlsplit(self.server.url).netloc:
            self.faults.append(f"A request went to {request.url}")

    def close(self):
        self.page.context.close()

    def open(self, path=""):
        self.page.goto(f"{self.server.url}/#/{path}")

    def start(self, scenario, side):
        """One click on the start page."""
        self.open()
        self.page.click(f"[data-scenario='{scenario}'] [data-side='{side}']")
        self.settle()

    def resume(self, game):
        self.open(f"game/{game}")
        self.settle()

    def settle(self):
        """Waits until a person is needed, or the game is over."""
        self.page.wait_for_function(_SETTLED)

    @property
    def game(self):
        return self.page.url.split("/")[-1]

    @property
    def version(self):
        return int(self.bar.get_attribute("data-version"))

    @property
    def over(self):
        return self.bar.get_attribute("data-state") == "over"

    def view(self):
        """What the server shows the seat on screen."""
        seat = self.bar.get_attribute("data-seat") or ""
        return self.server.api("GET", f"games/{self.game}/view", params={"seat": seat})

    def decision(self):
        """The decision on screen, as the server states it."""
        shown = self.bar.get_attribute("data-decision")
        return next(each for each in self.view()["decisions"] if each["id"] == shown)

    def log(self):
        return self.page.locator(".log .told").all_inner_texts()

    def click_zone(self, zone):
        x, y = self.map.evaluate(_LOCATE, zone)
        (self.map.tap if self.touch else self.map.click)(position={"x": x, "y": y})

    def act(self, click):
        """Does something that answers a decision, accepts any warning, and waits for the next."""
        before = self.version
        click()
        warning = self.page.locator("dialog.warning .primary")
        changed = self.page.locator(f".commandbar:not([data-version='{before}'])")
        warning.or_(changed).first.wait_for(state="attached")
        if warning.count():
            warning.click()
            changed.wait_for(state="attached")
        self.settle()

    def press(self, label):
        """A button of the bar or an option of the panel, by its words."""
        places = self.page.locator(".commandbar, .dock")
        self.act(places.get_by_role("button", name=label).first.click)

    def choose(self, option):
        """A button or an option, by its id."""
        self.act(self.page.locator(f"[data-option='{option}']").click)

    def set_count(self, item, count):
        row = self.panel.locator(f"[data-item='{item}']")
        row.evaluate("row => row.closest('details')?.setAttribute('open', '')")
        if row.locator(".tick").count():
            if row.locator(".thing").get_attribute("aria-pressed") != str(bool(count)).lower():
                row.locator(".thing").click()
            return
        change = count - int(row.locator(".figure b").inner_text())
        for _ in range(abs(change)):
            row.locator(".stepper .tool").nth(int(change > 0)).click()

    def submit(self, counts=None):
        for item, count in (counts or {}).items():
            self.set_count(item, count)
        self.act(self.bar.locator("[data-submit]").click)

    def pick_card(self, card):
        self.panel.locator(f"[data-card='{card}']").click()

    def pick_up(self, zone):
        self.click_zone(zone)
        expect(self.panel.locator("[data-item]").first).to_be_visible()

    def destinations(self):
        """The lit zones for the pieces in hand, each with whether it means an attack."""
        self.panel.locator("[data-routed]").wait_for()
        pairs = "all => all.map(each => [each.dataset.zone, each.matches('.attack')])"
        return dict(self.panel.locator("[data-routed] [data-zone]").evaluate_all(pairs))

    def send_to(self, zone):
        self.act(lambda: self.click_zone(zone))

    def move(self, origin, to):
        self.pick_up(origin)
        self.send_to(to)

    def open_order(self, order):
        self.bar.get_by_role("button", name="Orders").click()
        self.page.click(f"[data-order='{order}']")
        expect(self.bar).to_have_attribute("data-decision", order)

    def lift_curtain(self):
        self.page.click(".curtain button")
        self.page.locator(".curtain").wait_for(state="detached")
        self.settle()

    def menu(self, entry):
        self.page.get_by_role("button", name="Game menu").click()
        self.page.locator(".menu-list").get_by_text(entry).click()

    def answer_somehow(self):
        """Gives the decision on screen the plainest answer that there is, by clicking."""
        if self.page.locator(".curtain").count():
            return self.lift_curtain()
        decision = self.decision()
        form, buttons = decision["form"], decision.get("buttons")
        if form["form"] == "counts":
            return self.submit()
        if form["form"] == "move" and form.get("trays") and (lit := self.destinations()):
            return self.send_to(next(iter(lit)))
        if buttons or form["form"] == "choose":
            return self.choose((form.get("options") or buttons)[0]["id"])
        if form["form"] == "agree":
            return self.press("Decline")
        choices = self.panel.locator("[data-card], [data-zone]")
        if (form.get("least", 1), form.get("most", 1)) == (1, 1):
            return self.act(choices.first.click)
        for place in range(form.get("least", 1)):
            choices.nth(place).click()
        return self.submit()

    def play_until(self, reached, most=200):
        """Answers plainly until `reached(decision)`, or the game is over."""
        for _ in range(most):
            if not self.page.locator(".curtain").count() and (
                self.over or reached(self.decision())
            ):
                return
            self.answer_somehow()
        raise AssertionError(f"Not reached in {most} decisions.")
