"""How soon a game is on screen, and how smoothly its map moves.

    python -m benchmarks.browser [--rounds 10] [--save FILE]

The client must be built. One game is `global-war-1936` after some rounds of bots' play; the other
has far more pieces than play gives. Headless Chromium draws without a graphics card.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.screen import DESKTOP, PHONE, Screen, launch
from tests.browser.server import Server

SCENARIO = "global-war-1936"
LOADS = 5
FRAMES = 240

# The time from one frame to the next: 16.7 ms keeps up with a 60 Hz display.
MOVE = """async (canvas, [frames, zooming]) => {
    const { camera } = canvas.map;
    const frame = () => new Promise(requestAnimationFrame);
    const times = [];
    let last = await frame();
    for (let count = 0; count < frames; count++) {
        if (zooming) {
            const deltaY = count % 80 < 40 ? 16 : -16;
            canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: 380, clientY: 300 }));
        } else camera.panBy(12, 0);
        const now = await frame();
        times.push(now - last);
        last = now;
    }
    return times;
}"""


def play(rounds, bots, folder):
    command = ["simulate", SCENARIO, "--bots", bots, "--rounds", str(rounds)]
    subprocess.run(
        [sys.executable, "-m", "maproom", *command, "--seed", "1", "--json", "--save", folder],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return next(Path(folder).iterdir())


def import_for_people(server, save):
    info = server.api("POST", "games/import", content=save.read_bytes())
    server.api("PUT", f"games/{info['id']}/players", json=dict.fromkeys(info["players"], "human"))
    return info["id"]


def crowded_game(server):
    """A new game with three more kinds of unit in every zone that has a holder."""
    seats = server.seats(SCENARIO)
    zones = server.api("GET", f"games/{server.new_game(SCENARIO, seats)}/view")["scene"]["zones"]
    lines = [
        f'"{zone}"."{shown["holders"][0]}" = {{ mechanized = 2, medium-armor = 3, marines = 1 }}'
        for zone, shown in zones.items()
        if shown.get("holders")
    ]
    return server.new_game(SCENARIO, seats, override="\n".join(["[setup.units]", *lines]))


def seconds_to_map(screen, game):
    """From asking for the page, with nothing cached, to a whole sharp map."""
    screen.open(f"game/{game}")
    return int(screen.page.locator("canvas[data-drawn]").get_attribute("data-drawn")) / 1000


def report_frames(screen, name, zooming=False):
    screen.page.wait_for_timeout(1500)
    times = sorted(screen.map.evaluate(MOVE, [FRAMES, zooming]))
    median, slow = statistics.median(times), times[len(times) * 95 // 100]
    print(f"  {name}: a frame takes {median:.1f} ms at the median, {slow:.1f} ms at the 95th")


def measure(browser, server, game, device):
    loads = []
    for count in range(LOADS):
        screen = Screen(browser, server, device)
        loads.append(seconds_to_map(screen, game))
        if count < LOADS - 1:
            screen.close()
    print(f"  on screen in {statistics.median(loads):.2f} s (worst of {LOADS}: {max(loads):.2f} s)")
    report_frames(screen, "panning over new ground")
    report_frames(screen, "zooming", zooming=True)
    screen.map.evaluate("canvas => canvas.map.camera.showAll()")
    report_frames(screen, "panning the whole world")
    screen.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--bots", default="quick")
    parser.add_argument("--save", type=Path, help="a save file to use in place of a new game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        save = options.save or play(options.rounds, options.bots, f"{folder}/saves")
        server = Server(f"{folder}/home").start()
        try:
            browser = launch(playwright)
            for game in import_for_people(server, save), crowded_game(server):
                zones = server.api("GET", f"games/{game}/view")["scene"]["zones"]
                stacks = sum(len(zone.get("stacks", ())) for zone in zones.values())
                for name, device in {"1440x900": DESKTOP, "390x844 at 2x": PHONE}.items():
                    print(f"{stacks} stacks, {name}")
                    measure(browser, server, game, device)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
