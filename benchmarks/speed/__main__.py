"""Every feature through each interface, as the Markdown tables of docs/speed.md. Linux only."""

import argparse
import compileall
import shutil
import tempfile
from pathlib import Path

import maproom
from benchmarks.speed import commands, first_launch, http, page, python
from benchmarks.speed.cases import SIZES, make_cases
from benchmarks.speed.timing import Bench
from tests.axis_allies.maps.samples import sample, zipped

PARTS = {
    "page": page,
    "http": http,
    "commands": commands,
    "python": python,
    "first-launch": first_launch,
}


def map_zip(given, folder):
    if given is None:
        (folder / "map.zip").write_bytes(zipped(sample()))
    elif given.is_dir():
        shutil.make_archive(folder / "map", "zip", given)
    else:
        return given
    return folder / "map.zip"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; default: all")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    parser.add_argument("--size", action="append", choices=SIZES, help="default: all")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the games for the next run")
    parser.add_argument("--map", type=Path, help="the TripleA map to add; default: a tiny one")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    compileall.compile_dir(Path(maproom.__file__).parent, quiet=1)  # As an install does.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cases = make_cases(asked.keep or folder, asked.size or SIZES)
        print("| Game | Date | Units | Stacks | Versions | Save file |\n|---|---|--:|--:|--:|--:|")
        print(*(case.row() for case in cases), sep="\n")
        a_map = map_zip(asked.map, folder)
        for part in asked.parts or PARTS:
            (folder / part).mkdir()
            bench = Bench(cases, asked.cpu, folder / part, a_map)
            PARTS[part].measure(bench)
            print("", *bench.table(PARTS[part].TITLE), sep="\n", flush=True)


if __name__ == "__main__":
    main()
