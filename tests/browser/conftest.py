import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import DESKTOP, Screen, launch
from tests.browser.server import Server

expect.set_options(timeout=20_000)


# Playwright's event loop must be gone before other folders' tests start theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Serves every real game. A test module may put another in its place."""
    server = Server(tmp_path_factory.mktemp("home")).start()
    yield server
    server.kill()


@pytest.fixture
def screen(request, browser, server):
    """A desktop, or the device given as an indirect parameter."""
    screen = Screen(browser, server, getattr(request, "param", DESKTOP))
    yield screen
    screen.close()


@pytest.fixture(autouse=True)
def no_faults():
    """Any console error, or request that leaves the server's origin, fails any test."""
    Screen.opened.clear()
    yield
    assert [fault for screen in Screen.opened for fault in screen.faults] == []
