"""A position: who holds what, where the pieces are, and the moves afoot."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from html import escape
from typing import Any

from maproom.engine.game import Game
from maproom.engine.scene import Line, Scene, Stack, ZoneScene
from maproom.engine.tints import COLOUR
from maproom.picture.board import INK, PAPER, WIDTH, framed, ground, names, sheet_for, shows
from maproom.picture.sheet import Sheet

RED, NO_NATION = "#b3281a", "#9a927c"
FOOT = 26
ROW = 13
"""The height of a counter, in pixels."""
ROOM_FOR_WORDS = 26


def position_svg(
    game: Game[Any],
    scene: Scene,
    around: Collection[str] = (),
    lines: Iterable[Line] = (),
    width: int = WIDTH,
) -> str:
    """The whole board, or just enough of it to hold the zones `around`. `lines` become arrows."""
    sheet, zones = sheet_for(game, around, width), game.board().zones
    colours = {n.id: safe_colour(n.colour) for n in scene.nations}
    called = {nation.id: nation.name for nation in scene.nations}
    fills, tips = {}, {}
    for zone, seen in scene.zones.items():
        tips[zone] = "\n".join([zones[zone].name, *contents(seen, called)])
        if not zones[zone].sea and (swayed_by := (*seen.holders, seen.patron)[0]):
            share = 0.6 if seen.holders else 0.25
            fills[zone] = mixed(PAPER, colours.get(swayed_by, NO_NATION), share)
    occupied = {zone: seen.stacks for zone, seen in scene.zones.items() if seen.stacks}
    arrows = (line for line in (*scene.lines, *lines) if line.kind in ("attack", "move"))
    title, scores = " · ".join(moment_of(scene)), score_line(game, scene)
    parts = [
        *ground(game, sheet, fills, tips),
        *names(game, sheet, occupied),
        '<g pointer-events="none">',
        *(_arrow(sheet, line) for line in arrows),
        *(
            part
            for zone, stacks in occupied.items()
            for part in _counters(sheet, zone, stacks, colours, close=bool(around))
        ),
        f'</g><g transform="translate(0 {sheet.height})" font-size="13" fill="{PAPER}">',
        f'<rect width="{sheet.width}" height="{FOOT}" fill="{INK}"/>',
        f'<text x="8" y="17" text-anchor="start">{escape(title)}</text>',
        f'<text x="{sheet.width - 8}" y="17" text-anchor="end">{escape(scores)}</text></g>',
    ]
    return framed(sheet, f"{game.scenario.title}: {title}", parts, FOOT)


def moment_of(scene: Scene) -> list[str]:
    """The date, whose turn it is and the phase, where the game has them."""
    active = next((nation.name for nation in scene.nations if nation.id == scene.active), "")
    return [part for part in (scene.date, active, scene.phase) if part]


def score_line(game: Game[Any], scene: Scene) -> str:
    sides = game.scenario.sides
    return ", ".join(f"{sides.get(side, side)} {score}" for side, score in scene.scores.items())


def contents(seen: ZoneScene, called: Mapping[str, str]) -> Iterator[str]:
    """A zone in words, a line for each nation's pieces."""
    if seen.holders:
        yield f"Held by {' and '.join(called.get(each, each) for each in seen.holders)}"
    for nation in dict.fromkeys(stack.nation for stack in seen.stacks):
        own = (_words(stack) for stack in seen.stacks if stack.nation == nation)
        yield f"{called.get(nation, nation)}: {', '.join(own)}"
    if seen.markers:
        yield "; ".join(marker.label for marker in seen.markers)


def safe_colour(colour: str) -> str:
    """A colour may come from a user's file, and goes into a style."""
    return colour if COLOUR.fullmatch(colour) else NO_NATION


def mixed(base: str, added: str, share: float) -> str:
    """`base` with a share of `added` stirred in. Both are #rrggbb."""
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(added[1:]), strict=True)
    return "#" + bytes(round(old + (new - old) * share) for old, new in pairs).hex()


def _words(stack: Stack) -> str:
    return f"{stack.count} {stack.label}" + (f":{stack.strength}" if stack.strength else "")


def _counters(
    sheet: Sheet, zone: str, stacks: tuple[Stack, ...], colours: Mapping[str, str], close: bool
) -> Iterator[str]:
    """A row for each stack where a close-up has room, or else each nation's number of pieces."""
    room, [(x, y)] = sheet.chart.zones[zone].room * sheet.scale, sheet.trail([zone])
    if not shows(sheet, x, y):
        return
    size = 1.0
    if close and room > max(ROOM_FOR_WORDS, 0.45 * ROW * len(stacks)):
        rows = [(stack.nation, _words(stack)) for stack in stacks]
    else:
        totals = Counter[str]()
        for stack in stacks:
            totals[stack.nation] += stack.count
        rows = [(nation, str(count)) for nation, count in totals.items()]
        size = min(1.0, max(0.65, room / ROW))
    yield f'<g transform="translate({x:.0f} {y:.0f}) scale({size:.2f})" font-weight="bold">'
    for place, (nation, text) in enumerate(rows):
        colour, wide, top = colours.get(nation, NO_NATION), 7 + 6.2 * len(text), place * ROW - 6
        red, green, blue = bytes.fromhex(colour[1:])
        ink = INK if 0.299 * red + 0.587 * green + 0.114 * blue > 148 else "#fff"
        yield (
            f'<rect x="{-wide / 2:.0f}" y="{top}" width="{wide:.0f}" height="{ROW - 1}" rx="2" '
            f'fill="{colour}" stroke="{INK}" stroke-width=".7"/>'
            f'<text y="{top + 9.5}" fill="{ink}">{escape(text)}</text>'
        )
    yield "</g>"


def _arrow(sheet: Sheet, line: Line) -> str:
    *start, (x, y) = points = sheet.trail(line.path)
    if not start:
        return ""
    heading = math.degrees(math.atan2(y - start[-1][1], x - start[-1][0]))
    colour = RED if line.kind == "attack" else INK
    return (
        f'<polyline points="{" ".join(f"{x:.0f},{y:.0f}" for x, y in points)}" fill="none" '
        f'stroke="{colour}" stroke-width="2.5" stroke-linejoin="round"/><path d="M-6 0l-11-5v10z" '
        f'transform="translate({x:.0f} {y:.0f}) rotate({heading:.0f})" fill="{colour}"/>'
    )
