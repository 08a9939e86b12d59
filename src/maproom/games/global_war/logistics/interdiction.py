"""Who can fire on a delivery at sea, and the escorts' answer."""

from itertools import pairwise
from math import prod
from typing import NamedTuple

from maproom.engine.wording import capitalised
from maproom.games.global_war.marks import DIVED, DOCKED, PATROL, RAIDING
from maproom.games.global_war.sea_war.convoys import escorts_fire
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

RULE = "GW-interdiction"


class Threat(NamedTuple):
    """One die against a delivery."""

    nation: str
    sea: str
    name: str
    at: int
    unit: Unit | None = None
    """None for a coastal battery."""


def lies_in_wait(war: War, unit: Unit) -> bool:
    """Whether it is a submarine that has not dived, a raider or a patrol."""
    if war.type(unit).group == "submarine":
        return DOCKED not in unit.marks and DIVED not in unit.did
    return RAIDING in unit.marks or PATROL in unit.marks


def may_interdict(war: War, nation: str, sender: str, recipient: str) -> bool:
    relations = war.relations
    if relations.at_war(nation, sender):
        return True
    if not war.seat(nation) or relations.side(nation) == relations.side(sender):
        return False
    if nation in relations.majors:
        return nation != recipient and nation not in war.state.peace_income
    return relations.at_war(nation, recipient)


def threats_in(war: War, sea: str, sender: str, recipient: str) -> list[Threat]:
    return [
        Threat(unit.nation, sea, war.type(unit).name, _value(war, unit), unit)
        for unit in war.state.at(sea)
        if lies_in_wait(war, unit) and war.type(unit).attack
        if may_interdict(war, unit.nation, sender, recipient)
    ]


def _value(war: War, unit: Unit) -> int:
    doubled = war.type(unit).group == "submarine" and war.has(unit.nation, "submarines")
    return war.type(unit).attack * (1 + doubled)


def threats_along(war: War, path: Path, sender: str, recipient: str) -> list[Threat]:
    seas = [zone for zone in path if zone in war.map.seas]
    found = [
        each for sea in dict.fromkeys(seas) for each in threats_in(war, sea, sender, recipient)
    ]
    for border in filter(war.map.passages.__contains__, pairwise(path)):
        _, passage = war.map.passages[border]
        for key in passage.keys:
            if may_interdict(war, war.owner(key), sender, recipient):
                guns = [war.data.facilities[each.kind] for each in war.working(key, "coastal-guns")]
                found += [Threat(war.owner(key), border[0], gun.name, gun.fire) for gun in guns]
    return found


def chance_of_loss(threats: list[Threat]) -> float:
    return 1 - prod(1 - min(12, threat.at) / 12 for threat in threats)


def open_fire(war: War, threats: list[Threat], sender: str, cargo: str) -> bool:
    """Roll one nation's dice, then the escorts'. Return whether the delivery is hit."""
    nation, sea = threats[0].nation, threats[0].sea
    rolls = tuple(war.d12(nation, capitalised(each.name), each.at) for each in threats)
    hit = any(roll.hits for roll in rolls)
    text = f"{war.name(nation)} {'sinks' if hit else 'misses'} the {cargo} of {war.name(sender)}."
    war.log(text, RULE, kind="dice", nation=nation, zone=sea, rolls=rolls)
    for each in dict.fromkeys(threat.sea for threat in threats):
        escorts_fire(war, each, sender, [t.unit for t in threats if t.unit and t.sea == each])
    return hit
