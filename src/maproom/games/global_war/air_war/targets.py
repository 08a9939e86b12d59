"""What bombs can fall on, and what they do to it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from maproom.engine.wording import capitalised
from maproom.games.global_war.air_war.cities import city_damage, damage_city, is_ruined, ruin_at
from maproom.games.global_war.air_war.values import values
from maproom.games.global_war.economy.works import revise, type_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.railways import damage_railway, damage_room, laid
from maproom.games.global_war.state import Facility, Work
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-bombing"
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


def targets_in(war: War, zone: str, bomber: str) -> list[Target]:
    """What a nation's bombs could still harm there."""
    return [each for each in war.hooks.bomb_targets.gather(war, zone, bomber) if each.room > 0]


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


def target_id(facility: Facility) -> str:
    return f"{facility.kind}:{facility.id}"


def facility_aimed_at(war: War, zone: str, id: str) -> Facility:
    return next(each for each in war.facilities(zone) if target_id(each) == id)


def target_name(war: War, facility: Facility) -> str:
    name = capitalised(war.data.facilities[facility.kind].name)
    return f"{name} on {facility.seas[0].upper()}" if facility.seas else name


@RULES.bomb_targets
def facilities_and_works(war: War, zone: str, bomber: str) -> Iterable[Target]:
    for each in war.facilities(zone):
        kind = war.data.facilities[each.kind]
        yield Target(
            target_id(each),
            target_name(war, each),
            kind.icon,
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


@RULES.bomb_targets
def the_city(war: War, zone: str, bomber: str) -> Iterable[Target]:
    if war.data.zones[zone].city and not is_ruined(war, zone):
        room, hit = ruin_at(war, zone) - city_damage(war, zone), partial(damage_city, war, zone)
        yield Target(CITY, "The city", "flame", room, hit, values(war).flak, 0.3)
