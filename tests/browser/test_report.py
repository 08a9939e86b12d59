"""The laboratory's report, opened from a file."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from maproom.games.catalog import choose_setup
from maproom.jobs.runner import Runner
from maproom.lab.experiment import Experiment
from tests.browser.axe import audit
from tests.browser.screen import DESKTOP, PHONE

NAME = "</script><img src=x onerror=alert(1)>"
OVERRIDE = f"""# {NAME}
zones.germany.name = "{NAME}"
zones.poland.owner = "italians"
nations.germans.name = "{NAME}"
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path, setup = tmp_path_factory.mktemp("lab") / "report.html", choose_setup("europe-1941")
    overrides = {"first": OVERRIDE.replace("italians", "germans"), NAME: OVERRIDE}
    experiment = Experiment.plan(setup, overrides, compare=False, bots=["random"], rounds=1)
    experiment.run(Runner(1)).write(path)
    return path


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_report_stands_alone_and_its_map_answers(browser, report, device):
    with browser.new_context(**device) as context:
        page, heard = context.new_page(), []
        page.on("request", lambda request: heard.append(request.url))
        page.on("console", lambda message: heard.append(message.text))
        page.on("pageerror", heard.append)
        page.goto(report.as_uri())
        expect(page.locator("article h3").last).to_have_text(NAME)
        assert page.locator("img").count() == 0
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width == device["viewport"]["width"]

        page.get_by_role("slider").fill("0")
        page.locator("[data-zone=poland]").dispatch_event("pointerover")
        expect(page.locator("#pointed")).to_have_text(f"Poland: {NAME} 100%")
        page.get_by_role("combobox").select_option(index=2)
        expect(page.locator("#pointed")).to_have_text(f"Poland: Italians +100%, {NAME} -100%")
        page.get_by_label("Zoom in").check()
        expect(page.locator("[data-zone=poland]")).to_be_in_viewport()
        assert heard == [report.as_uri()]
        page.emulate_media(color_scheme="dark" if device is PHONE else "light")
        audit(SimpleNamespace(page=page))
