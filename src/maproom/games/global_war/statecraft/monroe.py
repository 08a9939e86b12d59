"""The Monroe Doctrine."""

from functools import partial

from maproom.games.global_war.geography import waters_off
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import starts_war
from maproom.systems.zone_war.plans import Entry, Plan, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

SECURITY_ZONE = 3
WARNING = starts_war("Under the Monroe Doctrine, this declares war on the USA.")


def security_zone(war: War) -> dict[str, int]:
    return waters_off(war.map, tuple(war.map.home("usa")), SECURITY_ZONE)


@RULES.plans
def axis_keeps_out(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    nation, relations = units[0].nation, war.relations
    if relations.side(nation) != "axis" or "usa" not in war.powers:
        return
    if relations.at_war(nation, "usa"):
        return
    waters = security_zone(war)
    for to, plan in list(plans.items()):
        attack = plan.entry.attack and to in war.map.group("americas")
        if attack or _stops_in(war, plan, waters):
            if nation in relations.patrons:
                del plans[to]
            else:
                enter = partial(_intrude, war, nation, plan.entry)
                plan.entry = plan.entry._replace(confirm=WARNING, on_enter=enter)


def _stops_in(war: War, plan: Plan, waters: dict[str, int]) -> bool:
    return any(
        war.type(unit).group in ("ship", "transport")
        for leg in plan.legs
        if leg.path[-1] in waters
        for unit in leg.units
    )


def _intrude(war: War, nation: str, entry: Entry) -> None:
    if entry.on_enter:
        entry.on_enter()
    if not war.relations.at_war(nation, "usa"):
        war.log(f"{war.name(nation)} defies the Monroe Doctrine.", "GW-monroe", nation=nation)
        declare_war(war, nation, "usa")


@RULES.at_start_of(COMBAT_MOVEMENT)
def usa_may_police_the_comintern(war: War) -> None:
    if war.leader != "usa":
        return
    for zone in war.map.group("americas"):
        for place in zone, *war.map.coast[zone]:
            present = {war.owner(place), *(unit.nation for unit in war.state.at(place))}
            if intruders := [n for n in present if n and war.relations.side(n) == "comintern"]:
                war.open_incident(place, *intruders)
