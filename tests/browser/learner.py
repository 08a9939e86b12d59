"""A newcomer in the browser, who knows nothing and presses wherever the coach's ring is."""

# The middle of the ring, once it and the map have been at rest for a moment.
_RING = """async () => {
    const map = document.querySelector('canvas.map').map;
    for (let last = '', still = 0, tries = 0; tries < 200; tries++) {
        await new Promise((wake) => setTimeout(wake, 60));
        const box = document.querySelector('.pointer')?.getBoundingClientRect();
        const at = box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
        still = at && `${at}` === last && !map.camera.moving ? still + 1 : 0;
        last = `${at}`;
        if (still === 4) return at;
    }
    throw new Error(`No ring for: ${document.querySelector('.coach').innerText}`);
}"""
_MARK = """() => document.querySelector('.commandbar').dataset.version
    + document.querySelector('.coach').innerText
    + document.querySelectorAll('dialog[open], .menu-list').length"""


class Learner:
    def __init__(self, screen, scenario):
        self.screen, self.page = screen, screen.page
        self.coach = self.page.locator(".coach")
        screen.open()
        self.page.click(f"[data-lesson='{scenario}']")
        self.clicks = 1

    def stage(self):
        """Waits until there is something to do."""
        self.page.locator(".coach:not([data-stage='waiting'])").wait_for()
        return self.coach.get_attribute("data-stage")

    def press(self, label):
        self.coach.get_by_role("button", name=label).click()
        self.clicks += 1

    def obey(self, look=lambda: None):
        if self.stage() == "welcome":
            look()
            return self.press("Begin")
        before = self.page.evaluate(_MARK)
        if self.screen.dialog.count():
            look()
            self.screen.dialog.locator(".primary").click()
        else:
            x, y = self.page.evaluate(_RING)
            look()
            (self.page.touchscreen.tap if self.screen.touch else self.page.mouse.click)(x, y)
        self.clicks += 1
        return self.page.wait_for_function(f"before => ({_MARK})() !== before", arg=before)
