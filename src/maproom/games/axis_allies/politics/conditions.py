"""Whether a condition of the map's script holds."""

from maproom.games.axis_allies.tables import Condition, Ids, ZoneTest
from maproom.games.axis_allies.war import War


def holds(war: War, key: str) -> bool:
    return times_met(war, key) > 0


def times_met(war: War, key: str) -> int:
    """0 or 1, but for an objective that pays for each zone."""
    condition = war.map.conditions[key]
    times = int(war.state.switches.get(key, condition.switch) and _general_tests(war, condition))
    for test in condition.zones if times else ():
        zones = _zones(war, condition, test)
        passed = sum(_passes(war, condition, test, zone) for zone in zones)
        times *= passed if test.each else passed >= (len(zones) if test.least < 0 else test.least)
    return int(not times) if condition.invert else times


def _general_tests(war: War, condition: Condition) -> bool:
    state, nations = war.state, _nations(condition)
    if condition.rounds and not any(a <= state.round <= b for a, b in condition.rounds):
        return False
    if condition.wars and not _enough(condition.wars, {e for n in nations for e in war.enemies(n)}):
        return False
    if condition.techs and not _enough(condition.techs, {*state.techs.get(condition.nation, ())}):
        return False
    if not all(war.relations.fits(*test) for test in condition.stances):
        return False
    if not all(_has_attacked(war, *test) for test in condition.attacks):
        return False
    least, most = condition.needs
    return least <= sum(holds(war, part) for part in condition.parts) <= most


def _has_attacked(war: War, attacker: str, defender: str, zones: Ids) -> bool:
    return any(
        attacker in (by, "any") and defender in (victim, "any") and zone in zones
        for by, victim, zone in war.state.attacks
    )


def _enough(wanted: tuple[Ids, int], had: set[str]) -> bool:
    """A count of 0 asks for none of them."""
    names, least = wanted
    count = len(had.intersection(names))
    return count >= least if least else not count


def _nations(condition: Condition) -> Ids:
    return condition.nations or (condition.nation,)


def _zones(war: War, condition: Condition, test: ZoneTest) -> Ids:
    if not test.scope:
        return test.zones
    if test.scope == "map":
        return tuple(war.map.zones)
    nations = _nations(condition)
    original = [id for id, z in war.map.zones.items() if z.homeland in nations and not z.sea]
    held = war.state.zones_of(*nations)
    return tuple({"original": original, "controlled": held}.get(test.scope, {*original, *held}))


def _passes(war: War, condition: Condition, test: ZoneTest, zone: str) -> bool:
    nations = _nations(condition)
    allies = {friend for nation in nations for friend in war.friends(nation)}
    if test.test == "ownership":
        return war.owner(zone) in (allies if test.who == "allied" else nations)
    if test.who == "direct":
        whose = set(nations)
    elif test.who == "allied":
        whose = allies if test.test == "presence" else allies.difference(nations)
    elif test.who == "enemy":
        whose = {enemy for nation in nations for enemy in war.enemies(nation)}
    else:
        side = war.side(condition.nation)
        whose = {n for n in war.atlas.seats if war.side(n) != side}
    units = [unit for unit in war.state.at(zone) if unit.nation in whose]
    if test.test == "surface-exclusion":
        return not any(war.kind(unit).surface_warship for unit in units)
    counts = [(sum(not kinds or u.kind in kinds for u in units), n) for kinds, n in condition.units]
    if test.test == "presence":
        return bool(units) and all(count >= least for count, least in counts)
    return not units or (bool(counts) and all(count <= most for count, most in counts))
