"""A nation's atomic programme: its sites, its research, its stocks and the bombs it can build."""

from maproom.engine.state import Record
from maproom.engine.wording import counted, listed
from maproom.systems.going_nuclear.theatre import Site, Theatre
from maproom.systems.going_nuclear.values import (
    MINE,
    NAMES,
    PLANT,
    REACTOR,
    RESEARCH,
    YIELDS,
    Values,
)

GRANT = "grant"
"""Money that partners have lent. It is kept with the stocks, and pays only for research."""


class Programmes(Record, tag="gn.programmes"):
    stages: dict[str, int] = {}
    points: dict[str, int] = {}
    stocks: dict[str, dict[str, int]] = {}
    consignees: dict[str, str] = {}
    """For "nation:material:zone", who gets that yield in place of the nation; "" for nobody."""
    lapsed: bool = False
    """Other atomic rules have taken over."""


def opening_sites(values: Values, *, japanese_bomb: bool) -> list[Site]:
    lists = [values.setup, values.japanese_bomb] if japanese_bomb else [values.setup]
    return [Site(kind, zone) for each in lists for kind, zones in each.items() for zone in zones]


def has_lapsed(theatre: Theatre) -> bool:
    return theatre.state.read(Programmes).lapsed


def is_open(theatre: Theatre) -> bool:
    return theatre.date >= theatre.values.opens and not has_lapsed(theatre)


def held(theatre: Theatre, nation: str, kind: str) -> list[Site]:
    """Its finished sites of a kind. A research marker serves only in its holder's home country."""
    return [
        site
        for site in theatre.sites()
        if site.kind == kind and not site.turns_left and theatre.holder(site.zone) == nation
        if kind != RESEARCH or site.zone in theatre.home(nation)
    ]


def working(theatre: Theatre, nation: str, kind: str) -> list[Site]:
    return [site for site in held(theatre, nation, kind) if not site.damage]


def may_build(theatre: Theatre, nation: str, kind: str) -> bool:
    """A research marker goes in the home country; a plant or reactor anywhere."""
    if not is_open(theatre) or nation not in theatre.majors():
        return False
    return kind in (PLANT, REACTOR) or (kind == RESEARCH and not held(theatre, nation, kind))


def stock(theatre: Theatre, nation: str, material: str) -> int:
    return theatre.state.read(Programmes).stocks.get(nation, {}).get(material, 0)


def add_stock(theatre: Theatre, nation: str, material: str, amount: int) -> None:
    stocks = theatre.state.edit(Programmes).stocks.setdefault(nation, {})
    stocks[material] = stocks.get(material, 0) + amount


def stage_of(theatre: Theatre, nation: str) -> int:
    return theatre.state.read(Programmes).stages.get(nation, 0)


def has_technology(theatre: Theatre, nation: str) -> bool:
    return stage_of(theatre, nation) >= theatre.values.research.stages


def research_bar(theatre: Theatre, nation: str) -> str:
    """Why it may not pay for a roll, if it may not."""
    if not is_open(theatre):
        return "Research has not opened yet."
    if not held(theatre, nation, RESEARCH):
        return "It has no research marker in its home country."
    return _stage_bar(theatre, nation)


def _stage_bar(theatre: Theatre, nation: str) -> str:
    if has_technology(theatre, nation):
        return "The technology is complete."
    if not 0 < theatre.values.research.components_from <= stage_of(theatre, nation) + 1:
        return ""
    lacking = [
        NAMES[material]
        for kind, material in YIELDS.items()
        if not held(theatre, nation, kind) and not stock(theatre, nation, material)
    ]
    lacking += [] if held(theatre, nation, REACTOR) else ["a reactor"]
    return f"The next stage needs {listed(lacking)}." if lacking else ""


