"""Marching, towing and narrow crossings."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from maproom.engine.errors import Bar
from maproom.engine.wording import capitalised
from maproom.games.global_war.movement.frontiers import entry
from maproom.games.global_war.movement.legs import fence_for, is_combat_move, moves_left
from maproom.games.global_war.state import Facility
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry, Leg, Plans, add_leg, alike
from maproom.systems.zone_war.routes import Gate, explore
from maproom.systems.zone_war.units import Unit


def plan_marches(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    for group in alike(units):
        _march(war, origin, group, plans)
    _tow(war, origin, units, plans)
    for beyond in war.map.crossings[origin]:
        _cross(war, origin, beyond, units, plans)


def way_in(war: War, unit: Unit, here: str, there: str) -> Entry | Bar:
    """How a land unit may come into a land zone from next door, by land, sea or air."""
    return ways_in(war, unit)(here, there)


def ways_in(war: War, unit: Unit) -> Callable[[str, str], Entry | Bar]:
    """`way_in` for a search, which asks of many borders."""
    kind, fence = war.type(unit), fence_for(war, unit)
    entries: dict[str, Entry | Bar] = {}

    def way_over(here: str, there: str) -> Entry | Bar:
        if there not in entries:
            entries[there] = entry(war, unit.nation, there)
        if isinstance(way := entries[there], Bar):
            return way
        if way.attack and not kind.attack and not war.hooks.may_attack.first(war, unit):
            return Bar(f"{capitalised(kind.name)} cannot attack.", "GW-units")
        if "militia" in kind.traits:
            home = militia_range(war, unit.nation)
            if here not in home or there not in home:
                return Bar("Militia move only within a major's home country.", "GW-militia")
        return fence(here, there) or way

    return way_over


def militia_range(war: War, nation: str) -> dict[str, None]:
    """A major's home country. A Chinese faction that has become one has China for its home."""
    if nation not in war.relations.majors:
        return {}
    return war.map.group("china-theatre") if nation in ("kmt", "ccp") else war.map.home(nation)


def ground(war: War, here: str, there: str) -> tuple[str, ...]:
    """The rough terrain met on entering a zone: its own, and any on the way in."""
    approach = war.data.approaches.get(there, {}).get(here)
    return (*war.data.zones[there].terrain, *filter(None, [approach]))


def halts(war: War, unit: Unit, here: str, there: str) -> bool:
    cavalry = "cavalry" in war.type(unit).traits
    return any(
        war.data.terrain[terrain].halts and not (cavalry and terrain == "mountain")
        for terrain in ground(war, here, there)
        if terrain not in unit.marks
    )


def guarding(war: War, zone: str, border: str, trait: str = "fort") -> list[Facility]:
    """The forts, or coastal guns, of a zone that cover one of its borders."""
    return [each for each in war.working(zone, trait) if each.facing in ("", border)]


def _hardship(war: War, here: str, there: str) -> int:
    forts = len(guarding(war, there, here))
    return 3 * forts + (there in war.map.rivers[here]) + len(ground(war, here, there))


def _march(war: War, origin: str, group: list[Unit], plans: Plans) -> None:
    unit = group[0]
    moves, way = moves_left(war, unit, origin), ways_in(war, unit)

    def gate(here: str, there: str) -> Gate:
        found = way(here, there)
        if isinstance(found, Bar):
            return Gate.SHUT
        stops = found.attack or found.on_enter or halts(war, unit, here, there)
        return Gate.HALT if stops else Gate.OPEN

    for to, path in explore(origin, moves, war.map.by_land, gate, partial(_hardship, war)).items():
        found = way(path[-2], to) if to != origin else None
        if isinstance(found, Entry) and suits_the_phase(war, found):
            stops = found.on_enter and not found.attack
            left = 0 if stops or halts(war, unit, path[-2], to) else moves - len(path) + 1
            add_leg(plans, Leg(group, path, left, "GW-move-land"), found)


def suits_the_phase(war: War, way: Entry) -> bool:
    """Combat movement is for attacks, and for special entries such as annexations."""
    return bool(way.attack or way.on_enter) or not is_combat_move(war)


def _tow(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    guns = [
        unit
        for unit in units
        if war.type(unit).group in ("artillery", "aa") and unit.left is None
        if war.type(unit).move == 1
    ]
    if not guns:
        return
    for plan in plans.values():
        waiting = [gun for gun in guns if gun not in plan.units]
        for leg in list(plan.legs):
            if "tows" in war.type(leg.units[0]).traits and leg.units[0].left is None:
                borders = list(pairwise(leg.path))
                able = [
                    gun
                    for gun in waiting
                    if not any(isinstance(way_in(war, gun, *each), Bar) for each in borders)
                ]
                if towed := able[: len(leg.units)]:
                    waiting = [gun for gun in waiting if gun not in towed]
                    plan.legs.append(leg._replace(units=towed, left=0, rule="GW-tow"))


def crossing_bar(war: War, unit: Unit, origin: str, beyond: str) -> Bar | None:
    name = war.map.crossings[origin][beyond]
    crossing, kind = war.data.crossings[name], war.type(unit)
    reason = ""
    if kind.group != "infantry" or unit.left is not None:
        reason = "Only infantry that have not moved may use a narrow crossing."
    elif war.used(f"crossing:{name}") >= crossing.capacity:
        reason = f"That crossing takes {crossing.capacity} a turn."
    elif any(war.type(u).group != "transport" for u in war.hostile(crossing.sea, unit.nation)):
        reason = f"The enemy in {war.place(crossing.sea)} closes the crossing."
    elif is_combat_move(war) and "marine" not in kind.traits:
        reason = "Only marines may attack over a narrow crossing."
    elif is_combat_move(war) and war.working(beyond, "coastal-guns"):
        reason = "Coastal guns bar an attack over the crossing."
    return Bar(reason, "GW-crossing") if reason else None


def _cross(war: War, origin: str, beyond: str, units: list[Unit], plans: Plans) -> None:
    if beyond in plans:
        return
    name = war.map.crossings[origin][beyond]
    room = war.data.crossings[name].capacity - war.used(f"crossing:{name}")
    for group in alike(units):
        way = crossing_bar(war, group[0], origin, beyond) or way_in(war, group[0], origin, beyond)
        if isinstance(way, Entry) and suits_the_phase(war, way):
            going, room = group[:room], max(0, room - len(group))
            leg = Leg(going, (origin, beyond), 0, "GW-crossing", uses=f"crossing:{name}")
            add_leg(plans, leg, way)
