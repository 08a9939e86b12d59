"""python -m tools.boards.preview CHART PICTURE [ZONE ...]: a proof of a chart, or of some zones."""

import argparse
import json
import zlib
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path as Outline

from tools.boards.chart import Chart

INKS = {
    "river": ("#2f7fc1", 0.9),
    "railway": ("#222222", 0.7),
    "impassable": ("#c01818", 2.4),
    "canal": ("#0030ff", 2.4),
    "ridge": ("#7a4a10", 2.4),
}


def proof(chart: Chart, zones: list[str]) -> Figure:
    corners = np.array([[0, 0], [chart["width"], chart["height"]]])
    if zones:
        anchors = np.array([chart["zones"][zone]["anchor"] for zone in zones])
        corners = np.array([anchors.min(0) - 250, anchors.max(0) + 250])
    size = corners[1] - corners[0]
    figure = Figure(figsize=tuple(size * 20 / size.max()), dpi=100, facecolor="#e8eef0")
    axes = figure.add_axes((0, 0, 1, 1), xlim=corners[:, 0], ylim=corners[::-1, 1])
    axes.set_axis_off()

    def fill(rings: list[list[int]], colour: object, edge: str) -> None:
        loops = [Outline(np.reshape(ring + ring[:2], (-1, 2)), closed=True) for ring in rings]
        axes.add_artist(PathPatch(Outline.make_compound_path(*loops), fc=colour, ec=edge, lw=0.6))

    fill(chart["backdrop"], "#bbbbbb", "#777777")
    for name, zone in chart["zones"].items():
        if zone["sea"]:
            fill(zone["rings"], "#b9d3dc", "#46707f")
        else:
            fill(zone["rings"], colormaps["Set3"](zlib.crc32(name.encode()) % 12), "#333333")
        if zones or zone["sea"]:
            label = name.replace("-", "\n")
            x, y = zone["anchor"]
            axes.text(x, y, label, size=8, ha="center", va="center", clip_on=True)
    for line in chart["lines"]:
        colour, width = INKS[line["kind"]]
        style = "--" if line["kind"] == "railway" else "-"
        axes.plot(line["points"][::2], line["points"][1::2], style, color=colour, lw=width)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.boards.preview")
    parser.add_argument("chart", type=Path)
    parser.add_argument("picture", type=Path)
    parser.add_argument("zones", nargs="*", help="show just enough to hold these")
    arguments = parser.parse_args()
    proof(json.loads(arguments.chart.read_bytes()), arguments.zones).savefig(arguments.picture)


if __name__ == "__main__":
    main()
