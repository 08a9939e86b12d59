"""Units that politics has left where they have no right to be."""

from collections.abc import Iterable

from maproom.games.global_war.combat.stating import attackers_in
from maproom.games.global_war.combat.withdrawal import call_off, reembark, withdraw
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import LANDING
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit

RULES = Hooks()
RULE = "GW-guests"


@RULES.battle_begins
def no_attack_without_a_war(war: War, battle: Battle) -> None:
    """The target may have joined a major, or made peace, since the attack was declared."""
    zone, nation, owner = battle.zone, battle.attacker, war.owner(battle.zone)
    if not owner or owner in war.foes(zone, nation) or owner in war.relations.gone:
        return
    if war.hostile(zone, nation):
        return
    text = f"{war.name(nation)} has no enemy in {war.place(zone)} now, and its attack is off."
    war.log(text, RULE, nation=nation, zone=zone)
    if owner not in war.relations.friends(nation):
        withdraw(war, zone)
        landing = [unit for unit in attackers_in(war, zone) if LANDING in unit.did]
        reembark(war, zone, landing, "there is no war to fight")
    call_off(war, zone)


@RULES.turn_ends
def guests_leave(war: War) -> None:
    owners, relations = war.state.owners, war.relations
    for nation in war.movers:
        side, enemies = relations.side(nation), relations.enemies(nation)
        partners = (each for each in relations.sides if relations.side(each) == side)
        may_stay = relations.friends(nation).union(partners, enemies, relations.gone)
        closed = [zone for zone in war.state.units if owners.get(zone, nation) not in may_stay]
        for zone in closed:
            if nation not in war.state.coholders.get(zone, ()):
                own = (unit for unit in war.state.at(zone) if unit.nation == nation)
                send_home(war, zone, (unit for unit in own if war.type(unit).move), RULE)


def send_home(war: War, zone: str, guests: Iterable[Unit], rule: str) -> None:
    """One nation's units go to the nearest zone of its own."""
    if not (units := list(guests)):
        return
    nation = units[0].nation
    if home := next((z for z in distances([zone], war.map.by_air) if war.owns(nation, z)), ""):
        war.state.move(zone, home, units)
        text = f"{war.name(nation)} takes {war.describe(units)} back to {war.place(home)}."
        war.log(text, rule, kind="move", nation=nation, zone=home, path=(zone, home))
    else:
        war.destroy(zone, units, rule, "with nowhere to go")
