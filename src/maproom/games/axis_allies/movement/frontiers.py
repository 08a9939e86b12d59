"""Where a nation's units may go, and how far."""

from maproom.engine.errors import Bar
from maproom.games.axis_allies.state import COMBAT_MOVE
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.units import Unit


def is_combat_move(war: War) -> bool:
    return war.state.phase == COMBAT_MOVE


def moves_left(war: War, unit: Unit, zone: str) -> int:
    if unit.left is not None:
        return unit.left
    kind = war.kind(unit)
    if (kind.domain == "sea") != war.is_sea(zone):
        return kind.move
    boosts = (base.boosts.get(unit.kind, 0) for base in war.bases(zone, unit.nation))
    return kind.move + max(boosts, default=0)


def out_of_bounds(war: War, nation: str, zone: str) -> Bar | None:
    row = war.map.nations[nation]
    if row.bounds and (zone in row.bounds) != row.keeps_inside and nation not in war.state.unbound:
        yet = "" if row.keeps_inside else " until they are at war"
        return Bar(f"{row.name} may not enter {war.place(zone)}{yet}.", "AA-bounds")
    return None


def is_enemy_land(war: War, nation: str, zone: str) -> bool:
    return war.stance(nation, zone).kind == "war" or bool(war.hostile(zone, nation))


def is_target(war: War, nation: str, zone: str) -> bool:
    """What was blitzed a moment ago still halts the rest of the army."""
    return is_enemy_land(war, nation, zone) or zone in war.state.taken


def not_at_war(war: War, zone: str) -> Bar:
    owner = war.owner(zone)
    advice = " Declare war first, before anything moves." if war.map.declarations else ""
    rule = "AA-neutrals" if owner in war.atlas.neutrals else "AA-politics"
    reason = f"You are not at war with {war.name(owner)}, who hold {war.place(zone)}.{advice}"
    return Bar(reason, rule)


def attack_bar(war: War, nation: str, zone: str) -> Bar | None:
    """Why a land zone may not be attacked."""
    if not is_target(war, nation, zone):
        if war.stance(nation, zone).kind == "neutral":
            return not_at_war(war, zone)
        reason = f"There is nothing to attack in {war.place(zone)}. Move there after the battles."
        return Bar(reason, "AA-combat-move")
    sided = war.enemies(nation) | war.friends(nation)
    for unit in war.state.at(zone):
        if unit.nation not in sided and war.seat(unit.nation):
            reason = f"{war.name(unit.nation)} have units there, and you are not at war with them."
            return Bar(reason, "AA-politics")
    return out_of_bounds(war, nation, zone)


def march_bar(war: War, unit: Unit, zone: str) -> Bar | None:
    """Why a land unit may not set foot in a land zone in this phase."""
    nation, stance = unit.nation, war.stance(unit.nation, zone)
    if not stance.march:
        return not_at_war(war, zone)
    if bar := out_of_bounds(war, nation, zone):
        return bar
    if not is_combat_move(war):
        if is_enemy_land(war, nation, zone):
            return Bar(f"{war.place(zone)} is hostile, and the battles are over.", "AA-noncombat")
        if war.is_untouched_neutral(zone) and not war.kind(unit).attack:
            return Bar("Only a unit that can attack brings a neutral in.", "AA-neutrals")
        return None
    if is_target(war, nation, zone):
        return attack_bar(war, nation, zone) or war.hooks.closed.first(war, unit, zone)
    if not stance.combat_entry and zone not in war.state.violated:
        return Bar("A friendly neutral is entered after the battles.", "AA-neutrals")
    return None


def is_open_sky(war: War, nation: str, zone: str) -> bool:
    owner = war.owner(zone)
    if owner in war.atlas.neutrals:
        return zone in war.state.violated and war.stance(nation, zone).kind != "neutral"
    tolerated = owner in war.map.notes.overflies.get(nation, ())
    return not owner or tolerated or war.stance(nation, zone).fly


def is_airfield(war: War, nation: str, zone: str) -> bool:
    """Aircraft land only where they could have when the turn began."""
    if war.is_sea(zone):
        return False
    for owner in war.owner(zone), war.first_owner(zone):
        stance = war.relations.stances[nation][owner]
        joined = owner in war.atlas.neutrals and zone in war.state.violated
        if not (stance.land or (joined and stance.kind == "allied")):
            return False
    return not out_of_bounds(war, nation, zone)
