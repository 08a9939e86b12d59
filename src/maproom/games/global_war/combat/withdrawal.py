"""Leaving a battle."""

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.games.global_war.combat.stating import attackers_in
from maproom.games.global_war.marks import DONE, DROPPED, FOUGHT, LANDING
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit

BACK = "back"


def stood_down(unit: Unit) -> Unit:
    """The unit once its battle is over."""
    return unit.instead(ATTACK, FOUGHT)


def call_off(war: War, zone: str) -> None:
    """The attackers stand down where they are."""
    war.state.put(zone, [replace(stood_down(unit), aboard=0) for unit in attackers_in(war, zone)])


def is_committed(unit: Unit) -> bool:
    return LANDING in unit.did or DROPPED in unit.did


def _refuges(war: War, zone: str, units: list[Unit]) -> list[str]:
    """The zones that attackers came from, if they are still safe."""
    refuges = []
    for unit in units:
        back, nation = unit.came_from, unit.nation
        if war.realm(unit) == "air" or is_committed(unit) or not back or back in refuges:
            continue
        friendly = war.owner(back) in war.relations.friends(nation)
        if not war.blocked(back, nation) if zone in war.map.seas else friendly:
            refuges.append(back)
    return refuges


def ways_out(war: War, zone: str) -> list[Option]:
    attackers = attackers_in(war, zone)
    refuges = _refuges(war, zone, attackers)
    stay = [unit for unit in attackers if is_committed(unit)]
    detail = f"{war.describe(stay)} cannot, and will fight on" if stay else ""
    options = [Option(back, f"Withdraw to {war.place(back)}", detail, back) for back in refuges]
    if len(refuges) > 1:
        options.append(Option(BACK, "Withdraw, each the way it came", detail))
    elif not refuges and any(war.realm(unit) != "land" for unit in attackers):
        options.append(Option(BACK, "Break off", detail))
    return options


def withdraw(war: War, zone: str, to: str = BACK) -> None:
    """Everything that can go, goes. Aircraft stay overhead until they land."""
    attackers = [unit for unit in attackers_in(war, zone) if not is_committed(unit)]
    refuges = _refuges(war, zone, attackers)
    leaving: dict[str, list[Unit]] = {}
    for unit in attackers:
        if war.realm(unit) == "air" or (not refuges and zone in war.map.seas):
            war.state.put(zone, [stood_down(unit)])
        elif refuges:
            own_way = unit.came_from if unit.came_from in refuges else refuges[0]
            leaving.setdefault(own_way if to == BACK else to, []).append(unit)
    for refuge, units in leaving.items():
        verb = "withdraws" if len(units) == 1 else "withdraw"
        _fall_back(war, zone, refuge, units, "GW-withdraw", verb)


def lose_heart(war: War, zone: str, units: list[Unit]) -> None:
    """Send each unit that can go back the way it came."""
    for back in _refuges(war, zone, units):
        going = [unit for unit in units if unit.came_from == back and not is_committed(unit)]
        verb = "loses heart and falls back" if len(going) == 1 else "lose heart and fall back"
        _fall_back(war, zone, back, going, "GW-kmt-morale", verb)


def _fall_back(war: War, zone: str, to: str, units: list[Unit], rule: str, verb: str) -> None:
    nation = units[0].nation
    if zone in war.map.seas:
        ships = {unit.id for unit in units}
        for shore in war.map.coast[zone]:
            troops = [unit for unit in war.state.at(shore) if unit.aboard in ships]
            reembark(war, shore, troops, "their ships withdraw")
    war.state.move(zone, to, [replace(stood_down(unit), left=0) for unit in units])
    text = f"{war.name(nation)}: {war.describe(units)} {verb} to {war.place(to)}."
    war.log(text, rule, kind="move", nation=nation, zone=to, path=(zone, to))


def reembark(war: War, shore: str, troops: list[Unit], why: str) -> None:
    """Call off the landing of troops that are still aboard."""
    for unit in troops:
        war.state.move(shore, unit.came_from, [replace(unit, did=(DONE,))])
    if troops:
        text = f"The landing of {war.describe(troops)} in {war.place(shore)} is off: {why}."
        war.log(text, "GW-landing", nation=troops[0].nation, zone=shore)
