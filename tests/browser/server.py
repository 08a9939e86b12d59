"""A real `maproom serve` in a process of its own, which a test may kill and start again."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import httpx2

ROOT = Path(__file__).parents[2]


class Server:
    def __init__(self, home, command=("maproom", "serve", "--no-browser")):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [sys.executable, "-m", *command, "--port", str(self.port)]
        self._environment = {**os.environ, "MAPROOM_HOME": str(home), "PYTHONUNBUFFERED": "1"}

    def start(self):
        self._process = subprocess.Popen(
            self._command, cwd=ROOT, env=self._environment, stdout=subprocess.PIPE, text=True
        )
        assert self.url in self._process.stdout.readline()
        return self

    @property
    def pid(self):
        return self._process.pid

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def api(self, method, path, **options):
        response = httpx2.request(
            method, f"{self.url}/api/{path}", timeout=60, trust_env=False, **options
        )
        return response.raise_for_status().json()

    def seats(self, scenario):
        scenarios = [listing["scenario"] for listing in self.api("GET", "scenarios")]
        return [
            seat["id"] for each in scenarios if each["id"] == scenario for seat in each["seats"]
        ]

    def new_game(self, scenario, people, bot="quick", **choices):
        """Starts a game with people in some seats and a bot in the rest, and gives its id."""
        players = {seat: "human" if seat in people else bot for seat in self.seats(scenario)}
        wish = {"scenario": scenario, "players": players, **choices}
        return self.api("POST", "games", json=wish)["id"]
