"""Each command, from its start to its exit."""

import os
import subprocess
import sys

from benchmarks.speed.cases import SCENARIO
from benchmarks.speed.timing import cpu_of
from maproom.store.database import open_database
from maproom.store.library import Library
from maproom.store.savefile import read_save

TITLE = "Command"
QUICK = "--help", "scenarios", "rules scramble", "maps list", "transition --form"
LONGER = (
    "odds global-war --attack 8inf,2art --defend 8inf",
    "simulate china-1936 --jobs 1",
    f"simulate {SCENARIO} --rounds 1 --jobs 1",
    "arena china-1936 --bots quick --bots random --seeds 1 --jobs 1",
)


def measure(bench):
    def run(*arguments):
        subprocess.run(
            [sys.executable, "-m", "maproom", *arguments],
            env=os.environ | {"MAPROOM_HOME": str(bench.folder / "home")},
            check=True,
            stdout=subprocess.DEVNULL,
        )

    for command in QUICK:
        bench.time(f"`{command}`", run, *command.split())
    for command in LONGER:
        bench.once(f"`{command}`", run, *command.split())
    bench.once("`maps add`", run, "maps", "add", bench.map_zip)
    started = bench.now()
    with bench.serving(ready=False) as server:
        server.api("GET", "visitor")
        seconds = cpu_of(server.pid) if bench.cpu else bench.now() - started
        bench.note("`serve`, until its first answer", seconds)
    for case in bench.each_case():
        stem = bench.folder / case.size
        old, new = (f"sqlite:///{stem}-{name}.sqlite3" for name in ("old", "new"))
        Library(open_database(old)).restore(read_save(case.save))
        bench.once("`backup`", run, "backup", stem, "--database", old)
        bench.once("`restore`", run, "restore", stem, "--database", new)
        if case.size != "tenfold":  # Its history is made up.
            bench.once("`verify`", run, "verify", case.save)
