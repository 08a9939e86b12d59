"""What ships meet on their way: the guns of straits and narrows, submarines and patrols."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from msgspec.structs import replace

from maproom.games.global_war.combat.profile import SEES_SUBMARINES, Setting
from maproom.games.global_war.combat.skirmish import Skirmish, one_die_each, party, wound_anywhere
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DIVED, PATROL, RAIDING
from maproom.games.global_war.sea_war.raiders import search_for
from maproom.games.global_war.sea_war.screening import SCREENED
from maproom.games.global_war.sea_war.standing_orders import is_willing
from maproom.games.global_war.sea_war.values import values
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, Leg, Plan, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-passing"
GUNS_RULE = "GW-narrows"


def _voyages(war: War, plan: Plan) -> list[Leg]:
    return [leg for leg in plan.legs if len(leg.path) > 1 and war.realm(leg.units[0]) == "sea"]


def _seas_run(leg: Leg) -> tuple[str, ...]:
    """Those that it passes through. Ships that go into a battle meet what is there in it."""
    return leg.path[1:-1] if ATTACK in leg.deeds or SCREENED in leg.deeds else leg.path[1:]


def _afloat(war: War, legs: Iterable[Leg]) -> list[Unit]:
    """The units of these legs as they are now."""
    ends = {unit.id: leg.path[-1] for leg in legs for unit in leg.units}
    return [u for zone in dict.fromkeys(ends.values()) for u in war.state.at(zone) if u.id in ends]


def _lurking(war: War, sea: str, nation: str) -> tuple[list[Unit], list[Unit]]:
    """The hostile submarines, and the hostile patrols."""
    hostile = war.hostile(sea, nation)
    boats = [unit for unit in hostile if war.type(unit).group == "submarine"]
    return boats, [unit for unit in hostile if PATROL in unit.marks]


@RULES.plans
def warn_of_dangers(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    nation = units[0].nation if units else ""
    if not war.relations.enemies(nation):
        return
    lurking = cache(lambda sea: _lurking(war, sea, nation))

    def dangers(plan: Plan) -> Iterator[str]:
        for leg in _voyages(war, plan):
            for sea in _seas_run(leg):
                boats, patrols = lurking(sea)
                if patrols or (boats and war.type(leg.units[0]).group != "submarine"):
                    yield f"enemy {'patrols' if patrols else 'submarines'} in {sea.upper()}"

    for plan in plans.values():
        if danger := next(dangers(plan), ""):
            note = plan.note or plan.entry.note
            plan.note = f"{note}, past {danger}" if note else f"Past {danger}"


@RULES.arrived
def run_the_gauntlet(war: War, plan: Plan) -> None:
    """The move has been made by now, so what is sunk on the way is taken from where it ended."""
    legs = _voyages(war, plan)
    if not legs or not war.relations.enemies(legs[0].units[0].nation):
        return
    for here, there in dict.fromkeys(step for leg in legs for step in pairwise(leg.path)):
        crossing = [leg for leg in legs if (here, there) in pairwise(leg.path)]
        _face_the_guns(war, here, there, crossing)
        if running := [leg for leg in crossing if there in _seas_run(leg)]:
            _run(war, there, running, plan)
    _drown_those_put_ashore(war, plan, legs)


def _face_the_guns(war: War, here: str, there: str, legs: list[Leg]) -> None:
    name, passage = war.map.passages.get((here, there), ("", None))
    shores = list(passage.keys) if passage and passage.kind == "strait" else []
    if passage and (forcing := [leg for leg in legs if f"forcing:{name}" in leg.deeds]):
        ships, at = _on_the_surface(war, forcing), values(war).strait_fire
        _shell(war, passage.keys[0], ships, at, f"The forts of the {passage.name}", "GW-forcing")
    for zone in war.map.coast[there]:
        if zone in shores:
            _fire_batteries(war, zone, legs)
    # A ship passes narrows when it leaves a sea that it entered this turn, in one move or two.
    through = [leg for leg in legs if here != leg.path[0] or leg.units[0].came_from]
    for zone in war.map.coast[here]:
        crossings = (war.data.crossings[name] for name in war.map.crossings[zone].values())
        if through and any(crossing.sea == here for crossing in crossings):
            _fire_batteries(war, zone, through)


def _on_the_surface(war: War, legs: list[Leg]) -> list[Unit]:
    return [ship for ship in _afloat(war, legs) if war.type(ship).group != "submarine"]


def _fire_batteries(war: War, zone: str, legs: list[Leg]) -> None:
    if not war.relations.at_war(war.owner(zone), legs[0].units[0].nation):
        return
    for battery in war.working(zone, "coastal-guns"):
        kind, allowance = war.data.facilities[battery.kind], f"battery:{battery.id}"
        fresh = [s for s in _on_the_surface(war, legs) if not war.used(f"{allowance}:{s.id}")]
        fresh.sort(key=lambda ship: (war.type(ship).hits, -war.type(ship).price))
        ships = fresh[: max(0, kind.shots - war.used(allowance))]
        for ship in ships:
            war.use(allowance)
            war.use(f"{allowance}:{ship.id}")
        _shell(war, zone, ships, kind.fire, f"The coastal guns of {war.place(zone)}", GUNS_RULE)


def _shell(war: War, zone: str, ships: list[Unit], at: int, guns: str, rule: str) -> None:
    if ships:
        text = f"{guns} fire on {war.describe(ships)}."
        wound_anywhere(war, one_die_each(war, zone, ships, at, "Guns", text, rule), rule)


def _run(war: War, sea: str, legs: list[Leg], plan: Plan) -> None:
    nation = legs[0].units[0].nation
    for raider in [ship for ship in _afloat(war, legs) if RAIDING in ship.marks]:
        search_for(war, sea, raider, war.hostile(sea, nation))
    boats, patrols = _lurking(war, sea, nation)
    if boats:
        ships = [u for u in _company(war, sea, legs, plan) if war.type(u).group != "submarine"]
        if _waylay(war, sea, "ambush", boats, ships):
            war.state.note(sea, boats, DIVED)
    if patrols:
        _waylay(war, sea, "patrol", patrols, _company(war, sea, legs, plan))


def _company(war: War, sea: str, legs: list[Leg], plan: Plan) -> list[Unit]:
    """The ships that pass, their carriers' aircraft, and their force's warships in that sea."""
    ships = [ship for ship in _afloat(war, legs) if RAIDING not in ship.marks]
    if not ships:
        return []
    if any(war.type(ship).deck for ship in ships):
        ships += _afloat(war, (leg for leg in plan.legs if war.realm(leg.units[0]) == "air"))
    force = war.relations.force(ships[0].nation)
    guards = (u for u in war.state.at(sea) if u.nation in force and war.type(u).group == "ship")
    return ships + [ship for ship in guards if ship not in ships and not war.is_absent(ship)]


def _waylay(war: War, sea: str, topic: str, lurkers: list[Unit], passing: list[Unit]) -> bool:
    setting = Setting(sea, lurkers[0].nation, sea=True)
    attack = party(war, setting, lurkers, attacking=True)
    if topic == "patrol":
        attack = {
            u: replace(each, aim=replace(each.aim, hunts=SEES_SUBMARINES))
            for u, each in attack.items()
        }
    action = Skirmish(setting, attack, party(war, setting, passing, attacking=False))
    if not passing or not is_willing(war, setting.attacker, topic, action):
        return False
    text = (
        f"{war.name(setting.attacker)} waylays {war.describe(passing)} in {war.place(sea)}, "
        f"with {war.describe(lurkers)}."
    )
    action.fight(war, text, RULE)
    return True


def _drown_those_put_ashore(war: War, plan: Plan, voyages: list[Leg]) -> None:
    sailed = {ship.id for leg in voyages for ship in leg.units}
    if not (sunk := sailed - {ship.id for ship in _afloat(war, voyages)}):
        return
    carriers = {u.id: u.aboard for leg in plan.legs for u in leg.units if u.aboard}
    for leg in plan.legs:
        carriers |= {unit.id: ship for unit, ship in zip(leg.units, leg.aboard, strict=False)}
    shore = plan.path[-1]
    drowned = [unit for unit in war.state.at(shore) if carriers.get(unit.id) in sunk]
    war.destroy(shore, drowned, RULE, "with their ship")
