"""The clock, and the table that its readings go into."""

import os
import statistics
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.load import family
from tests.browser.server import Server

TIMES = 3


def cpu_of(pid):
    """The seconds of a process and its children. /proc counts only hundredths."""
    seconds = 0.0
    for each in family(pid):
        with suppress(OSError):
            seconds += time.clock_gettime(~each << 3 | 2)  # As clock_getcpuclockid makes it.
    return seconds


def own_cpu():
    """With that of the children that have ended."""
    return time.process_time() + sum(os.times()[2:4])


def worded(seconds):
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{int(seconds < 0.02)}f} ms"


@dataclass
class Bench:
    cases: list
    cpu: bool
    folder: Path
    map_zip: Path
    rows: dict = field(default_factory=dict)
    size: str = ""
    """The column that is being filled. What needs no game goes in the first."""
    server: Server | None = None

    def each_case(self):
        for case in self.cases:
            self.size = case.size
            yield case
        self.size = ""

    @contextmanager
    def serving(self, ready=True):
        """A server whose CPU time is the one that counts. It keeps its games for the next."""
        self.server = server = Server(self.folder / "home").start()
        try:
            while ready and server.api("GET", "odds/compiling"):
                time.sleep(1)
            yield server
        finally:
            self.server = None
            server.kill()

    def now(self):
        if not self.cpu:
            return time.perf_counter()
        return cpu_of(self.server.pid) if self.server else own_cpu()

    def once(self, feature, work, *arguments, **named):
        """Time a call, and return what it does. A cell is the median of its readings."""
        started = self.now()
        result = work(*arguments, **named)
        self.note(feature, self.now() - started)
        return result

    def time(self, feature, work, *arguments, **named):
        return [self.once(feature, work, *arguments, **named) for _ in range(TIMES)][-1]

    def note(self, feature, reading):
        size = self.size or self.cases[0].size
        self.rows.setdefault(feature, {}).setdefault(size, []).append(reading)

    def table(self, title):
        sizes = [case.size for case in self.cases]
        sizes = [size for size in sizes if any(size in row for row in self.rows.values())]
        heads = [size.capitalize() for size in sizes] if sizes[1:] else ["Figure"]
        yield f"| {title} | {' | '.join(heads)} |"
        yield "|---|" + "--:|" * len(sizes)
        for feature, row in self.rows.items():
            yield f"| {feature} | {' | '.join(_cell(row.get(size)) for size in sizes)} |"


def _cell(readings):
    if not readings:
        return ""
    return readings[0] if isinstance(readings[0], str) else worded(statistics.median(readings))
