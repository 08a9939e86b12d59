"""Sailing."""

from maproom.engine.errors import Bar
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.marks import PATROL, RAIDING
from maproom.games.global_war.movement.frontiers import rival_attack
from maproom.games.global_war.movement.legs import fence_for, is_combat_move, moves_left
from maproom.games.global_war.movement.straits import passage_bar
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, HOSTILE, PEACEFUL, Leg, Plans, add_leg, alike
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit

RULES = Hooks()


@RULES.movement
def ship_speed(war: War, unit: Unit, sea: str, moves: int) -> int:
    kind = war.type(unit)
    if kind.realm != "sea":
        return moves
    submarine = kind.group == "submarine"
    if has_base(war, unit.nation, sea, "submarine-base" if submarine else "harbour"):
        moves += 1
    adrift = sea not in war.state.supplied and unit.nation in war.relations.majors
    if adrift and not submarine and RAIDING not in unit.marks:
        moves -= 1
    return max(1, moves - bool(unit.damage))


def has_base(war: War, nation: str, sea: str, trait: str) -> bool:
    """Whether a friendly base in supply opens on this sea."""
    friends = war.relations.friends(nation).union(war.hooks.supply_hosts.gather(war, nation))
    return any(
        war.owner(zone) in friends and war.opens_on(zone, trait, sea) and zone in war.state.supplied
        for zone in war.map.coast[sea]
    )


def slips_past(war: War, ship: Unit) -> bool:
    """Whether hostile warships do not block it."""
    return war.type(ship).group == "submarine" or RAIDING in ship.marks


def sea_fence(war: War, ship: Unit) -> Fence:
    """All that stops a ship between two seas."""
    kind, fence = war.type(ship), fence_for(war, ship)
    must_avoid_warships = not slips_past(war, ship) and not is_combat_move(war)

    def bar(here: str, there: str) -> Bar | None:
        if must_avoid_warships and war.blocked(there, ship.nation):
            return Bar(f"Enemy warships in {war.place(there)} block the way.", "GW-blocking")
        shut = passage_bar(war, ship.nation, kind, here, there)
        if shut and f"forcing:{war.map.passages[here, there][0]}" not in ship.did:
            return shut
        return fence(here, there)

    return bar


def voyages(war: War, ship: Unit, origin: str, moves: int) -> dict[str, Path]:
    fence = sea_fence(war, ship)
    stops_to_fight = is_combat_move(war) and not slips_past(war, ship)

    def gate(here: str, there: str) -> Gate:
        if fence(here, there):
            return Gate.SHUT
        return Gate.HALT if stops_to_fight and war.blocked(there, ship.nation) else Gate.OPEN

    return explore(origin, moves, war.map.by_sea, gate)


def has_targets(war: War, nation: str, sea: str, *, by_air: bool = False) -> bool:
    """Whether an attack there would find a fight.

    Submarines refuse one unless they are hunted, and patrols unless aircraft come for them.
    """
    met = (unit for unit in war.hostile(sea, nation) if by_air or PATROL not in unit.marks)
    groups = {war.type(unit).group for unit in met}
    if groups != {"submarine"}:
        return bool(groups)
    force = war.relations.force(nation)
    return any(PATROL in unit.marks and unit.nation in force for unit in war.state.at(sea))


def is_contested(war: War, nation: str, sea: str) -> bool:
    """Whether the nation's force has already sent something to fight there."""
    force = war.relations.force(nation)
    return any(ATTACK in unit.did and unit.nation in force for unit in war.state.at(sea))


def plan_voyages(war: War, origin: str, ships: list[Unit], plans: Plans) -> None:
    """Ships may sail anywhere in combat movement, to carry, cover or bombard."""
    combat = is_combat_move(war)
    for group in sorted(alike(ships), key=lambda group: not war.type(group[0]).attack):
        ship = group[0]
        moves, armed = moves_left(war, ship, origin), bool(war.type(ship).attack)
        for to, path in voyages(war, ship, origin, moves).items():
            joins = (to in plans and plans[to].entry.attack) or is_contested(war, ship.nation, to)
            fights = combat and (armed or joins) and has_targets(war, ship.nation, to)
            if fights and not rival_attack(war, ship.nation, to):
                add_leg(plans, Leg(group, path, 0, "GW-move-sea"), HOSTILE)
            elif to != origin and not (combat and war.blocked(to, ship.nation)):
                add_leg(plans, Leg(group, path, moves - len(path) + 1, "GW-move-sea"), PEACEFUL)
