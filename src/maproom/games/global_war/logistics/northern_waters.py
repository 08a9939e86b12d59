"""The White Sea Canal and the Northern Sea Route."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DONE
from maproom.games.global_war.movement.legs import fence_for
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.statecraft.treaties import NAZI_SOVIET, stands
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

CANAL, ROUTE = "white-sea", "northern-sea-route"


def _may_pass(war: War, ship: Unit, name: str) -> bool:
    keys = war.data.passages[name].keys
    if war.realm(ship) != "sea" or ship.left is not None or war.state.taken.keys() & keys:
        return False
    if name == CANAL and war.type(ship).group != "submarine":
        return False
    if ship.nation == "germany" and stands(war, NAZI_SOVIET) and war.owns("ussr", *keys):
        return True
    friends = war.relations.friends(ship.nation)
    return all(war.owner(key) in friends for key in keys) and (name == CANAL or "ussr" in friends)


@RULES.plans
def one_vessel_a_turn(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    if war.state.phase != NON_COMBAT_MOVEMENT:
        return
    for name in CANAL, ROUTE:
        passage = war.data.passages[name]
        if origin not in passage.seas or war.used(f"passage:{name}"):
            continue
        to = next(sea for sea in passage.seas if sea != origin)
        ships = [
            ship
            for ship in units
            if _may_pass(war, ship, name) and not fence_for(war, ship)(origin, to)
            if war.type(ship).group == "submarine" or not war.blocked(to, ship.nation)
        ]
        if ships and to not in plans:
            path = origin, to
            leg = Leg(ships[:1], path, 0, "GW-northern-waters", (DONE,), uses=f"passage:{name}")
            plans[to] = Plan(PEACEFUL, path, [leg], f"By the {passage.name}: one a turn")
