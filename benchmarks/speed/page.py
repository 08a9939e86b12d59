"""The client in headless Chromium, with no graphics card. It must have been built.

A click is timed inside the page, until the frame that shows its answer. CPU time is that of the
page's main thread, where the map is drawn, with the server's.
"""

import time

from playwright.sync_api import sync_playwright

from benchmarks.speed.cases import SCENARIO
from benchmarks.speed.timing import TIMES
from tests.browser.screen import DESKTOP, PHONE, Screen, launch

TITLE = "Browser"
FRAMES = 60
IDLE = ".commandbar[data-state=deciding]"

# It waits for an element to appear or, after a "!", for it to go.
CLICK = """async ([target, awaited]) => {
    const there = () => !document.querySelector(awaited.replace(/^!/, "")) === (awaited[0] === "!");
    const canvas = document.querySelector("canvas.map");
    const started = performance.now();
    if (target.startsWith("zone ")) {
        const [x, y] = canvas.map.pointOf(target.slice(5));
        const { left, top } = canvas.getBoundingClientRect();
        canvas.dispatchEvent(new MouseEvent("click", { clientX: left + x, clientY: top + y }));
    } else if (target) document.querySelector(target).click();
    await new Promise((shown, failed) => {
        const watcher = new MutationObserver(() => there() && shown(watcher.disconnect()));
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
        setTimeout(() => failed(`${awaited} never came`), 30000);
        if (!target && there()) shown(watcher.disconnect());
    });
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return (performance.now() - started) / 1000;
}"""

MOVE = """async (canvas, [frames, zooming]) => {
    const { camera } = canvas.map;
    const frame = () => new Promise(requestAnimationFrame);
    const times = [];
    let last = await frame();
    for (let count = 0; count < frames; count++) {
        if (zooming) {
            const deltaY = count < frames / 2 ? 16 : -16;
            canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: 380, clientY: 300 }));
        } else camera.panBy(12, 0);
        const now = await frame();
        times.push((now - last) / 1000);
        last = now;
    }
    return times;
}"""


class Timed(Screen):
    def __init__(self, bench, browser, device=DESKTOP):
        super().__init__(browser, bench.server, device)
        self.bench = bench
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Performance.enable")

    def cpu(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return next(m["value"] for m in metrics if m["name"] == "ThreadTime") + self.bench.now()

    def rest(self):
        """Until the map has nothing left to draw."""
        self.page.wait_for_timeout(100)
        self.page.wait_for_function("() => !document.querySelector('canvas.map')?.map.restless")

    def click(self, feature, target, awaited):
        self.rest()
        started = self.cpu()
        seconds = self.page.evaluate(CLICK, [target, awaited])
        self.bench.note(feature, self.cpu() - started if self.bench.cpu else seconds)

    def load(self, feature, path, awaited):
        """With nothing cached."""
        started, cpu = time.perf_counter(), self.cpu()
        self.open(path)
        self.page.evaluate(CLICK, ["", awaited])
        seconds = self.cpu() - cpu if self.bench.cpu else time.perf_counter() - started
        self.bench.note(feature, seconds)

    def frames(self, feature, zooming=False):
        """The 95th percentile from frame to frame or, in CPU time, the mean."""
        self.rest()
        started = self.cpu()
        times = sorted(self.map.evaluate(MOVE, [FRAMES, zooming]))
        mean = (self.cpu() - started) / FRAMES
        self.bench.note(feature, mean if self.bench.cpu else times[FRAMES * 95 // 100])


def measure(bench):
    with sync_playwright() as playwright, bench.serving() as server:
        browser = launch(playwright)
        site(Timed(bench, browser))
        for case in bench.each_case():
            game = server.api("POST", "games/import", content=case.save.read_bytes())["id"]
            screen = Timed(bench, browser)
            screen.load("Open a game, nothing cached", f"game/{game}", "canvas[data-drawn]")
            move(screen, case)
            look(screen)
            pan(screen, "A frame")
            screen.close()
            screen = Timed(bench, browser, PHONE | {"color_scheme": "dark"})
            screen.resume(game)
            pan(screen, "A frame on a phone, dark")
            screen.close()


def site(screen):
    screen.load("The start page, nothing cached", "", "canvas.picture[width]")
    screen.page.wait_for_load_state("networkidle")
    screen.click("Open the calculator", "a[href='#/odds']", ".odds-verdict[aria-busy=false]")
    for side in "attacking", "defending", "attacking":
        add = f"[aria-label='More {side} infantry']"
        screen.click("Add a unit there", add, ".odds-verdict[aria-busy=false]")
    screen.click("Open the rules", "a[href='#/rules']", ".rulebook summary")
    screen.open()
    side = f"[data-scenario={SCENARIO}] [data-side=axis]"
    screen.page.locator(side).wait_for()
    screen.click("Start a game", side, "canvas[data-drawn]")
    screen.close()


def move(screen, case):
    go = case.attack.answer
    for _ in range(TIMES):
        screen.map.evaluate("(canvas, zone) => canvas.map.camera.reveal([zone], true)", go.origin)
        screen.click("Click a zone for its details", "zone paraguay", ".zone-card")
        screen.page.keyboard.press("Escape")
        screen.click("Click a target, to all that can reach it", f"zone {go.to}", "[data-origin]")
        screen.page.keyboard.press("Escape")
        screen.click("Click a stack, to lit routes", f"zone {go.origin}", "[data-routed]")
        screen.page.locator(".decision [data-zone]", has_text="%").first.wait_for(state="attached")
        for feature, target in ("Send it", f"zone {go.to}"), ("Undo", "[aria-label=Undo]"):
            screen.click(feature, target, f"{IDLE}[data-version='{screen.version + 1}']")
    screen.click("A hint for the whole combat move", ".hint-button", ".hint")
    screen.page.keyboard.press("Escape")


def look(screen):
    log = "[aria-label='Log and standings']"
    screen.page.click(log)
    screen.click("Open the log", log, ".log .line")
    screen.click("Open the standings", ".sidebar button:nth-of-type(2)", "!.log")
    screen.click("A nation's page", ".active-nation", "dialog table")
    screen.page.keyboard.press("Escape")
    screen.menu("History")
    history = screen.page.locator(".history")
    for _ in range(TIMES):
        earlier = f".history[data-version='{int(history.get_attribute('data-version')) - 1}']"
        screen.click("A step back in history", "[aria-label='A step back']", earlier)
    screen.page.get_by_role("button", name="Back to now").click()
    screen.settle()
    screen.page.get_by_role("button", name="Overlays").click()
    screen.click("An overlay", ".menu-list button:nth-of-type(2)", ".legend")
    screen.frames("A frame: panning with an overlay")
    screen.page.get_by_role("button", name="Remove the overlay").click()


def pan(screen, name):
    screen.frames(f"{name}: panning over new ground")
    screen.frames(f"{name}: zooming", zooming=True)
    screen.map.evaluate("canvas => canvas.map.camera.showAll()")
    screen.frames(f"{name}: panning the whole world")
