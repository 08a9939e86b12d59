"""What bombs can fall on, and what they do to it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from maproom.engine.scene import Marker
from maproom.engine.state import Record
from maproom.games.global_war.air_war.values import values
from maproom.games.global_war.economy.product import Product
from maproom.games.global_war.economy.works import revise, type_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.railways import damage_railway, damage_room, laid
from maproom.games.global_war.state import PLACEMENT, Facility, Work
from maproom.games.global_war.war import RESEARCH_STAGES, War, capitalized

RULES = Hooks()

RULE = "GW-bombing"
CITY_RULE = "GW-city-damage"
CITY = "city"


class Target(NamedTuple):
    id: str
    label: str
    icon: str
    room: int
    """The damage that it can still take."""
    hit: Callable[[int], object]
    """Do it this much damage, which is within its room, and say so in the log."""
    flak: int = 0
    """What its flak hits on, if it has any."""
    worth: float = 1.0
    """What a point of damage there is thought worth, for suggesting an aim."""


class Cities(Record, tag="gw.bombed-cities"):
    damage: dict[str, int] = {}
    lost: dict[str, int] = {}
    """The value that each has lost for good."""


def targets_in(war: War, zone: str, bomber: str) -> list[Target]:
    """What a nation's bombs could still harm there."""
    return [t for rule in war.hooks.bomb_targets for t in rule(war, zone, bomber) if t.room > 0]


def facility_flak(war: War, bomber: str) -> int:
    figures = values(war)
    return figures.flak_at_heavy_bombers if war.has(bomber, "heavy-bombers") else figures.flak


def past_the_shelters(war: War, zone: str, target: Target, damage: int) -> int:
    """Improved Construction takes the first few points that a target suffers in a turn."""
    if not war.has(war.owner(zone), "construction"):
        return damage
    key = f"sheltered:{zone}:{target.id}"
    shelter = values(war).shelter.get(target.id.partition(":")[0], 0)
    spared = min(damage, shelter - war.used(key))
    war.use(key, spared)
    return damage - spared


@RULES.bomb_targets
def facilities_and_works(war: War, zone: str, bomber: str) -> Iterable[Target]:
    for each in war.facilities(zone):
        kind = war.data.facilities[each.kind]
        label = capitalized(kind.name) + (f" on {each.seas[0].upper()}" if each.seas else "")
        yield Target(
            f"{each.kind}:{each.id}",
            label,
            kind.icon or each.kind,
            kind.damage - each.damage,
            partial(damage_facility, war, zone, each),
            facility_flak(war, bomber) if "flak" in kind.traits else 0,
            1.5 if kind.group == "factory" else 1.0,
        )
    for work in war.state.works:
        if work.zone == zone and (site := war.data.facilities.get(work.kind)) and site.damage:
            room = values(war).works_limit - work.damage + (work.unpaid < len(site.cost))
            hit = partial(_damage_work, war, work)
            yield Target(f"work:{work.id}", f"Unfinished {site.name}", "works", room, hit)


def damage_facility(war: War, zone: str, facility: Facility, points: int, rule: str = RULE) -> None:
    kind = war.data.facilities[facility.kind]
    total = min(kind.damage, facility.damage + points)
    war.refit(zone, facility, replace(facility, damage=total))
    text = f"The {kind.name} in {war.place(zone)} now has {total} damage, of {kind.damage} at most."
    war.log(text, rule, kind="loss", nation=war.owner(zone), zone=zone)


def _damage_work(war: War, work: Work, points: int) -> None:
    limit, total = values(war).works_limit, work.damage + points
    revise(war, work, replace(work, damage=min(limit, total), unpaid=work.unpaid + (total > limit)))
    fate = "is set back a stage" if total > limit else f"now has {total} damage"
    text = f"The unfinished {type_of(war, work).name} in {war.place(work.zone)} {fate}."
    war.log(text, RULE, kind="loss", nation=work.nation, zone=work.zone)


@RULES.bomb_targets
def railways_out(war: War, zone: str, bomber: str) -> Iterable[Target]:
    for other in laid(war)[zone]:
        hit = partial(damage_railway, war, zone, other, rule=RULE)
        label, room = f"Railway to {war.place(other)}", damage_room(war, zone, other)
        yield Target(f"railway:{other}", label, "railway", room, hit)


def ruin_at(war: War, zone: str) -> int:
    printed = war.data.zones[zone]
    great = printed.capital and war.data.nations[printed.owner].major
    return values(war).capital_ruin if great else values(war).city_ruin


def city_damage(war: War, zone: str) -> int:
    return war.state.read(Cities).damage.get(zone, 0)


def is_ruined(war: War, zone: str) -> bool:
    return f"ruined:{zone}" in war.state.happened


@RULES.bomb_targets
def the_city(war: War, zone: str, bomber: str) -> Iterable[Target]:
    if war.data.zones[zone].city and not is_ruined(war, zone):
        room, hit = ruin_at(war, zone) - city_damage(war, zone), partial(damage_city, war, zone)
        yield Target(CITY, "The city", "flame", room, hit, values(war).flak, 0.3)


def damage_city(war: War, zone: str, points: int) -> None:
    cities, ruin, owner = war.state.edit(Cities), ruin_at(war, zone), war.owner(zone)
    total = cities.damage[zone] = min(ruin, cities.damage.get(zone, 0) + points)
    text = f"{war.place(zone)} now has {total} damage; {ruin} would ruin it."
    if total // values(war).city_step > cities.lost.get(zone, 0):
        cities.lost[zone] = total // values(war).city_step
        text += f" It has lost {cities.lost[zone]} IPP of its value for good."
    if total < ruin:
        war.log(text, CITY_RULE, kind="loss", nation=owner, zone=zone)
    elif war.first_time(f"ruined:{zone}"):
        war.log(f"{war.place(zone)} lies in ruins.", CITY_RULE, kind="news", zone=zone)
        _set_back_research(war, war.relations.force(owner)[0])


def _set_back_research(war: War, nation: str) -> None:
    stages = war.state.research.get(nation, {})
    if unfinished := [name for name in sorted(stages) if 0 < stages[name] < RESEARCH_STAGES]:
        lost = max(unfinished, key=stages.__getitem__)
        stages[lost] -= 1
        text = f"The work of {war.name(nation)} on {lost.replace('-', ' ')} slips a stage."
        war.log(text, CITY_RULE, nation=nation)


@RULES.zone_value
def bombed_out(war: War, zone: str, value: int) -> int:
    if not war.data.zones[zone].city:
        return value
    return value - war.state.read(Cities).lost.get(zone, 0)


@RULES.products
def city_repairs(war: War, nation: str) -> Iterable[Product]:
    for zone, damage in war.state.read(Cities).damage.items():
        if damage and war.owner(zone) == nation and not is_ruined(war, zone):
            key, label = f"rebuild:{zone}", f"repair of {war.place(zone)}"
            detail = f"{damage} damage; ruined at {ruin_at(war, zone)}"
            pay = partial(war.use, key)
            yield Product(
                key, label, "flame", "Repairs", 1, damage, CITY_RULE, detail, zone, pay=pay
            )


@RULES.phase_ends
def finish_city_repairs(war: War, phase: str) -> None:
    for zone in war.state.read(Cities).damage if phase == PLACEMENT else ():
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
