"""A strategic raid: interceptors, the dogfight, the bombs and the flak.

Aircraft over a zone with the deed `RAID` fly one as the Combat phase opens. To send a bomber with
a load of its own, plan it with `bombing.plan_raids`, give it a further deed, and answer for that
deed in the `payloads` hook.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.air_war.scrambling import call_up, return_to_base
from maproom.games.global_war.air_war.targets import (
    RULE,
    Target,
    facility_flak,
    past_the_shelters,
    targets_in,
)
from maproom.games.global_war.air_war.values import DAMAGE_DIE, values
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.skirmish import Party, Skirmish, one_die_each
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import FOUGHT, RAID, SCRAMBLED
from maproom.games.global_war.movement.missions import doing, has_radar
from maproom.games.global_war.state import COMBAT
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Combatant
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

MEAN_DAMAGE = (DAMAGE_DIE + 1) / 2


class Payload(NamedTuple):
    """What a bomber carries in place of ordinary bombs."""

    strike: Callable[[str, Unit], Step]
    """Given the zone and the bomber, which may be lost by then: the step that delivers it."""
    must_survive: Literal["nothing", "dogfight", "flak"] = "flak"
    """Flak fires at it if anything in the zone has flak, or is an AA gun."""
    intercepted: bool = True
    """If not, no fighter meets a raid that has no other bombers."""


def payload_of(war: War, unit: Unit) -> Payload | None:
    return war.hooks.payloads.first(war, unit)


def is_rocket(war: War, unit: Unit) -> bool:
    return war.type(unit).group == "rocket"


def damage_dice(war: War, unit: Unit) -> int:
    return 1 if is_rocket(war, unit) else war.type(unit).bombs


@RULES.stays
def is_on_a_raid(war: War, unit: Unit) -> bool:
    return RAID in unit.did


@RULES.at_start_of(COMBAT)
def raids_come_first(war: War) -> None:
    war.then(FlyRaids())


class FlyRaids(Step, tag="gw.fly-raids"):
    def run(self, war: War) -> None:
        war.then(*map(Raid, war.zones_where(lambda unit: RAID in unit.did)))


class Raid(Step, tag="gw.raid"):
    zone: str

    def run(self, war: War) -> None:
        if not (raiders := doing(war, self.zone, RAID)):
            return
        nation = raiders[0].nation
        text = f"{war.name(nation)} raids {war.place(self.zone)} with {war.describe(raiders)}."
        war.log(text, RULE, kind="battle", nation=nation, zone=self.zone)
        loads = [payload_of(war, unit) for unit in raiders if war.type(unit).bombs]
        unmet = bool(loads) and all(load and not load.intercepted for load in loads)
        flown = not unmet and any(not is_rocket(war, unit) for unit in raiders)
        interceptors = call_up(war, self.zone, nation, raid=True) if flown else []
        war.then(*interceptors, Dogfight(self.zone), Bomb(self.zone), EndRaid(self.zone))


def dogfighters(war: War, planes: Iterable[Unit]) -> Party:
    """In their order of loss: escorts first, and bombers with a special load last."""

    def rank(plane: Unit) -> tuple[bool, int, int]:
        return bool(payload_of(war, plane)), war.type(plane).bombs, war.type(plane).dogfight

    return {
        plane: Combatant(
            plane.kind,
            frozenset({"air"}),
            war.type(plane).dogfight,
            war.type(plane).price,
            bonus=(int(has_radar(war, plane)), 0),
        )
        for plane in sorted(planes, key=rank)
    }


class Dogfight(Step, tag="gw.dogfight"):
    zone: str

    def run(self, war: War) -> None:
        zone = self.zone
        planes = [unit for unit in doing(war, zone, RAID) if not is_rocket(war, unit)]
        downed: list[Unit] = []
        if interceptors := doing(war, zone, SCRAMBLED):
            sides = dogfighters(war, planes), dogfighters(war, interceptors)
            text = f"Dogfight over {war.place(zone)}, with {war.describe(interceptors)}."
            dogfight = Skirmish(Setting(zone, planes[0].nation), *sides)
            downed = dogfight.fight(war, text, "GW-dogfight")
            return_to_base(war, zone)
        strikes = []
        for plane in planes:
            if payload := payload_of(war, plane):
                flying = [] if plane in downed else flak(war, zone, [plane], self._flak(war, plane))
                war.state.put(zone, [each.instead(RAID, FOUGHT) for each in flying])
                came = {"nothing": True, "dogfight": plane not in downed, "flak": bool(flying)}
                if came[payload.must_survive]:
                    strikes.append(payload.strike(zone, plane))
        war.then(*strikes)

    def _flak(self, war: War, plane: Unit) -> int:
        if war.fitted(self.zone, "flak"):
            return facility_flak(war, plane.nation)
        guns = any(war.type(unit).group == "aa" for unit in war.hostile(self.zone, plane.nation))
        return values(war).flak if guns or war.data.zones[self.zone].city else 0


def flak(war: War, zone: str, planes: list[Unit], at: int) -> list[Unit]:
    """One die at each. Return those that come through."""
    if not (planes and at):
        return planes
    text = f"Flak over {war.place(zone)} fires at {war.describe(planes)}."
    hit = one_die_each(war, zone, planes, at, "Flak", text, "GW-flak")
    war.destroy(zone, hit, "GW-flak", "to flak")
    return [plane for plane in planes if plane not in hit]


class Bomb(Step, tag="gw.bomb"):
    zone: str

    def ask(self, war: War) -> Iterable[Prompt]:
        bombers = [unit for unit in doing(war, self.zone, RAID) if damage_dice(war, unit)]
        targets = targets_in(war, self.zone, bombers[0].nation) if bombers else []
        if not targets:
            return
        bombers.sort(key=lambda unit: -damage_dice(war, unit))
        items = tuple(
            Item(target.id, target.label, len(bombers), target.icon, detail=_about(target))
            for target in targets
        )
        every = Limit("Bombers", {item.id: 1 for item in items}, len(bombers), len(bombers))
        form = Counts(items, (every,), best_aim(war, bombers, targets)[0], "Bombs away")
        title = f"Aim {war.describe(bombers)} at targets in {war.place(self.zone)}"
        hint = "Damage beyond what a target can take is wasted. The heaviest loads go to the first."
        ask = war.ask(bombers[0].nation, "bomb", title, RULE, hint, self.zone)
        yield ask.counts(form, partial(self._drop, war, bombers, targets))

    def _drop(self, war: War, bombers: list[Unit], targets: list[Target], counts: Tally) -> None:
        war.end(self)
        zone = self.zone
        for target in targets:
            count = counts.get(target.id, 0)
            wave, bombers = bombers[:count], bombers[count:]
            rockets = [unit for unit in wave if is_rocket(war, unit)]
            planes = [unit for unit in wave if unit not in rockets]
            if war.has(war.owner(zone), "radar"):
                rockets = flak(war, zone, rockets, target.flak)
            if through := planes + rockets:
                dice = sum(damage_dice(war, unit) for unit in through)
                bombard(war, zone, target, through, dice, RULE if planes else "GW-rockets")
            flak(war, zone, planes, target.flak)


def _about(target: Target) -> str:
    return f"takes {target.room} more; " + (f"flak at {target.flak}" if target.flak else "no flak")


def best_aim(war: War, bombers: list[Unit], targets: list[Target]) -> tuple[Tally, float]:
    """Each bomber to where it should gain most, flak counted; and that gain, in IPP."""
    room: dict[str, float] = {target.id: target.room for target in targets}
    aim: Tally = {}
    total = 0.0
    for unit in bombers:
        load, cost = MEAN_DAMAGE * damage_dice(war, unit), war.type(unit).price
        gain, id = max(
            (t.worth * min(load, room[t.id]) - cost * t.flak / 12, t.id) for t in targets
        )
        aim[id], room[id], total = aim.get(id, 0) + 1, max(0, room[id] - load), total + gain
    return aim, total


def bombard(war: War, zone: str, target: Target, units: list[Unit], dice: int, rule: str) -> None:
    nation = units[0].nation
    roll = war.roll(DAMAGE_DIE, dice, label="Damage", nation=nation)
    damage = past_the_shelters(war, zone, target, roll.total)
    spared = f", less {roll.total - damage} for shelters" if damage < roll.total else ""
    text = f"{target.label}, {war.place(zone)}: {roll.total} from {war.describe(units)}{spared}."
    war.log(text, rule, kind="dice", nation=nation, zone=zone, rolls=(roll,))
    if damage:
        target.hit(min(damage, target.room))


class EndRaid(Step, tag="gw.end-raid"):
    zone: str

    def run(self, war: War) -> None:
        raiders = doing(war, self.zone, RAID)
        war.state.put(self.zone, [unit.instead(RAID, FOUGHT) for unit in raiders])
        war.state.remove(self.zone, [unit for unit in raiders if is_rocket(war, unit)])
