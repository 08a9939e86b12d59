"""Supply markers, which arm China's militia."""

from maproom.games.global_war.china.factions import RIVALS
from maproom.games.global_war.economy.plants import factory_sites
from maproom.games.global_war.economy.product import site
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics import rail, sealift
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.trays import NO_LIMIT, Site
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

MARKER = "supply-marker"


@RULES.sites
def markers_take_no_output(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    if kind != MARKER:
        return usual
    return [site(war, plant.zone, MARKER, NO_LIMIT) for plant in factory_sites(war, nation)]


@RULES.stays
def markers_wait_for_the_trains(war: War, unit: Unit) -> bool:
    return unit.kind == MARKER and war.state.phase != NON_COMBAT_MOVEMENT


@RULES.plans
def only_by_rail_or_sealift(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    markers = [unit for unit in units if unit.kind == MARKER]
    if origin in war.map.seas or not markers:
        return
    for to, plan in list(plans.items()):
        if all(leg.rule not in (rail.RULE, sealift.RULE) for leg in plan.legs):
            plan.leave_out(markers)
            if all(war.realm(unit) == "sea" for unit in plan.units):
                del plans[to]
    # An ordinary voyage may have stood in the way of these.
    rail.by_rail(war, origin, markers, plans)
    sealift.by_sealift(war, origin, markers, plans)


@RULES.at_end_of(PLACEMENT)
def militia_are_armed(war: War) -> None:
    """A marker has no other use to those who receive it, so they are not asked."""
    nation = war.leader
    if nation not in RIVALS:
        return
    for zone, marker in war.state.units_of(nation):
        if marker.kind != MARKER:
            continue
        militia = [u for u in war.state.at(zone) if u.kind == "militia" and u.nation == nation]
        if militia:
            war.state.remove(zone, [marker])
            war.state.change(zone, militia[:1], kind="infantry")
            text = f"Supplies turn 1 militia in {war.place(zone)} into infantry."
            war.log(text, "CAW-4.0b", kind="place", nation=nation, zone=zone)
