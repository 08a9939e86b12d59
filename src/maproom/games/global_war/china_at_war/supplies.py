"""Supply markers, which arm China's militia."""

from maproom.games.global_war.china.factions import RIVALS
from maproom.games.global_war.economy.product import Site, site
from maproom.games.global_war.economy.units import NO_LIMIT, factory_sites
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.war import War

RULES = Hooks()

MARKER = "supply-marker"


@RULES.sites
def markers_take_no_output(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    if kind != MARKER:
        return usual
    return [site(war, plant.zone, MARKER, NO_LIMIT) for plant in factory_sites(war, nation)]


@RULES.phase_ends
def militia_are_armed(war: War, phase: str) -> None:
    """A marker has no other use to those who receive it, so they are not asked."""
    nation = war.leader
    if phase != PLACEMENT or nation not in RIVALS:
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
