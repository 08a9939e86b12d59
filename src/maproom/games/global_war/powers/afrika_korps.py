"""The Afrika Korps: once in a game, German troops go straight to Libya."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.legs import carry_out
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.powers.once import is_in_force, is_spent, spend
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry, Leg, Plan, Plans, add_leg
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

KORPS_PRICE = 5
KORPS = {"infantry": 3, "motorized": 1, "guns": 2, "tanks": 2, "medium-armor": 1}
LIBYA = ("tripoli", "tripolitania", "cyrenaica", "tobruk")


@RULES.orders
def send_the_korps(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "germany" or war.state.phase != NON_COMBAT_MOVEMENT:
        return
    relations = war.relations
    if is_spent(war, "afrika-korps") and not is_in_force(war, "afrika-korps"):
        return
    if not relations.fights_a_major_of("italy", "allies"):
        return
    ports = [
        z for z in LIBYA if war.owner(z) in relations.friends("germany") and z in war.state.supplied
    ]
    ready = {
        zone: [
            u
            for u in war.state.at(zone)
            if u.nation == "germany" and u.left is None and _berths(war, u)
        ]
        for zone in war.map.home("germany")
        if war.owns("germany", zone)
    }
    if ports and any(ready.values()):
        hint = (
            "Up to 3 infantry, 1 motorized, 2 guns and 2 tanks go from Germany to Libya, this turn."
        )
        ask = war.ask("germany", "afrika-korps", "Send the Afrika Korps", "GW-afrika-korps", hint)
        yield move_prompt(
            war, ask, ready, partial(_plan_korps, war, ports), partial(_ship_korps, war)
        )


def _berths(war: War, unit: Unit) -> list[str]:
    """The places in the Korps that a unit would take."""
    kind = war.type(unit)
    if kind.group in ("artillery", "aa"):
        return ["guns"]
    if unit.kind in ("light-armor", "medium-armor"):
        return ["tanks", *(["medium-armor"] if unit.kind == "medium-armor" else [])]
    return [unit.kind] if unit.kind in KORPS else []


def _fare(war: War, units: int) -> int:
    return min(KORPS_PRICE, war.used("korps") + units) - min(KORPS_PRICE, war.used("korps"))


def _plan_korps(war: War, ports: list[str], origin: str, units: list[Unit]) -> Plans:
    room = {berth: most - war.used(f"korps:{berth}") for berth, most in KORPS.items()}
    going: list[Unit] = []
    for unit in units:
        berths = _berths(war, unit)
        if (
            all(room[each] for each in berths)
            and _fare(war, len(going) + 1) <= war.state.cash["germany"]
        ):
            going.append(unit)
            room |= {each: room[each] - 1 for each in berths}
    plans: Plans = {}
    for port in ports:
        way = Entry(False, f"{_fare(war, len(going))} IPP")
        add_leg(plans, Leg(going, (origin, port), 0, "GW-afrika-korps"), way)
    return plans


def _ship_korps(war: War, plan: Plan) -> None:
    if not is_spent(war, "afrika-korps"):
        spend(war, "germany", "afrika-korps", "The Afrika Korps sails for Libya.")
    carry_out(war, plan)
    war.state.cash["germany"] -= _fare(war, len(plan.units))
    war.use("korps", len(plan.units))
    for unit in plan.units:
        war.state.change(plan.path[-1], [unit], marks=unit.marked("desert").marks)
        for berth in _berths(war, unit):
            war.use(f"korps:{berth}")


@RULES.profile
def at_home_in_the_desert(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if setting.attacker == "germany" and "desert" in unit.marks:
        profile.penalties.pop("desert", None)
