"""Who may enter whose land."""

from functools import partial

from maproom.engine.errors import Bar
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.declarations import declaration_bar, declare_war
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import starts_war
from maproom.systems.zone_war.plans import ATTACK, HOSTILE, PEACEFUL, Entry


def entry(war: War, nation: str, zone: str) -> Entry | Bar:
    """How a nation's units may enter a land zone in this phase."""
    owner, relations = war.owner(zone), war.relations
    holders = (owner, *war.state.coholders.get(zone, ()))
    friendly = not relations.friends(nation).isdisjoint(holders)
    if friendly and not war.hostile(zone, nation):
        if zone in war.state.taken and not is_combat_move(war):
            return Bar(
                f"{war.place(zone)} was taken this turn: no more may enter.", "GW-non-combat"
            )
        return PEACEFUL
    if special := war.hooks.entry.first(war, nation, zone):
        return special
    if not is_combat_move(war):
        return _closed(war, nation, zone)
    if bar := rival_attack(war, nation, zone):
        return bar
    if friendly or owner in war.foes(zone, nation):
        return HOSTILE
    if owner in relations.gone:
        return Entry(True, "It lies open")
    if bar := declaration_bar(war, nation, owner):
        return bar
    return declaring_entry(war, nation, owner, "Declares war")


def declaring_entry(war: War, nation: str, owner: str, note: str) -> Entry:
    """An attack that declares war on the zone's owner."""
    warning = starts_war(f"This declares war on {war.name(owner)}.")
    return Entry(True, note, warning, partial(declare_war, war, nation, owner))


def _closed(war: War, nation: str, zone: str) -> Bar:
    owner = war.owner(zone)
    if war.relations.side(owner) == war.relations.side(nation) and owner not in war.relations.gone:
        reason = f"{war.name(owner)} shares its land only once you both fight the same major."
        return Bar(reason, "GW-aligned")
    return Bar(f"{war.place(zone)} is not friendly. Attack it in combat movement.", "GW-non-combat")


def rival_attack(war: War, nation: str, zone: str) -> Bar | None:
    force = war.relations.force(nation)
    for unit in war.state.at(zone):
        if ATTACK in unit.did and unit.nation not in force:
            reason = f"{war.name(unit.nation)} is attacking there, and nations attack separately."
            return Bar(reason, "GW-joint")
    return None
