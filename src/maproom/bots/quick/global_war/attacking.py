"""Combat movement."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.judging import Umpire
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.outlook import Outlook
from maproom.bots.zone_war.attacks import Assault, Contingent, reinforce, share_out, unused
from maproom.engine.decisions import Go
from maproom.games.global_war.movement.air import plan_flights
from maproom.games.global_war.movement.land import plan_marches
from maproom.games.global_war.movement.legs import Plans, alike
from maproom.systems.zone_war.units import Unit

KEY_ZONE = 20
"""A zone worth this much keeps a garrison while its neighbours attack."""


def attack(mind: Mind, nation: str) -> Iterator[Go]:
    outlook = mind.outlook(nation)
    if not outlook.targets:
        return
    free = {
        zone: [unit for unit in units if unit.left is None]
        for zone, units in mind.free_units(nation).items()
    }
    contingents = list(_troops(outlook, free))
    in_reach = {target for each in contingents for target in each.ways}
    contingents += _aircraft(mind, outlook, free, in_reach)
    umpire = Umpire(outlook)
    assaults = share_out(contingents, umpire, outlook.doctrine.nerve)
    spare = unused(contingents, assaults)
    reinforce(assaults, [each for each in spare if not each.takes], umpire)
    _follow_up(outlook, assaults, [each for each in spare if each.takes])
    for assault in assaults:
        by_origin: dict[str, list[Unit]] = {}
        for each in assault.force:
            by_origin.setdefault(each.origin, []).extend(each.units)
        for origin, units in by_origin.items():
            yield from mind.go(origin, assault.target, units)


def spare_troops(outlook: Outlook, zone: str, units: list[Unit]) -> list[Unit]:
    """Those that can march out and leave a key zone safe."""
    kinds = outlook.kinds
    troops = [unit for unit in units if kinds[unit.kind].marches and not unit.aboard]
    if not troops or outlook.worth(zone) < KEY_ZONE:
        return troops
    margin = outlook.defence(zone) - 0.7 * outlook.threat(zone)
    spare = []
    for unit in sorted(troops, key=lambda u: kinds[u.kind].defence - kinds[u.kind].attack):
        margin -= kinds[unit.kind].defence
        if margin >= -1e-6:
            spare.append(unit)
    return spare


def _troops(outlook: Outlook, free: dict[str, list[Unit]]) -> Iterator[Contingent]:
    war, targets = outlook.war, outlook.targets
    links = war.map.by_land
    front = {near for zone in targets for near in links[zone] if near in outlook.land}
    for origin, units in free.items():
        if origin not in front and front.isdisjoint(links[origin]):
            continue
        for group in alike(spare_troops(outlook, origin, units)):
            plans: Plans = {}
            plan_marches(war, origin, group[:1], plans)
            yield from _singly(outlook, origin, group, plans, set(targets), takes=True)


def _aircraft(
    mind: Mind, outlook: Outlook, free: dict[str, list[Unit]], targets: set[str]
) -> Iterator[Contingent]:
    for origin, units in free.items():
        for group in alike(unit for unit in units if outlook.kinds[unit.kind].realm == "air"):
            kind = outlook.kinds[group[0].kind]
            if kind.attack and mind.atlas.air.between(origin, targets) <= kind.move:
                plans: Plans = {}
                plan_flights(outlook.war, origin, group[:1], [], plans)
                yield from _singly(outlook, origin, group, plans, targets, takes=False)


def _singly(
    outlook: Outlook, origin: str, group: list[Unit], plans: Plans, targets: set[str], takes: bool
) -> Iterator[Contingent]:
    ways = {
        to: plan.path[-2:][0] for to, plan in plans.items() if plan.entry.attack and to in targets
    }
    kind = outlook.kinds[group[0].kind]
    for unit in group if ways else ():
        yield Contingent(origin, (unit,), kind.attack, kind.cost, takes, ways)


def _follow_up(outlook: Outlook, assaults: list[Assault], spare: list[Contingent]) -> None:
    """Nothing may enter a zone after it is taken, so the rest of the army goes in at once."""
    by_target = {assault.target: assault for assault in assaults}
    links, kinds = outlook.war.map.by_land, outlook.kinds

    def beyond(zone: str) -> float:
        ahead = (outlook.pull.get(near, 0.0) for near in links[zone] if near not in by_target)
        return max(ahead, default=0.0)

    joining: dict[str, list[Contingent]] = {}
    for each in spare:
        if options := [target for target in each.ways if target in by_target]:
            target = max(options, key=lambda zone: beyond(zone) + 3 * outlook.opposition(zone))
            close = by_target[target].verdict.chance < 0.97
            if close or beyond(target) >= beyond(each.origin):
                joining.setdefault(target, []).append(each)
    for target, more in joining.items():
        assault = by_target[target]
        units = [unit for each in (*assault.force, *more) if each.takes for unit in each.units]
        holding = sum(kinds[unit.kind].defence for unit in units)
        if assault.verdict.chance < 0.9 or outlook.threat(target) < 1.2 * holding:
            assault.force += more
