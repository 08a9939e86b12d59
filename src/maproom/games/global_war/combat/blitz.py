"""Tanks that win quickly may attack again."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.movement.air import sorties
from maproom.games.global_war.movement.land import ground, guarding, way_in
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Leg, Plans, add_leg
from maproom.systems.zone_war.units import Unit

BLITZ_WITHIN = 2


class Blitz(Step, tag="gw.blitz"):
    zone: str
    victors: tuple[int, ...]

    def ask(self, war: War) -> Iterable[Prompt]:
        printed = war.data.zones[self.zone]
        if printed.city or printed.terrain:
            return
        ready = [
            unit
            for unit in war.state.at(self.zone)
            if unit.id in self.victors
            and unit.left
            and war.type(unit).traits & {"blitz", "follows"}
        ]
        if _plan(war, self.zone, ready):
            title = f"Blitz on from {war.place(self.zone)}?"
            hint = (
                "Tanks with movement left may attack next door, but not into rough terrain or "
                "across a fort. Each brings one follower."
            )
            ask = war.ask(ready[0].nation, "blitz", title, "GW-blitz", hint, self.zone)
            prompt = move_prompt(war, ask, {self.zone: ready}, partial(_plan, war))
            yield prompt.button(Option("end", "Halt here"), partial(war.end, self))


def _plan(war: War, origin: str, units: list[Unit]) -> Plans:
    plans: Plans = {}
    tanks = [unit for unit in units if "blitz" in war.type(unit).traits]
    if not tanks:
        return plans
    for to in war.map.by_land[origin]:
        way = way_in(war, tanks[0], origin, to)
        if isinstance(way, Bar) or not way.attack:
            continue
        if ground(war, origin, to) or guarding(war, to, origin):
            continue
        add_leg(plans, Leg(tanks, (origin, to), 0, "GW-blitz", ("blitz",)), way)
        # Counted in halves, since two advanced mechanized follow one tank.
        room = 2 * sum("tank" in war.type(tank).traits for tank in tanks)
        for unit in units:
            size = 1 if "paired" in war.type(unit).traits else 2
            if unit not in tanks and size <= room and _can_follow(war, unit, origin, to):
                room -= size
                left = (unit.left or 1) - 1 if war.realm(unit) == "air" else 0
                add_leg(plans, Leg([unit], (origin, to), left, "GW-blitz", ("blitz",)), way)
    return plans


def _can_follow(war: War, unit: Unit, origin: str, to: str) -> bool:
    if war.realm(unit) == "air":
        return to in sorties(war, unit, origin)
    return not isinstance(way_in(war, unit, origin, to), Bar)
