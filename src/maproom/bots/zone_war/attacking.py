"""Combat movement."""

from collections.abc import Iterator

from maproom.bots.zone_war.attacks import Assault, Contingent, reinforce, share_out, unused
from maproom.bots.zone_war.chart import radiate
from maproom.bots.zone_war.fleets import escorts_of
from maproom.bots.zone_war.judging import Umpire
from maproom.bots.zone_war.landings import land, landing_parties
from maproom.bots.zone_war.mind import Mind
from maproom.bots.zone_war.outlook import FADING, Outlook
from maproom.bots.zone_war.pilot import Way
from maproom.engine.decisions import Go
from maproom.systems.zone_war.plans import alike
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit

OVERWHELMING, COMFORTABLE = 4.0, 1.8
"""Ratios of strength."""
KEY_ZONE = 20
"""A zone worth this much keeps a garrison while its neighbours attack."""


def attack(mind: Mind, nation: str) -> Iterator[Go]:
    if mind.outlook(nation).targets:
        yield from _at_sea(mind, nation)
        yield from _on_land(mind, nation)


def unmoved(mind: Mind, nation: str) -> dict[str, list[Unit]]:
    return {
        zone: [unit for unit in units if unit.left is None]
        for zone, units in mind.free_units(nation).items()
    }


def _at_sea(mind: Mind, nation: str) -> Iterator[Go]:
    outlook = mind.outlook(nation)
    seas = (sea for sea in outlook.state.units if sea in outlook.map.seas and outlook.concerns(sea))
    targets = {sea for sea in seas if outlook.pilot.has_targets(sea)}
    if not targets:
        return
    free = unmoved(mind, nation)
    contingents = [*_warships(outlook, free, targets), *_aircraft(mind, outlook, free, targets)]
    assaults = share_out(contingents, Umpire(outlook), outlook.doctrine.nerve)
    if any(each.origin not in outlook.map.seas for assault in assaults for each in assault.force):
        # The army has first call on aircraft ashore, unless the prize at sea is great.
        inland = _plan_on_land(mind, Umpire(outlook), free, [])[0]
        at_sea = sum(each.verdict.gain for each in assaults)
        wanted = [each for each in inland if each.verdict.gain > at_sea / 3]
        contingents = unused(contingents, wanted)
        assaults = share_out(contingents, Umpire(outlook), outlook.doctrine.nerve)
    assaults = _one_for_each_fleet(assaults)
    spare = unused(contingents, assaults)
    for assault in assaults:
        # A fleet fights as one, and takes its carriers along.
        fleets = dict.fromkeys(each.origin for each in assault.force if each.takes)
        joining = [each for each in spare if each.origin in fleets and assault.target in each.ways]
        spare = [each for each in spare if each not in joining]
        assault.force += joining
        yield from _advance(mind, assault)
        for sea in fleets:
            carriers = [unit for unit in free[sea] if outlook.kinds[unit.kind].deck]
            if not any(outlook.kinds[u.kind].realm == "air" for u in mind.state.at(sea)):
                yield from mind.go(sea, assault.target, carriers)


def _one_for_each_fleet(assaults: list[Assault]) -> list[Assault]:
    kept: list[Assault] = []
    busy: set[str] = set()
    for assault in sorted(assaults, key=lambda assault: -assault.verdict.gain):
        fleets = {each.origin for each in assault.force if each.takes}
        if busy.isdisjoint(fleets):
            busy |= fleets
            kept.append(assault)
    return kept


def _plan_on_land(
    mind: Mind, umpire: Umpire, free: dict[str, list[Unit]], landings: list[Contingent]
) -> tuple[list[Assault], list[Contingent]]:
    outlook = umpire.outlook
    contingents = [*_troops(outlook, free), *landings]
    in_reach = {target for each in contingents for target in each.ways}
    contingents += _aircraft(mind, outlook, free, {z for z in in_reach if outlook.opposition(z)})
    return share_out(contingents, umpire, outlook.doctrine.nerve), contingents


def _on_land(mind: Mind, nation: str) -> Iterator[Go]:
    outlook, free = mind.outlook(nation), unmoved(mind, nation)
    ashore = {zone: spare_troops(outlook, zone, units) for zone, units in free.items()}
    escorts = escorts_of(mind, nation)
    umpire = Umpire(outlook, escorts.is_covered)
    landings = list(landing_parties(outlook, free, ashore, escorts))
    assaults, contingents = _plan_on_land(mind, umpire, free, landings)
    spare = unused(contingents, assaults)
    reinforce(assaults, [each for each in spare if not each.takes], umpire, OVERWHELMING)
    _follow_up(outlook, assaults, [each for each in spare if each.takes])
    reinforce(assaults, unused(contingents, assaults), umpire, COMFORTABLE)
    for assault in assaults:
        yield from land(mind, assault, escorts)
        yield from _advance(mind, assault)


def _advance(mind: Mind, assault: Assault) -> Iterator[Go]:
    by_origin: dict[str, list[Unit]] = {}
    for each in assault.force:
        if not each.ship:
            by_origin.setdefault(each.origin, []).extend(each.units)
    for origin, units in by_origin.items():
        yield from mind.go(origin, assault.target, units)


