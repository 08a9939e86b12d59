"""A board with its zones coloured."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from html import escape
from typing import Any

from maproom.engine.game import Game
from maproom.picture.sheet import FINENESS, Sheet, chart_of

INK, PAPER, SEA, SEA_INK, WASTE = "#27231c", "#f1e7cb", "#a7c0c0", "#31566a", "#d8d2bd"
LETTERS = 10
"""The height of a zone's name, in pixels."""
WIDTH = 1000


def board_svg(
    game: Game[Any],
    fills: Mapping[str, str],
    tips: Mapping[str, str] | None = None,
    width: int = WIDTH,
) -> str:
    """The zones in play, with a CSS colour for each in `fills`, and `tips` under the pointer."""
    sheet = sheet_for(game, (), width)
    parts = [*ground(game, sheet, fills, tips or {}), *names(game, sheet)]
    return framed(sheet, game.scenario.title, parts)


def sheet_for(game: Game[Any], zones: Collection[str], width: int) -> Sheet:
    return Sheet(chart_of(game), zones or game.board().zones, width)


def framed(sheet: Sheet, title: str, parts: Iterable[str], foot: int = 0) -> str:
    width, height = sheet.width, sheet.height + foot
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'style="max-width:100%;height:auto" role="img" aria-label="{escape(title)}" '
        f'font-family="sans-serif" font-size="{LETTERS}" text-anchor="middle" fill="{INK}">'
        f'<rect width="{width}" height="{height}" fill="{SEA}"/>{"".join(parts)}</svg>'
    )


def ground(
    game: Game[Any], sheet: Sheet, fills: Mapping[str, str], tips: Mapping[str, str]
) -> Iterator[str]:
    zones, chart = game.board().zones, sheet.chart
    yield f'<g transform="scale({1 / FINENESS})" fill-rule="evenodd" stroke-linejoin="round">'
    for zone, region in sorted(chart.zones.items(), key=lambda each: not each[1].sea):
        if outline := sheet.outline(region.rings):
            plain = SEA if region.sea else PAPER if zone in zones else WASTE
            tip = tips.get(zone) or (zones[zone].name if zone in zones else "")
            yield (
                f'<path data-zone="{escape(zone)}" d="{outline}" '
                f'fill="{escape(fills.get(zone, plain))}" '
                f'stroke="{SEA_INK + "55" if region.sea else INK + "99"}">'
                f"<title>{escape(tip)}</title></path>"
            )
    for rings in chart.backdrop:
        if outline := sheet.outline(rings if isinstance(rings[0], list) else [rings]):
            yield f'<path d="{outline}" fill="{WASTE}"/>'
    yield "</g>"


def names(game: Game[Any], sheet: Sheet, raised: Collection[str] = ()) -> Iterator[str]:
    """The names that have room. Those of `raised` zones make way for pieces."""
    yield f'<g pointer-events="none" stroke="{PAPER}" stroke-opacity=".6" paint-order="stroke">'
    zones, regions = game.board().zones, sheet.chart.zones
    written: list[tuple[float, float, float]] = []
    for zone in sorted(zones, key=lambda zone: (zones[zone].sea, -regions[zone].room)):
        room, [(x, y)] = regions[zone].room * sheet.scale, sheet.trail([zone])
        y += -LETTERS if zone in raised else LETTERS / 3
        half = len(zones[zone].name) * LETTERS * 0.26
        if room < max(LETTERS, half / 1.6) or not shows(sheet, x, y):
            continue
        if all(abs(x - at) > half + wide or abs(y - down) > LETTERS for at, down, wide in written):
            written.append((x, y, half))
            style = f' fill="{SEA_INK}" stroke="none" font-style="italic"' * zones[zone].sea
            yield f'<text x="{x:.0f}" y="{y:.0f}"{style}>{escape(zones[zone].name)}</text>'
    yield "</g>"


def shows(sheet: Sheet, x: float, y: float) -> bool:
    return 0 < x < sheet.width and 0 < y < sheet.height
