"""Blitzkrieg, Barbarossa, the Condor Legion and the Afrika Korps."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.calendar import july
from maproom.games.global_war.combat import edges
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.marks import DONE
from maproom.games.global_war.movement.legs import carry_out, is_combat_move
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.powers.once import is_in_force, is_spent, power_order, spend
from maproom.games.global_war.sequence import Phase
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT, PRODUCTION
from maproom.games.global_war.statecraft.civil_wars import spain_is_at_war
from maproom.games.global_war.statecraft.recruitment import RollForRecruits
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry, Leg, Plan, Plans, add_leg
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

CONDOR_PRICE = 5
KORPS_PRICE = 5
KORPS = {"infantry": 3, "motorized": 1, "guns": 2, "tanks": 2, "medium-armor": 1}
LIBYA = ("tripoli", "tripolitania", "cyrenaica", "tobruk")


@RULES.orders
def german_orders(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "germany":
        return
    phase = war.state.phase
    if phase == PRODUCTION and not is_spent(war, "condor-legion") and spain_is_at_war(war):
        if war.state.cash[nation] >= CONDOR_PRICE and war.state.zones_of("nationalist-spain"):
            effect = f"For {CONDOR_PRICE} IPP the Nationalists get a fighter."
            send = partial(_send_condors, war)
            yield power_order(war, nation, "condor-legion", "The Condor Legion", effect, send)
    elif phase == NON_COMBAT_MOVEMENT:
        early = war.state.date < july(1941) and war.relations.enemies(nation)
        if early and not is_spent(war, "blitzkrieg"):
            effect = "When this phase ends, land and air units move and fight a second time."
            yield power_order(war, nation, "blitzkrieg", "Blitzkrieg", effect)
        yield from _afrika_korps(war)


def _send_condors(war: War) -> None:
    war.state.cash["germany"] -= CONDOR_PRICE
    base = max(war.state.zones_of("nationalist-spain"), key=lambda z: len(war.state.at(z)))
    war.state.add(base, "fighter", "nationalist-spain")
    war.then(RollForRecruits("republican-spain"))


@RULES.at_end_of(NON_COMBAT_MOVEMENT)
def second_impulse(war: War) -> None:
    if not is_in_force(war, "blitzkrieg") or war.used("impulse"):
        return
    war.use("impulse")
    war.state.tracks = []
    for zone in war.state.taken:
        war.use(f"fresh:{zone}")
    for zone, unit in war.state.units_of(*war.movers):
        if unit.nation == "germany" and war.realm(unit) != "sea" and not unit.aboard:
            war.state.put(zone, [unit.rested()])
        else:
            war.state.note(zone, [unit], DONE)
    for zone, unit in war.state.units_of(*war.relations.enemies("germany")):
        if unit.did and war.realm(unit) == "air":
            war.state.change(zone, [unit], did=())
    war.then(*map(Phase, (COMBAT_MOVEMENT, COMBAT, NON_COMBAT_MOVEMENT)))


@RULES.fence
def not_through_fresh_conquests(war: War, unit: Unit) -> Fence | None:
    if not war.used("impulse") or war.realm(unit) != "land":
        return None
    bar = Bar("The second move may not pass through this turn's conquests.", "GW-blitzkrieg")
    return lambda here, there: bar if war.used(f"fresh:{there}") else None


@RULES.war_declared
def barbarossa(war: War, nation: str, target: str) -> None:
    in_time = war.leader == nation and war.state.phase in (PRODUCTION, COMBAT_MOVEMENT)
    if (nation, target) == ("germany", "ussr") and in_time and not is_spent(war, "barbarossa"):
        spend(war, nation, "barbarossa", "Barbarossa: the Red Army is taken by surprise.")


@RULES.profile
def german_edge(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if setting.attacker != "germany":
        return
    if war.used("impulse"):
        profile.penalties.pop("city", None)
    elif is_in_force(war, "barbarossa"):
        soviet = (each for each in war.state.at(setting.zone) if each.nation == "ussr")
        if unit.nation == "ussr" or (profile.attacking and any(soviet)):
            edges.barbarossa(profile)
    if "desert" in unit.marks:
        profile.penalties.pop("desert", None)


@RULES.entry
def red_army_reels(war: War, nation: str, zone: str) -> Bar | None:
    if nation != "ussr" or war.state.happened.get("power:barbarossa") != war.state.date:
        return None
    if war.owner(zone) != "germany" or not is_combat_move(war):
        return None
    targets = {track.path[-1] for track in war.state.tracks if track.attack}
    if any(
        target != zone and "germany" in (war.owner(target), war.state.taken.get(target))
        for target in targets
    ):
        return Bar("After Barbarossa the USSR may attack only one German zone.", "GW-barbarossa")
    return None


def _berths(war: War, unit: Unit) -> list[str]:
    """The places in the Korps that a unit would take."""
    kind = war.type(unit)
    if kind.group in ("artillery", "aa"):
        return ["guns"]
    if unit.kind in ("light-armor", "medium-armor"):
        return ["tanks", *(["medium-armor"] if unit.kind == "medium-armor" else [])]
    return [unit.kind] if unit.kind in KORPS else []


def _afrika_korps(war: War) -> Iterable[Prompt]:
    relations = war.relations
    if is_spent(war, "afrika-korps") and not is_in_force(war, "afrika-korps"):
        return
    if not any(
        relations.side(foe) == "allies" for foe in relations.enemies("italy") & relations.majors
    ):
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
