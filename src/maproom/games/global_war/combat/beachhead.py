"""Troops that arrive by sea or air, from their ship's fate to their first foothold."""

from maproom.games.global_war.combat.skirmish import one_die_each
from maproom.games.global_war.combat.stating import (
    attackers_in,
    bombarding,
    defenders_in,
    landing_seas,
)
from maproom.games.global_war.combat.withdrawal import reembark, stood_down
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import ASSAULT, CARRYING, FOUGHT, LANDING
from maproom.games.global_war.movement.land import guarding
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

GUNS_RULE = "GW-coastal-guns"


@RULES.units_lost
def troops_sink_with_their_ship(war: War, sea: str, lost: list[Unit]) -> None:
    if sea in war.map.seas:
        ships = {unit.id for unit in lost}
        for shore in war.map.coast[sea]:
            drowned = [unit for unit in war.state.at(shore) if unit.aboard in ships]
            war.destroy(shore, drowned, "GW-landing", "with their ship")


def hit_the_beach(war: War, zone: str) -> tuple[tuple[str, str], ...]:
    """Landings go in only from seas that are clear, and under the fire of coastal guns.

    Ships and guns fire together, so the guns silence nobody: return the battle's `shore_fire`.
    """
    ships: list[tuple[str, Unit]] = []
    for sea in landing_seas(attackers_in(war, zone)):
        troops = [u for u in attackers_in(war, zone) if LANDING in u.did and u.came_from == sea]
        if war.blocked(sea, troops[0].nation):
            reembark(war, zone, troops, "the sea was not cleared")
        else:
            offshore = [s for at, s in bombarding(war, zone, attackers_in(war, zone)) if at == sea]
            ships += [(sea, ship) for ship in offshore]
            _coastal_fire(war, zone, sea, troops, offshore)
    attackers = attackers_in(war, zone)
    if not attackers or not defenders_in(war, zone, attackers[0].nation):
        return ()
    for sea, ship in ships:
        war.state.note(sea, [ship], FOUGHT, f"shelled:{zone}")
    unchanged = [s.id for _, s in ships] == [s.id for _, s in bombarding(war, zone, attackers)]
    return () if unchanged else tuple((sea, ship.kind) for sea, ship in ships)


def _coastal_fire(war: War, zone: str, sea: str, troops: list[Unit], offshore: list[Unit]) -> None:
    for battery in guarding(war, zone, sea, "coastal-guns"):
        kind, owner = war.data.facilities[battery.kind], war.owner(zone)
        carriers = {unit.aboard for unit in troops}
        afloat = {unit.id: unit for unit in war.state.at(sea)}
        ships = [unit for unit in afloat.values() if unit.id in carriers]
        ships += [afloat[ship.id] for ship in offshore if ship.id in afloat]
        targets = ships[: max(0, kind.shots - war.used(f"battery:{battery.id}"))]
        if targets and war.relations.at_war(owner, troops[0].nation):
            war.use(f"battery:{battery.id}", len(targets))
            text = f"The coastal guns of {war.place(zone)} fire on {war.describe(targets)}."
            hit = one_die_each(war, zone, targets, kind.fire, "Coastal guns", text, GUNS_RULE)
            war.wound(sea, hit, GUNS_RULE)


def come_ashore(war: War, zone: str) -> None:
    """After the first exchange heavy cargo follows any survivor ashore, and aircraft drop out."""
    troops = [unit for unit in attackers_in(war, zone) if war.realm(unit) == "land"]
    waiting = [unit for unit in troops if _waits_offshore(war, unit)]
    if waiting == troops:
        reembark(war, zone, waiting, "there is no beachhead")
    war.state.change(zone, [unit for unit in attackers_in(war, zone) if unit.aboard], aboard=0)
    empty = [unit for unit in attackers_in(war, zone) if CARRYING in unit.did]
    war.state.put(zone, map(stood_down, empty))


def _waits_offshore(war: War, unit: Unit) -> bool:
    heavy = war.type(unit).group != "infantry"
    return heavy and LANDING in unit.did and ASSAULT not in unit.did
