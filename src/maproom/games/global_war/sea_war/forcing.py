"""Forcing a strait that is shut. Its guns fire in passing.py."""

from functools import partial
from itertools import pairwise

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.movement.missions import doing
from maproom.games.global_war.movement.sea import plan_voyages
from maproom.games.global_war.movement.straits import passage_bar
from maproom.games.global_war.politics.declarations import declaration_bar, declare_war
from maproom.games.global_war.tables import Passage
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import starts_war
from maproom.systems.zone_war.plans import Plan, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-forcing"


@RULES.plans
def force_a_strait(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    if origin not in war.map.seas or not is_combat_move(war):
        return
    ships = [unit for unit in units if war.realm(unit) == "sea"]
    surface = next((ship for ship in ships if war.type(ship).group != "submarine"), None)
    if surface is None:
        return
    for name, strait in war.data.passages.items():
        near = any(sea == origin or sea in plans for sea in strait.seas)
        if near and strait.kind == "strait" and _may_force(war, surface, strait):
            _add_ways_through(war, origin, ships, name, plans)


def _may_force(war: War, ship: Unit, strait: Passage) -> bool:
    if not passage_bar(war, ship.nation, war.type(ship), *strait.seas):
        return False
    keeper = war.owner(strait.keys[0])
    at_war = war.relations.at_war(ship.nation, keeper)
    return at_war or not declaration_bar(war, ship.nation, keeper)


def _add_ways_through(war: War, origin: str, ships: list[Unit], name: str, plans: Plans) -> None:
    strait, deed, nation = war.data.passages[name], f"forcing:{name}", ships[0].nation
    keeper = war.owner(strait.keys[0])
    warning = f"This forces the {strait.name}: each surface ship is fired on."
    if not war.relations.at_war(nation, keeper):
        warning += f" It declares war on {war.name(keeper)}."
    forced: Plans = {}
    plan_voyages(war, origin, [ship.having(deed) for ship in ships], forced)
    for to, plan in forced.items():
        if to not in plans:
            through = [
                any(set(step) == set(strait.seas) for step in pairwise(leg.path))
                for leg in plan.legs
            ]
            plan.legs[:] = [
                leg._replace(rule=RULE, deeds=(*leg.deeds, deed)) if passes else leg
                for leg, passes in zip(plan.legs, through, strict=True)
            ]
            plan.entry = plan.entry._replace(
                note=f"Force the {strait.name}",
                confirm=starts_war(warning),
                on_enter=partial(declare_war, war, nation, keeper),
            )
            plans[to] = plan


@RULES.arrived
def the_strait_is_shut_again(war: War, plan: Plan) -> None:
    for leg in plan.legs:
        if leg.rule == RULE:
            sea, deed = leg.path[-1], next(d for d in leg.deeds if d.startswith("forcing:"))
            war.state.put(sea, [ship.instead(deed) for ship in doing(war, sea, deed)])
