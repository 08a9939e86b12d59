"""Zones changing hands."""

from maproom.games.axis_allies.deeds import DONE
from maproom.games.axis_allies.war import War


def note_attack(war: War, zone: str) -> None:
    state, owner = war.state, war.owner(zone)
    victims = dict.fromkeys([owner] if owner else (u.nation for u in war.hostile(zone, war.active)))
    attacks = (*state.attacks, *((war.active, victim, zone) for victim in victims))
    state.attacks = tuple(dict.fromkeys(attacks))
    if war.is_untouched_neutral(zone):
        state.violated += (zone,)


def capture(war: War, zone: str, conqueror: str) -> None:
    """Land units have taken an enemy's zone, or liberated a friend's."""
    loser, row = war.owner(zone), war.map.zones[zone]
    purse = row.goes_to.get(conqueror, conqueror)
    owner, rightful = purse, row.homeland
    friendly = war.seat(rightful) and rightful in war.friends(conqueror)
    if friendly and (row.capital == rightful or war.has_capital(rightful)):
        owner = rightful
    for unit in war.hostile(zone, conqueror):
        kind = war.kind(unit)
        if kind.captured:
            nation = owner if kind.site else war.leader(owner)
            war.state.change(zone, [unit], nation=nation, kind=kind.becomes or unit.kind)
    hand_over(war, zone, owner)
    for unit in war.state.at(zone):
        if war.kind(unit).damageable and unit.damage > war.most_damage(zone, unit):
            war.state.change(zone, [unit], damage=war.most_damage(zone, unit))
    text = f"{war.name(conqueror)} take {war.place(zone)}"
    text += f" for {war.name(owner)}." if owner != conqueror else "."
    war.log(text, "AA-capture", kind="capture", nation=owner, zone=zone)
    if row.capital == loser and not war.has_capital(loser):
        _plunder(war, loser, purse)
    if row.capital == owner:
        _restore(war, owner)
    war.hooks.captured.run(war, zone, conqueror, loser)


def hand_over(war: War, zone: str, owner: str) -> None:
    """The zone and its facilities."""
    war.state.taken.setdefault(zone, war.owner(zone))
    war.state.owners[zone] = owner
    fixed = [u for u in war.state.at(zone) if war.kind(u).site]
    war.state.change(zone, fixed, nation=owner)


def _plunder(war: War, loser: str, purse: str) -> None:
    cash = war.state.cash
    text = f"{war.name(loser)} lose their capital, and {cash[loser]} IPC to {war.name(purse)}."
    cash[purse], cash[loser] = cash[purse] + cash[loser], 0
    war.state.researchers.pop(loser, None)
    war.log(text, "AA-capital", kind="news", nation=loser)


def _restore(war: War, nation: str) -> None:
    """With its capital, a nation gets back what its friends have held for it."""
    for zone, holder in list(war.state.owners.items()):
        friendly = holder != nation and holder in war.friends(nation)
        if friendly and war.map.zones[zone].homeland == nation:
            fresh = zone in war.state.taken
            hand_over(war, zone, nation)
            if not fresh:
                del war.state.taken[zone]
            text = f"{war.place(zone)} returns to {war.name(nation)}."
            war.log(text, "AA-capital", kind="capture", nation=nation, zone=zone)


def take_charge(war: War, zone: str, nation: str) -> None:
    """Troops have marched into a friendly neutral, or a ward such as a Dutch colony."""
    old, row = war.owner(zone), war.map.zones[zone]
    hand_over(war, zone, row.goes_to.get(nation, nation))
    army = [unit for unit in war.state.at(zone) if unit.nation == old]
    text = f"{war.name(nation)} take charge of {war.place(zone)}"
    joins = nation in war.map.nations[old].yields_to and nation in war.state.joins.get(
        zone, row.joins
    )
    if army and joins:
        war.state.change(zone, army, nation=nation, left=0, did=(DONE,))
        text += f", and gain {war.describe(army)}"
    war.log(f"{text}.", "AA-neutrals", kind="capture", nation=nation, zone=zone)