def _warships(
    outlook: Outlook, free: dict[str, list[Unit]], targets: set[str]
) -> Iterator[Contingent]:
    kinds = outlook.kinds
    for sea, units in free.items():
        ships = [
            unit for unit in units if kinds[unit.kind].realm == "sea" and kinds[unit.kind].attack
        ]
        if ships and outlook.seas.between(sea, targets) <= 1 + max(
            kinds[u.kind].move for u in ships
        ):
            for group in alike(ships):
                plans = outlook.pilot.ways(sea, group[0])
                yield from _singly(outlook, sea, group, plans, targets, takes=True)


def spare_troops(outlook: Outlook, zone: str, units: list[Unit]) -> list[Unit]:
    """Those that can march out and leave a key zone safe."""
    kinds = outlook.kinds
    troops = [unit for unit in units if kinds[unit.kind].marches and not unit.aboard]
    if not troops:
        return troops
    guard = 0.7 * outlook.threat(zone) if outlook.worth(zone) >= KEY_ZONE else 0.0
    margin = outlook.defence(zone) - max(guard, zone in outlook.doctrine.garrisons)
    spare = []
    for unit in sorted(troops, key=lambda u: kinds[u.kind].defence - kinds[u.kind].attack):
        margin -= kinds[unit.kind].defence
        if margin >= -1e-6:
            spare.append(unit)
    return spare


def _troops(outlook: Outlook, free: dict[str, list[Unit]]) -> Iterator[Contingent]:
    targets = outlook.targets
    links = outlook.map.by_land
    front = {near for zone in targets for near in links[zone] if near in outlook.land}
    for origin, units in free.items():
        if not units or (origin not in front and front.isdisjoint(links[origin])):
            continue
        for group in alike(spare_troops(outlook, origin, units)):
            plans = outlook.pilot.ways(origin, group[0])
            yield from _singly(outlook, origin, group, plans, set(targets), takes=True)


def _aircraft(
    mind: Mind, outlook: Outlook, free: dict[str, list[Unit]], targets: set[str]
) -> Iterator[Contingent]:
    """Each may go only where it would have the fuel to come back to a safe field."""
    air = mind.air
    for origin, units in free.items():
        for group in alike(unit for unit in units if outlook.kinds[unit.kind].realm == "air"):
            kind = outlook.kinds[group[0].kind]
            if kind.attack and air.between(origin, targets) <= kind.move:
                plans = outlook.pilot.ways(origin, group[0])
                safe = {
                    to
                    for to in targets.intersection(plans)
                    if origin in outlook.map.seas
                    or any(map(outlook.is_safe, air.within(to, plans[to].left)))
                }
                yield from _singly(outlook, origin, group, plans, safe, takes=False)


def _singly(
    outlook: Outlook,
    origin: str,
    group: list[Unit],
    plans: dict[str, Way],
    targets: set[str],
    takes: bool,
) -> Iterator[Contingent]:
    ways = {to: plan.entered_from for to, plan in plans.items() if plan.attack and to in targets}
    kind = outlook.kinds[group[0].kind]
    for unit in group if ways else ():
        yield Contingent(origin, (unit,), kind.attack, kind.cost, takes, ways)


def _follow_up(outlook: Outlook, assaults: list[Assault], spare: list[Contingent]) -> None:
    """Nothing may enter a zone after it is taken, so the rest of the army goes in at once."""
    by_target, kinds = {assault.target: assault for assault in assaults}, outlook.kinds
    ahead = dict.fromkeys(outlook.land, 0.0) | outlook.pull | dict.fromkeys(by_target, 0.0)
    lead = radiate(ahead, outlook.map.by_land, FADING) if assaults else {}
    joining: dict[str, list[Contingent]] = {}
    for each in spare:
        if options := [target for target in each.ways if target in by_target]:
            target = max(options, key=lead.__getitem__)
            onward = lead[target] >= lead.get(each.origin, 0.0) and lead[target] > 0
            if onward or each.origin in outlook.map.seas:
                joining.setdefault(target, []).append(each)
    for target, more in joining.items():
        assault = by_target[target]
        units = [unit for each in (*assault.force, *more) if each.takes for unit in each.units]
        holding = sum(kinds[unit.kind].defence for unit in units) - outlook.opposition(target) / 3
        if outlook.threat(target) < 1.1 * holding:
            short = _needed_beyond(outlook, target) - sum(each.strength for each in assault.force)
            for each in reversed(_leaving_a_guard(outlook, more, assaults)):
                if short > 0:
                    short -= each.strength
                    assault.force.append(each)


def _needed_beyond(outlook: Outlook, target: str) -> float:
    """The strength to hold a zone, and to beat all that stands within two marches of it."""
    near = distances([target], outlook.map.by_land, outlook.pull.__contains__, most=2)
    return max(1.3 * outlook.threat(target), 1.5 * sum(map(outlook.opposition, near)) + 4)


def _leaving_a_guard(
    outlook: Outlook, going: list[Contingent], assaults: list[Assault]
) -> list[Contingent]:
    """Those that can go while enough stay to face the enemies that no attack engages."""
    links, engaged = outlook.map.by_land, {assault.target for assault in assaults}
    guards: dict[str, float] = {}
    free = []
    for each in sorted(going, key=lambda each: each.strength):
        if each.origin not in guards:
            others = (z for z in links[each.origin] if z in outlook.pull and z not in engaged)
            facing = sum(map(outlook.opposition, others))
            guards[each.origin] = min(0.6 * facing, outlook.threat(each.origin))
        if guards[each.origin] > 0:
            guards[each.origin] -= outlook.kinds[each.units[0].kind].defence
        else:
            free.append(each)
    return free
