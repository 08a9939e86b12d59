"""Writes a board's three files."""

import json
from collections import defaultdict
from pathlib import Path

from tools.boards.chart import Chart
from tools.boards.links import Links
from tools.boards.recipe import Recipe, RecipeError

CHART_LIMIT = 700_000  # bytes; every player downloads it
HEADER = "# Made by tools/boards: change the recipe, not this file.\n"


def write_board(folder: Path, recipe: Recipe, chart: Chart, links: Links) -> None:
    text = json.dumps(chart, separators=(",", ":")) + "\n"
    if len(text) > CHART_LIMIT:
        raise RecipeError(f"The chart takes {len(text)} bytes of {CHART_LIMIT}: raise `detail`")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{recipe.frame.id}.chart.json").write_text(text, encoding="utf-8")
    (folder / "borders.toml").write_text(_borders(recipe, links), encoding="utf-8")
    if any(sea.name for sea in recipe.seas.values()):
        (folder / "seas.toml").write_text(_seas(recipe), encoding="utf-8")


def _borders(recipe: Recipe, links: Links) -> str:
    tables: dict[str, dict[str, str]] = {}
    for table, pairs in links.tables.items():
        neighbours = defaultdict(list)
        for one, other in pairs:
            neighbours[one].append(other)
            neighbours[other].append(one)
        tables[table] = {zone: json.dumps(sorted(others)) for zone, others in neighbours.items()}
    tables["approaches"] = {
        zone: "{ " + ", ".join(f'{key} = "{value}"' for key, value in origins.items()) + " }"
        for zone, origins in links.approaches.items()
    }
    tables = {table: rows for table, rows in tables.items() if rows}
    standings = dict.fromkeys(tables, f'"{recipe.frame.standing}"')
    return HEADER + "".join(
        f"\n[{table}]\n" + "".join(f"{key} = {rows[key]}\n" for key in sorted(rows))
        for table, rows in ({"standings": standings} | tables).items()
    )


def _seas(recipe: Recipe) -> str:
    return f'{HEADER}\n[standings]\nseas = "{recipe.frame.standing}"\n' + "".join(
        f"\n[zones.{zone}]\nname = {json.dumps(recipe.seas[zone].name, ensure_ascii=False)}\n"
        "sea = true\n"
        for zone in sorted(recipe.seas, key=lambda zone: (zone[0], len(zone), zone))
    )
