"""How fast the odds are: `python -m benchmarks.odds [--triplea FOLDER]`.

FOLDER holds `battles.json` and `run`, a driver for TripleA's calculator. Each of our times is the
median of several runs from typed lists, with nothing remembered from one run to the next.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from msgspec.structs import replace

from maproom.games.axis_allies.calculator import units
from maproom.games.calculators import odds, warm_up
from maproom.odds.axis_allies import script as axis_allies
from maproom.odds.conquest import script as conquest
from maproom.odds.global_war import script as global_war
from maproom.odds.options import FULL, QUICK

LAND = "60 inf, 20 art, 22 tanks, 12 fighters, 6 bombers"
AACALC2 = {
    "land 120 v 130": (124, LAND, "88 inf, 12 art, 12 tanks, 2 bombers, 16 fighters"),
    "with 4 AA guns": (930, LAND, "4 aa, 86 inf, 12 art, 10 tanks, 2 bombers, 16 fighters"),
    "sea 25 v 25": (
        43,
        "6 subs, 4 dd, 2 cruisers, 3 carriers, 2 bb, 6 fighters, 2 bombers",
        "4 subs, 5 dd, 2 cruisers, 3 carriers, 2 bb, 6 fighters, 3 transports",
    ),
}
"""Its best warm time in milliseconds, as recorded beside the timings in battles.json."""
VALUES_OF_1942 = {"carrier": {"attack": 1, "lives": 1, "cost": 14}}

GW, AA, CC = "global-war", "axis-allies", "conquest"
TWELVE, TEN = "6 inf, 2 art, tank, td, tac, fighter", "5 inf, 2 art, mech, td, fighter"
SHAPES = [
    (GW, "3 v 2", "2 inf, art", "2 inf", {}),
    (GW, "12 v 10, target selection", TWELVE, TEN, {}),
    (GW, "the same in a city", TWELVE, TEN, {"conditions": ["city"]}),
    (
        GW,
        "12 v 12, every kind picks",
        "4 inf, 2 td, 2 t-34, tiger, 3 tac",
        "4 inf, 2 td, 2 tigers, 2 mech, 2 tac",
        {},
    ),
    (
        GW,
        "landing on a fort",
        "5 inf, 2 marines, 2 art, tank, 2 fighters",
        "6 inf, art, aa",
        {"bombard": "2 bb, ca", "conditions": ["fortification"]},
    ),
    (
        GW,
        "60 v 60",
        "30 inf, 10 art, 12 tanks, 8 fighters",
        "40 inf, 8 art, 4 tanks, 2 aa, 6 fighters",
        {},
    ),
    (
        GW,
        "40 v 40, target selection",
        "20 inf, 6 art, 6 tanks, 2 td, 3 tac, 3 fighters",
        "26 inf, 4 art, 4 tanks, 2 td, 2 tac, 2 fighters",
        {},
    ),
    (
        GW,
        "sea 14 v 13",
        "3 subs, 3 dd, 2 cl, 2 bb, cv, 2 fighters, tac",
        "2 subs, 3 dd, 2 ca, bb, cv, 2 fighters, 2 transports",
        {},
    ),
    (GW, "500 v 500", "280 inf, 120 art, 100 tanks", "420 inf, 50 art, 30 tanks", {}),
    (
        GW,
        "500 v 500, all arms",
        "250 inf, 100 art, 70 tanks, 20 td, 30 tac, 30 fighters",
        "370 inf, 50 art, 20 tanks, 20 td, 10 aa, 30 fighters",
        {},
    ),
    (AA, "500 v 500", "300 inf, 100 art, 100 tanks", "480 inf, 20 fighters", {}),
    (
        AA,
        "500 v 500, with AA",
        "290 inf, 90 art, 80 tanks, 40 fighters",
        "470 inf, 20 fighters, 10 aa",
        {},
    ),
    (AA, "2,000 v 2,000", "1200 inf, 400 art, 400 tanks", "1930 inf, 70 fighters", {}),
    (
        CC,
        "land 7 v 6",
        "3 inf:3, 2 tank:2, af:3, fleet:4",
        "fortress:3, 3 inf:2, militia:2, af:2",
        {},
    ),
    (
        CC,
        "sea 8 v 7, two groups",
        "2 fleet:4, carrier:4, af:3 / 2 sub:2, fleet:3, inf:2",
        "3 fleet:3, carrier:4, 2 sub:3, af:2",
        {"sea": True},
    ),
    (
        CC,
        "sea 12 v 12",
        "5 fleet:4, 2 carrier:4, 3 sub:3, 2 af:3",
        "5 fleet:4, 2 carrier:4, 2 sub:3, 3 af:3",
        {"sea": True},
    ),
]


def timed(*question, clock=time.thread_time, remember=False, **options):
    """Milliseconds and the odds. The sampler's threads are timed by the wall."""
    times = []
    while len(times) < 3 or (sum(times) < 0.3 and len(times) < 50):
        for scripts in () if remember else (axis_allies.packed, global_war.packed, conquest.packed):
            scripts.cache_clear()
        started = clock(), time.perf_counter()
        found = odds(*question, **options)
        wall = time.perf_counter() - started[1]
        times.append(wall if found.method == "sampled" else clock() - started[0])
    return statistics.median(times) * 1000, found


