"""A programme as its player sees it: what it has, what it lacks, and how soon."""

from math import ceil

from maproom.engine.scene import Row, Section, Track
from maproom.engine.wording import counted, listed
from maproom.systems.going_nuclear import programme
from maproom.systems.going_nuclear.materials import shipments
from maproom.systems.going_nuclear.theatre import Site, Theatre
from maproom.systems.going_nuclear.values import NAMES, PLANT, REACTOR, RESEARCH, YIELDS

Line = tuple[Row, int | None]
"""A row, and the turns until its need is met: None if nothing under way would meet it."""


def section(theatre: Theatre, nation: str, title: str) -> Section:
    lines = [_site(theatre, nation, RESEARCH, "GN-1.1a"), _technology(theatre, nation)]
    lines += [_material(theatre, nation, kind) for kind in YIELDS]
    lines.append(_site(theatre, nation, REACTOR, "GN-1.4c"))
    needed = lines[1:] if programme.has_technology(theatre, nation) else lines
    stages = theatre.values.research.stages
    track = Track("Research stages", programme.stage_of(theatre, nation), stages, nation=nation)
    text = f"{_arsenal(theatre, nation)} {_outlook(theatre, needed)}"
    rows = tuple(row for row, _ in lines)
    return Section(title, text, rows=rows, tracks=(track,), rule="GN-2.1a")


def _arsenal(theatre: Theatre, nation: str) -> str:
    bombs = theatre.bombs(nation)
    where = listed(f"{count} in {theatre.place(zone)}" for zone, count in bombs.items())
    return f"Bombs: {where}." if bombs else "No bombs."


def _outlook(theatre: Theatre, lines: list[Line]) -> str:
    wait = max(0, theatre.values.opens - theatre.date)
    opens = f"Work can begin in {counted(wait, 'round')}. " if wait else ""
    turns = max(turns or 0 for _, turns in lines)
    if lacking := [row.cells[0].lower() for row, turns in lines if turns is None]:
        rest = f" The rest should take about {counted(turns, 'turn')}." if turns else ""
        return f"{opens}To build one it still needs: {listed(lacking)}.{rest}"
    if turns:
        return f"{opens}It could build one in about {counted(wait + turns, 'turn')}."
    return f"It can build one now, for {theatre.values.bomb_price}."


def _places(theatre: Theatre, sites: list[Site]) -> str:
    return listed(theatre.place(site.zone) for site in sites)


def _coming(theatre: Theatre, nation: str, kind: str) -> tuple[str, int | None]:
    """The state of the nearest site of a kind that is not yet of use."""
    if damaged := [site for site in programme.held(theatre, nation, kind) if site.damage]:
        return f"Damaged in {_places(theatre, damaged)}: repair it", 1
    begun = [
        site
        for site in theatre.sites()
        if site.kind == kind and site.turns_left and theatre.holder(site.zone) == nation
    ]
    if begun:
        turns = min(site.turns_left for site in begun)
        return f"Building in {_places(theatre, begun)}: {counted(turns, 'turn')} more", turns
    how = {RESEARCH: "Buy", REACTOR: "Build", PLANT: "Build or capture"}.get(kind, "Capture")
    return f"{how} a {NAMES[kind]}", None


def _site(theatre: Theatre, nation: str, kind: str, rule: str) -> Line:
    sites = programme.working(theatre, nation, kind)
    text, turns = (_places(theatre, sites), 0) if sites else _coming(theatre, nation, kind)
    zone = sites[0].zone if sites else ""
    return Row((NAMES[kind].capitalize(), text), zone=zone, rule=rule, done=bool(sites)), turns


def _technology(theatre: Theatre, nation: str) -> Line:
    research = theatre.values.research
    left = research.stages - programme.stage_of(theatre, nation)
    if research.points:
        gained = theatre.state.read(programme.Programmes).points.get(nation, 0)
        mean = (research.sides + 1) / 2
        rolls = left * ceil(research.points / mean) - gained / mean
        each = f"{gained} of {research.points} points in this stage"
    else:
        rolls = left * research.sides / max(1, research.sides + 1 - research.succeeds_on)
        each = f"a stage on {research.succeeds_on}+ of a D{research.sides}"
    text = f"About {counted(ceil(rolls), 'roll')} more at {research.price} each; {each}."
    if programme.is_open(theatre):
        text = f"{text} {programme.research_bar(theatre, nation)}".strip()
    rule = theatre.values.cite("GN-2.3b")
    row = Row(("Technology", text if left else "Complete"), rule=rule, done=not left)
    return row, ceil(rolls / research.rolls_a_turn)


def _material(theatre: Theatre, nation: str, kind: str) -> Line:
    material = YIELDS[kind]
    have = programme.stock(theatre, nation, material)
    need = next((n for each, n in theatre.values.bomb_needs.items() if each == material), 0)
    sources = [
        source
        for sender in (nation, *theatre.partners(nation))
        for source, recipient, path in shipments(theatre, sender, kind)
        if recipient == nation and path is not None
    ]
    wait: int | None
    if sources:
        text, wait = f"+{len(sources)} a turn from {_places(theatre, sources)}", 0
    elif idle := programme.working(theatre, nation, kind):
        text, wait = f"Nothing comes home from {_places(theatre, idle)}", None
    else:
        text, wait = _coming(theatre, nation, kind)
    short = max(0, need - have)
    turns = None if wait is None else wait + ceil(short / max(1, len(sources)))
    cells = NAMES[material].capitalize(), f"{have} of {need} in stock. {text}"
    row = Row(cells, rule=theatre.values.cite("GN-2.2.3b"), done=not short)
    return row, turns if short else 0
