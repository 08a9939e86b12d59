"""python -m tools.teaching_map: writes a freshly built board into the teaching map's own files."""

import json
import re
import tomllib
from pathlib import Path

DATA = Path(__file__).parents[1] / "src/maproom/games/axis_allies/data"
MAP = DATA / "europe-1941"
CHART_UNITS_TO_A_PIXEL = 2


def pixels(flat: list[int]) -> str:
    x, y = ([number // CHART_UNITS_TO_A_PIXEL for number in flat[axis::2]] for axis in (0, 1))
    return " ".join(f"({a},{b})" for a, b in zip(x, y, strict=True))


def main() -> None:
    zones = json.loads((DATA / "europe-1941.chart.json").read_text())["zones"]
    names = {zone: zone.replace("-", " ").title() for zone in zones}
    polygons, centres = "", ""
    for zone, shape in zones.items():
        # In this format a sea has no holes: it runs under its islands.
        rings = [max(shape["rings"], key=len)] if shape["sea"] else shape["rings"]
        polygons += f"{names[zone]} {' '.join(f'< {pixels(ring)} >' for ring in rings)}\n"
        centres += f"{names[zone]} {pixels(shape['anchor'])}\n"
    (MAP / "polygons.txt").write_text(polygons)
    (MAP / "centers.txt").write_text(centres)

    connections = "".join(
        f'    <connection t1="{names[zone]}" t2="{names[other]}"/>\n'
        for zone, others in tomllib.loads((DATA / "borders.toml").read_text())["borders"].items()
        for other in others
        if zone < other
    )
    game = MAP / "games/europe-1941.xml"
    game.write_text(re.sub(r"( *<connection .*\n)+", connections, game.read_text()))
    (DATA / "borders.toml").unlink()


if __name__ == "__main__":
    main()
