"""The Condor Legion, Blitzkrieg and Barbarossa."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.calendar import july
from maproom.games.global_war.combat import edges
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.marks import DONE
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.powers.once import is_in_force, is_spent, power_order, spend
from maproom.games.global_war.sequence import Phase
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT, PRODUCTION
from maproom.games.global_war.statecraft.civil_wars import spain_is_at_war
from maproom.games.global_war.statecraft.recruitment import RollForRecruits
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

CONDOR_PRICE = 5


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