def cpu_seconds(pid):
    """Of a process and all below it."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


def triplea_times(folder, game):
    """The better of two runs. A busy machine stretches wall time, so it is capped by CPU time
    shared out over TripleA's threads. A last short run keeps the process there to be read."""
    command = [
        folder / "run",
        "odds",
        folder.parents[1] / game,
        folder / "battles.json",
        "20,2000,2000,200",
    ]
    times, used = {}, 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as driver:
        for line in map(json.loads, driver.stdout):
            if "error" in line:
                sys.exit(line["error"])
            if line["runs"] != 200:
                before, used = used, cpu_seconds(driver.pid)
            if line["runs"] == 2000:
                seconds = min(line["seconds"], (used - before) / line["threads"])
                times.setdefault(line["id"], []).append(seconds * 1000)
    if not times:
        sys.exit(f"{command[0]} gave no results. Are TripleA and a JDK installed?")
    return {battle: min(each) for battle, each in times.items()}


def beside_triplea(folder):
    """Returns how much faster TripleA is here than where its times were recorded."""
    reference = json.loads((folder / "battles.json").read_text(encoding="utf-8"))
    theirs = triplea_times(folder, reference["game_xml"])
    print(f"\n{'TripleA, best of 2 at 2,000 runs':34}{'it, ms':>9}{'we, ms':>9}{'ratio':>8}")
    speedups = []
    for battle in reference["battles"]:
        sides = (
            {kind: battle[f"{side}s"][kind] for kind in battle[f"{side}_order_of_losses"]}
            for side in ("attacker", "defender")
        )
        ours, _ = timed(AA, *sides, bombard=battle.get("bombarding", {}), in_order=True)
        its = theirs[battle["id"]]
        speedups.append(battle["timing"]["2000"]["median_seconds"] * 1000 / its)
        print(f"{battle['id']:34}{its:9.0f}{ours:9.2f}{its / ours:8.0f}")
    return statistics.median(speedups)


def beside_aacalc2(speedup):
    print(
        f"\n{'aacalc2, recorded':34}{'it, ms':>9}{'we, ms':>9}{'ratio':>8}  scaled by {speedup:.2f}"
    )
    usual = dict(units())
    units().update({kind: replace(usual[kind], **new) for kind, new in VALUES_OF_1942.items()})
    for name, (its, attack, defend) in AACALC2.items():
        ours, _ = timed(AA, attack, defend, in_order="sea" not in name)
        print(f"{name:34}{its:9.0f}{ours:9.2f}{its / ours:8.0f}{its / ours / speedup:8.0f}")
    units().update(usual)


def other_shapes():
    print(f"\n{'':44}{'ms':>9}  {'method':8}{'error':>8}{'wins':>7}{'quick, ms':>11}{'off by':>8}")
    for system, name, attack, defend, options in SHAPES:
        took, full = timed(system, attack, defend, FULL, **options)
        quickly, quick = timed(system, attack, defend, QUICK, remember=True, **options)
        print(
            f"{system + ' ' + name:44}{took:9.2f}  {full.method:8}{full.error:8.0e}"
            f"{full.attacker_wins:7.1%}{quickly:11.2f}"
            f"{abs(quick.attacker_wins - full.attacker_wins):8.1%}"
        )


def whole_process():
    print()
    for system, attack, defend in (GW, TWELVE, TEN), (AA, LAND, "130 inf"), (CC, "inf:3", "inf:2"):
        command = [
            sys.executable,
            "-m",
            "maproom",
            "odds",
            system,
            "--attack",
            attack,
            "--defend",
            defend,
        ]
        times = []
        for _ in range(3):
            started = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - started)
        print(f"maproom odds {system}: {statistics.median(times):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--triplea", type=Path, metavar="FOLDER")
    folder = parser.parse_args().triplea
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    warm_up()
    beside_aacalc2(beside_triplea(folder.resolve()) if folder else 1)
    other_shapes()
    whole_process()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory {peak:.0f} MB, load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
