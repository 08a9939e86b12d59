"""Damage to cities: the value that it costs, ruin, and repair."""

from collections.abc import Iterable

from maproom.engine.scene import Marker
from maproom.engine.state import Record
from maproom.games.global_war.air_war.values import values
from maproom.games.global_war.economy.product import Product, repair
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.war import RESEARCH_STAGES, War

RULES = Hooks()

RULE = "GW-city-damage"


class Cities(Record, tag="gw.bombed-cities"):
    damage: dict[str, int] = {}
    lost: dict[str, int] = {}
    """The value that each has lost for good."""


def ruin_at(war: War, zone: str) -> int:
    printed = war.data.zones[zone]
    great = printed.capital and war.data.nations[printed.owner].major
    return values(war).capital_ruin if great else values(war).city_ruin


def city_damage(war: War, zone: str) -> int:
    return war.state.read(Cities).damage.get(zone, 0)


def is_ruined(war: War, zone: str) -> bool:
    return f"ruined:{zone}" in war.state.happened


def damage_city(war: War, zone: str, points: int) -> None:
    cities, ruin, owner = war.state.edit(Cities), ruin_at(war, zone), war.owner(zone)
    total = cities.damage[zone] = min(ruin, cities.damage.get(zone, 0) + points)
    text = f"{war.place(zone)} now has {total} damage; {ruin} would ruin it."
    if total // values(war).city_step > cities.lost.get(zone, 0):
        cities.lost[zone] = total // values(war).city_step
        text += f" It has lost {cities.lost[zone]} IPP of its value for good."
    if total < ruin:
        war.log(text, RULE, kind="loss", nation=owner, zone=zone)
    elif war.first_time(f"ruined:{zone}"):
        war.log(f"{war.place(zone)} lies in ruins.", RULE, kind="news", zone=zone)
        _set_back_research(war, war.relations.head(owner))


def _set_back_research(war: War, nation: str) -> None:
    stages = war.state.research.get(nation, {})
    if unfinished := [name for name in sorted(stages) if 0 < stages[name] < RESEARCH_STAGES]:
        lost = max(unfinished, key=stages.__getitem__)
        stages[lost] -= 1
        text = f"The work of {war.name(nation)} on {lost.replace('-', ' ')} slips a stage."
        war.log(text, RULE, nation=nation)


@RULES.zone_value
def bombed_out(war: War, zone: str, value: int) -> int:
    if not war.data.zones[zone].city:
        return value
    return value - war.state.read(Cities).lost.get(zone, 0)


@RULES.products
def city_repairs(war: War, nation: str) -> Iterable[Product]:
    for zone, damage in war.state.read(Cities).damage.items():
        if damage and war.owner(zone) == nation and not is_ruined(war, zone):
            id, outlook = f"rebuild:{zone}", f"ruined at {ruin_at(war, zone)}"
            yield repair(war, id, war.place(zone), "flame", damage, RULE, outlook, zone)


@RULES.at_end_of(PLACEMENT)
def finish_city_repairs(war: War) -> None:
    for zone in war.state.read(Cities).damage:
        damage = war.state.edit(Cities).damage
        damage[zone] = max(0, damage[zone] - war.used(f"rebuild:{zone}"))


@RULES.markers
def bombed_cities(war: War) -> Iterable[tuple[str, Marker]]:
    for zone, damage in war.state.read(Cities).damage.items():
        if is_ruined(war, zone):
            yield zone, Marker("flame", "In ruins: no repair, and no victory point")
        elif damage:
            label = f"Bombed: {damage} damage, ruined at {ruin_at(war, zone)}"
            yield zone, Marker("damage", label, badge=str(damage))
