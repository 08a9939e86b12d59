"""Marching and blitzing."""

from functools import partial

from maproom.games.axis_allies.conquest import capture, note_attack, take_charge
from maproom.games.axis_allies.movement.frontiers import (
    is_combat_move,
    is_enemy_land,
    is_target,
    march_bar,
    moves_left,
)
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import (
    ATTACK,
    HOSTILE,
    PEACEFUL,
    Entry,
    Leg,
    Plans,
    add_leg,
    alike,
)
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit


def can_blitz_through(war: War, nation: str, zone: str) -> bool:
    return not war.hostile(zone, nation)


def marches(war: War, unit: Unit, origin: str, moves: int, *, blitzing: bool) -> dict[str, Path]:
    nation, combat = unit.nation, is_combat_move(war)

    def gate(here: str, there: str) -> Gate:
        if march_bar(war, unit, there):
            return Gate.SHUT
        if combat:
            rolls_on = blitzing and can_blitz_through(war, nation, there)
            halts = not rolls_on and is_target(war, nation, there)
        else:
            joined = war.state.taken.get(there) in war.atlas.neutrals
            halts = war.is_untouched_neutral(there) or (joined and there not in war.state.violated)
        return Gate.HALT if halts else Gate.OPEN

    def hardship(here: str, there: str) -> int:
        return is_enemy_land(war, nation, here)

    if ATTACK in unit.did and not blitzing:
        return {}
    paths = explore(origin, moves, war.atlas.lands, gate, hardship)
    del paths[origin]
    if not combat:
        return paths
    return {
        to: path
        for to, path in paths.items()
        if ATTACK in unit.did or any(is_target(war, nation, zone) for zone in path[1:])
    }


def peaceful_entry(war: War, nation: str, zone: str, units: list[Unit]) -> Entry:
    stance = war.stance(nation, zone)
    is_ward = stance.kind == "allied" and stance.take
    if is_ward and not is_combat_move(war) and any(war.kind(unit).attack for unit in units):
        return Entry(False, "Takes charge of it", on_enter=partial(take_charge, war, zone, nation))
    return PEACEFUL


def plan_marches(war: War, origin: str, troops: list[Unit], plans: Plans) -> None:
    """Tanks go first, since others may blitz or ride only beside one."""
    for group in sorted(alike(troops), key=lambda group: not war.kind(group[0]).blitz):
        unit, kind = group[0], war.kind(group[0])
        moves = moves_left(war, unit, origin)
        alone = marches(war, unit, origin, moves, blitzing=kind.blitz)
        for path in alone.values():
            _add(war, group, path, moves, plans)
        towing = any(tech.towing for tech in war.techs(unit.nation))
        towed = towing and kind.infantry and unit.left is None
        if towed or kind.blitz_with:
            beyond = [to for to in plans if to not in alone and not march_bar(war, unit, to)]
            for to in beyond:
                _follow_tanks(war, group, moves, plans, to, towed=towed)


def _follow_tanks(
    war: War, group: list[Unit], moves: int, plans: Plans, to: str, *, towed: bool
) -> None:
    """Each tank takes one unit further than it could go alone."""
    unit, plan = group[0], plans[to]
    for leg in list(plan.legs):
        tank, steps = leg.units[0], len(leg.path) - 1
        blitzes_with = tank.kind == war.kind(unit).blitz_with and steps <= moves
        if war.kind(tank).tows if towed else blitzes_with:
            room = len(leg.units) - sum(other.kind == unit.kind for other in plan.units)
            _add(war, group[: max(0, room)], leg.path, steps if towed else moves, plans)


def _add(war: War, units: list[Unit], path: Path, moves: int, plans: Plans) -> None:
    if not units:
        return
    nation, to, left = units[0].nation, path[-1], moves - len(path) + 1
    if is_combat_move(war):
        attack = is_target(war, nation, to)
        blitz = any(is_enemy_land(war, nation, zone) for zone in path[:-1])
        way = (HOSTILE if attack else PEACEFUL)._replace(note="Blitz" if blitz else "")
        rule = "AA-blitz" if blitz else "AA-move-land"
        add_leg(plans, Leg(units, path, left if attack else 0, rule), way)
        return
    way = peaceful_entry(war, nation, to, units)
    halted = war.is_untouched_neutral(to) or war.state.taken.get(to) in war.atlas.neutrals
    add_leg(plans, Leg(units, path, 0 if halted else left, "AA-move-land"), way)
    if way.on_enter:
        plans[to].entry = way


def overrun(war: War, leg: Leg) -> None:
    """Take the empty zones that a blitz has left behind it."""
    nation = leg.units[0].nation
    for zone in leg.path[:-1]:
        enemy_land = not war.is_sea(zone) and is_enemy_land(war, nation, zone)
        if enemy_land and can_blitz_through(war, nation, zone):
            note_attack(war, zone)
            capture(war, zone, nation)
