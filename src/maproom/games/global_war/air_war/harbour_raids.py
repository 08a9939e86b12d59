"""Aircraft against ships in dock."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.air_war.raids import flak
from maproom.games.global_war.air_war.scrambling import call_up, return_to_base
from maproom.games.global_war.air_war.targets import facility_flak
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.skirmish import Skirmish, party
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import FOUGHT, HARBOUR_RAID, SCRAMBLED
from maproom.games.global_war.movement.air import sorties
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.movement.missions import (
    doing,
    free_for_missions,
    has_in_range,
    join_flight,
    keep_if,
    kinds_that,
    mission,
    ready_of,
)
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.sea_war.berths import Berths, docked_in
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT
from maproom.games.global_war.tables import UnitType
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Leg, Plans, alike
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-harbour-raid"


def _may_raid(kind: UnitType) -> bool:
    return kind.group == "air" and kind.attack > 0 and "strategic" not in kind.traits


def ships_in_dock(war: War, nation: str, zone: str) -> list[Unit]:
    """Those that a nation may raid."""
    fair_game = {"vichy"} if "britain" in war.relations.force(nation) else set()
    fair_game |= war.relations.enemies(nation)
    return [ship for _, ship in docked_in(war, zone) if ship.nation in fair_game]


def _plan(war: War, origin: str, units: list[Unit]) -> Plans:
    flights: dict[str, list[Leg]] = {}
    for group in alike(u for u in free_for_missions(war, units) if _may_raid(war.type(u))):
        for to, leg in sorties(war, group[0], origin).items():
            if ships_in_dock(war, group[0].nation, to):
                join_flight(war, flights, Leg(group, leg.path, leg.left, RULE, (HARBOUR_RAID,)))
    return {
        to: mission(war, legs[0].path, legs, "Harbour raid", "against the ships docked in")
        for to, legs in flights.items()
    }


def _has_prey(war: War, zone: str, plane: Unit) -> bool:
    harbours = set(war.state.read(Berths).harbours.values())
    return bool(harbours) and has_in_range(
        war, zone, plane, lambda near: near in harbours and ships_in_dock(war, plane.nation, near)
    )


@RULES.plans
def raid_by_the_ordinary_move(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    planes = [unit for unit in units if _may_raid(war.type(unit))]
    if is_combat_move(war) and any(_has_prey(war, origin, plane) for plane in planes):
        plans |= _plan(war, origin, planes) | plans


@RULES.orders
def order_a_harbour_raid(war: War, nation: str) -> Iterable[Prompt]:
    state = war.state
    if state.phase != COMBAT_MOVEMENT or nation != war.leader or not state.read(Berths).harbours:
        return
    if ready := keep_if(ready_of(war, kinds_that(war, _may_raid)), partial(_has_prey, war)):
        hint = "One exchange against docked ships, which do not fire. Flak comes last."
        ask = war.ask(nation, HARBOUR_RAID, "Raid a harbour", RULE, hint)
        yield move_prompt(war, ask, ready, partial(_plan, war))


@RULES.stays
def is_on_a_harbour_raid(war: War, unit: Unit) -> bool:
    return HARBOUR_RAID in unit.did


@RULES.at_start_of(COMBAT)
def harbour_raids_come_first(war: War) -> None:
    war.then(FlyHarbourRaids())


class FlyHarbourRaids(Step, tag="gw.fly-harbour-raids"):
    def run(self, war: War) -> None:
        war.then(*map(SoundTheAlarm, war.zones_where(lambda unit: HARBOUR_RAID in unit.did)))


class SoundTheAlarm(Step, tag="gw.harbour-alarm"):
    zone: str

    def run(self, war: War) -> None:
        nation = doing(war, self.zone, HARBOUR_RAID)[0].nation
        victims = {ship.nation for ship in ships_in_dock(war, nation, self.zone)}
        if at_peace := sorted(victims - war.relations.enemies(nation)):
            war.open_incident(self.zone, *at_peace)
        war.then(*call_up(war, self.zone, nation, raid=True), RaidHarbour(self.zone))


class RaidHarbour(Step, tag="gw.raid-harbour"):
    zone: str

    def run(self, war: War) -> None:
        zone = self.zone
        planes = doing(war, zone, HARBOUR_RAID)
        nation = planes[0].nation
        setting, ships = Setting(zone, nation, sea=True), ships_in_dock(war, nation, zone)
        defence = party(war, setting, doing(war, zone, SCRAMBLED), attacking=False)
        defence |= party(war, setting, ships, attacking=False, silent=True)
        text = f"{war.name(nation)} raids {war.describe(ships)} in dock in {war.place(zone)}."
        attack = party(war, setting, planes, attacking=True)
        Skirmish(setting, attack, defence).fight(war, text, RULE)
        return_to_base(war, zone)
        at = 0 if war.used(f"surprised:{zone}") else facility_flak(war, nation)
        left = flak(war, zone, doing(war, zone, HARBOUR_RAID), at)
        war.state.put(zone, [plane.instead(HARBOUR_RAID, FOUGHT) for plane in left])
