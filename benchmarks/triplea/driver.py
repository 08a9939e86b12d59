"""TripleA's turns, from a driver that takes `turn GAME.xml POSITION.json NATION`."""

import json
import os
import re
import select
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

SHARED = Path(__file__).parents[3] / "shared"
DRIVER = SHARED / "peers/triplea/run"
LEAN_JVM = (
    "-Xms1G -Xmx1G -XX:ActiveProcessorCount=1 -XX:+UseSerialGC -XX:+UseTransparentHugePages "
    "-XX:-UsePerfData"
)
"""TripleA's AI counts its trial battles and never times them, so these do not change its play."""
MOST_SECONDS = 1800
TROUBLE = re.compile(r"^.*\w(Exception|Error)\b.*$", re.MULTILINE)


class FailedTurnError(Exception):
    """TripleA crashed, hung, or gave a position that cannot be right."""


def build_agent(folder):
    jar, manifest = folder / "turns.jar", folder / "manifest"
    manifest.write_text("Premain-Class: Turns\n")
    subprocess.run(["javac", "-d", folder, Path(__file__).with_name("Turns.java")], check=True)
    subprocess.run(["jar", "cfm", jar, manifest, "-C", folder, "Turns.class"], check=True)
    return jar


class TripleA:
    """With an `agent` from `build_agent`, one JVM plays turn after turn. Else each has its own."""

    def __init__(self, driver, xml, ai, agent=None):
        self.driver, self.xml, self.ai, self.agent = driver.resolve(), xml.resolve(), ai, agent
        self._folder = tempfile.TemporaryDirectory()
        self._position = Path(self._folder.name, "position.json")
        self._errors = Path(self._folder.name, "errors")
        self._process = None

    def turn(self, position, nation):
        self._position.write_bytes(msgspec.json.encode(position))
        self._errors.write_text("")
        try:
            answer = json.loads(self._ask(nation) or "{}")
        except (OSError, ValueError) as error:
            answer = {"error": repr(error)}
        # TripleA prints some exceptions and plays on, with part of its turn undone.
        trouble = TROUBLE.search(self._errors.read_text(errors="replace"))
        if trouble or "position" not in answer:
            self.kill()
            raise FailedTurnError(trouble[0] if trouble else answer.get("error", "no answer"))
        if not self.agent:
            self.close()
        return answer

    def _ask(self, nation):
        words = str(self.xml), str(self._position), nation
        if self._process is None:
            options = os.environ.get("TRIPLEA_JAVA_OPTS", LEAN_JVM)
            options += f" -javaagent:{self.agent}" if self.agent else ""
            with self._errors.open("a") as errors:
                self._process = subprocess.Popen(
                    [self.driver, "turn", *words],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    env=os.environ | {"AI": self.ai, "TRIPLEA_JAVA_OPTS": options},
                    text=True,
                    start_new_session=True,
                )
        if self.agent:
            print(*words, sep="\t", file=self._process.stdin, flush=True)
        if not select.select([self._process.stdout], [], [], MOST_SECONDS)[0]:
            raise TimeoutError(f"no answer in {MOST_SECONDS} s")
        return self._process.stdout.readline()

    def close(self):
        """The JVM ends when its input does."""
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                pass

    def kill(self):
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGTERM)
        self.close()
