"""Getting past hostile warships or fighters while a screen fights them."""

from collections.abc import Iterable
from functools import cache, partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.air_war.harbour_raids import FlyHarbourRaids
from maproom.games.global_war.air_war.raids import FlyRaids
from maproom.games.global_war.geography import within
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.marks import GROUNDED
from maproom.games.global_war.movement.air import HOMEWARD, sorties
from maproom.games.global_war.movement.legs import is_combat_move, moves_left
from maproom.games.global_war.movement.missions import (
    doing,
    keep_if,
    kinds_that,
    may_give_orders,
    mission,
    ready_of,
)
from maproom.games.global_war.movement.phase import is_ready
from maproom.games.global_war.movement.planning import move_prompt, plan_moves
from maproom.games.global_war.movement.sea import is_contested, slips_past, voyages
from maproom.games.global_war.state import COMBAT, Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Leg, Plans, alike
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-screening"
SCREENED = "screened"


def has_fighters(war: War, zone: str, nation: str) -> bool:
    """Whether hostile fighters bar the sky there."""
    return any(
        "fighter" in war.type(unit).traits and GROUNDED not in unit.did
        for unit in war.hostile(zone, nation)
    )


@RULES.fence
def fighters_bar_the_way(war: War, plane: Unit) -> Fence | None:
    if war.realm(plane) != "air" or not is_combat_move(war) or HOMEWARD in plane.did:
        return None

    @cache
    def bar(here: str) -> Bar | None:
        if not has_fighters(war, here, plane.nation) or plane in war.state.at(here):
            return None
        reason = f"Enemy fighters in {war.place(here)} bar the way. Attack them, and follow behind."
        return Bar(reason, RULE)

    return lambda here, there: bar(here)


def _is_barred(war: War, unit: Unit, zone: str) -> bool:
    if war.realm(unit) == "air":
        return has_fighters(war, zone, unit.nation)
    return zone in war.map.seas and not slips_past(war, unit) and war.blocked(zone, unit.nation)


@RULES.orders
def order_a_passage(war: War, nation: str) -> Iterable[Prompt]:
    if not may_give_orders(war, nation):
        return
    attacked = dict.fromkeys(track.path[-1] for track in war.state.tracks if track.attack)
    screens = [z for z in attacked if war.blocked(z, nation) or has_fighters(war, z, nation)]
    if not screens:
        return
    kinds = kinds_that(war, lambda kind: kind.realm != "land")
    if ready := keep_if(ready_of(war, kinds, mission=False), partial(_is_near, war, screens)):
        hint = "They wait out the battle there. If it clears the way, they move on and may attack."
        ask = war.ask(nation, "screen", "Follow behind a screen", RULE, hint)
        yield move_prompt(war, ask, ready, partial(_plan, war))


def _is_near(war: War, screens: list[str], zone: str, unit: Unit) -> bool:
    near = within(war.map, zone, war.type(unit).move)
    return any(
        z != zone and z in near and _is_barred(war, unit, z) and is_contested(war, unit.nation, z)
        for z in screens
    )


def _plan(war: War, origin: str, units: list[Unit]) -> Plans:
    legs: dict[str, list[Leg]] = {}
    for group in alike(units):
        unit = group[0]
        moves = moves_left(war, unit, origin)
        if war.realm(unit) == "air":
            paths = {to: leg.path for to, leg in sorties(war, unit, origin).items()}
        else:
            paths = voyages(war, unit, origin, moves - 1)
        for to, path in paths.items():
            if to != origin and is_contested(war, unit.nation, to) and _is_barred(war, unit, to):
                leg = Leg(group, path, moves - len(path) + 1, RULE, (SCREENED,))
                legs.setdefault(to, []).append(leg)
    return {
        to: mission(war, each[0].path, each, "Wait behind the screen", "behind the screen in")
        for to, each in legs.items()
    }


@RULES.absent
@RULES.stays
def waits_behind_a_screen(war: War, unit: Unit) -> bool:
    return SCREENED in unit.did


@RULES.battle_ends
def the_screen_has_fought(war: War, battle: Battle, won: bool) -> None:
    if doing(war, battle.zone, SCREENED):
        war.then(LeaveTheScreen(battle.zone))


@RULES.at_end_of(COMBAT)
def the_screen_never_came(war: War) -> None:
    for zone in list(war.state.units):
        if waiting := doing(war, zone, SCREENED):
            _turn_back(war, zone, waiting)


def _turn_back(war: War, zone: str, units: list[Unit]) -> None:
    freed = [unit.instead(SCREENED) for unit in units]
    war.state.put(zone, freed)
    for ship in (unit for unit in freed if war.realm(unit) == "sea"):
        war.state.move(zone, ship.came_from, [replace(ship, left=0)])
    text = f"The way through {war.place(zone)} is still barred to {war.describe(units)}."
    war.log(text, RULE, nation=units[0].nation, zone=zone)


class LeaveTheScreen(Step, tag="gw.leave-screen"):
    zone: str

    def run(self, war: War) -> None:
        zone, waiting = self.zone, doing(war, self.zone, SCREENED)
        left = war.hostile(zone, waiting[0].nation)
        held = zone in war.map.seas and any(war.type(u).group in ("ship", "air") for u in left)
        if held or has_fighters(war, zone, waiting[0].nation):
            _turn_back(war, zone, waiting)
            return
        war.state.put(zone, [unit.instead(SCREENED) for unit in waiting])
        war.then(PassOn(zone, tuple(unit.id for unit in waiting)), FlyRaids(), FlyHarbourRaids())


class PassOn(Step, tag="gw.pass-on"):
    zone: str
    units: tuple[int, ...]

    def ask(self, war: War) -> Iterable[Prompt]:
        zone = self.zone
        ours = (u for u in war.state.at(zone) if u.id in self.units or u.aboard in self.units)
        if ready := [unit for unit in ours if is_ready(war, zone, unit)]:
            title = f"The way through {war.place(zone)} is clear. Move on?"
            ask = war.ask(ready[0].nation, "pass-on", title, RULE, zone=zone)
            prompt = move_prompt(war, ask, {zone: ready}, partial(plan_moves, war))
            yield prompt.button(Option("end", "Halt here"), partial(war.end, self))