def roll_price(theatre: Theatre, nation: str) -> int:
    """What is left to pay after any grant."""
    research = theatre.values.research
    return max(0, research.price - stock(theatre, nation, GRANT) // research.rolls_a_turn)


def pay_for_research(theatre: Theatre, nation: str, rolls: int) -> None:
    """The game has taken `roll_price` for each."""
    if granted := theatre.values.research.price - roll_price(theatre, nation):
        add_stock(theatre, nation, GRANT, -granted * rolls)
    _research(theatre, nation, rolls)


def _research(theatre: Theatre, nation: str, rolls: int) -> None:
    research, play = theatre.values.research, theatre.play
    for _ in range(rolls):
        if _stage_bar(theatre, nation):
            return
        at = None if research.points else research.succeeds_on
        roll = play.roll(research.sides, at=at, high=True, label="Atomic research", nation=nation)
        record = theatre.state.edit(Programmes)
        if research.points:
            points = record.points.get(nation, 0) + roll.total
            success, outcome = points >= research.points, f"{points} of {research.points} points"
            record.points[nation] = 0 if success else points
        else:
            success, outcome = bool(roll.hits), f"{roll.total}, needing {at} or more"
        text = f"{theatre.name(nation)} researches the atomic bomb: {outcome}."
        if success:
            record.stages[nation] = stage_of(theatre, nation) + 1
            text += f" Stage {record.stages[nation]} of {research.stages} is done."
        play.log(text, theatre.values.cite("GN-2.3b"), kind="dice", nation=nation, rolls=(roll,))
        if has_technology(theatre, nation):
            text = f"{theatre.name(nation)} knows how to build an atomic bomb."
            play.log(text, "GN-2.3c", kind="news", nation=nation)


def bombs_possible(theatre: Theatre, nation: str) -> int:
    """How many it could order now, money aside."""
    if not (has_technology(theatre, nation) and working(theatre, nation, REACTOR)):
        return 0
    needs = theatre.values.bomb_needs
    return min(stock(theatre, nation, material) // needs[material] for material in needs)


def expend(theatre: Theatre, nation: str, bombs: int) -> None:
    """Use up the materials for bombs that have been paid for."""
    used = {material: bombs * each for material, each in theatre.values.bomb_needs.items()}
    for material, amount in used.items():
        add_stock(theatre, nation, material, -amount)
    materials = listed(f"{amount} {NAMES[material]}" for material, amount in used.items())
    text = f"{theatre.name(nation)} builds {counted(bombs, 'atomic bomb')} from {materials}."
    theatre.play.log(text, "GN-2.4", kind="news", nation=nation)


def plunder(theatre: Theatre, zone: str, captor: str, loser: str) -> None:
    """What the captor of a zone learns and seizes there."""
    if not is_open(theatre) or captor not in theatre.majors():
        return
    kinds = [site.kind for site in theatre.sites() if site.zone == zone and not site.turns_left]
    research, name, play = theatre.values.research, theatre.name(captor), theatre.play
    if RESEARCH in kinds and (rolls := research.captured_marker * stage_of(theatre, loser)):
        text = f"{name} captures atomic research, and gains {counted(rolls, 'free roll')}."
        play.log(text, "GN-1.1b", kind="news", nation=captor, zone=zone)
        _research(theatre, captor, rolls)
    if REACTOR in kinds:
        spoils = {material: stock(theatre, loser, material) // 2 for material in YIELDS.values()}
        for material, amount in spoils.items():
            add_stock(theatre, loser, material, -amount)
            add_stock(theatre, captor, material, amount)
        seized = ", ".join(f"{amount} {NAMES[material]}" for material, amount in spoils.items())
        free = counted(research.captured_reactor, "free roll")
        text = f"{name} captures a reactor, and gains {seized} and {free}."
        play.log(text, "GN-1.4d", kind="news", nation=captor, zone=zone)
        _research(theatre, captor, research.captured_reactor)


def is_complete(theatre: Theatre, nation: str) -> bool:
    """Whether it has all that the victory point asks for."""
    sites = (held(theatre, nation, kind) for kind in (MINE, PLANT, REACTOR))
    return has_technology(theatre, nation) and all(sites)
