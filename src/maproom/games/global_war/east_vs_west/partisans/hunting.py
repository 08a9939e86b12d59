"""Attacks on partisans: one exchange, after which both sides stay."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Tally
from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.skirmish import Skirmish, party
from maproom.games.global_war.east_vs_west.partisans.bands import (
    PARTISAN,
    bands,
    disband,
    is_home,
    opposing,
)
from maproom.games.global_war.geography import within
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DONE, FOUGHT
from maproom.games.global_war.movement.land import way_in
from maproom.games.global_war.movement.legs import carry_out, fence_for
from maproom.games.global_war.movement.missions import keep_if, mission
from maproom.games.global_war.movement.phase import is_ready
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan, Plans, alike
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "EVW-10.4.2"
HUNT = "hunt:"
FARTHEST = 3
"""Aircraft hunt within half their movement, up to this."""


def quarry(war: War, nation: str, zone: str) -> dict[str, int]:
    """The partisans that a nation may attack in a zone. In their home country it takes a war."""
    relations, owner = war.relations, war.owner(zone)
    if owner not in relations.hosts(nation) and not relations.is_neutral(owner):
        return {}
    return {
        other: count
        for other, count in opposing(war, zone, nation).items()
        if relations.at_war(nation, other)
        or other in relations.gone
        or not is_home(war, other, zone)
    }


def hunters_in(war: War, zone: str) -> list[Unit]:
    movers = war.movers
    return [
        unit
        for unit in war.state.at(zone)
        if unit.nation in movers and unit.left is None and is_ready(war, zone, unit)
        if (kind := war.type(unit)).attack and kind.group != "aa" and "seaplane" not in kind.traits
    ]


def _hunting_grounds(war: War, unit: Unit, origin: str) -> Iterable[str]:
    if war.realm(unit) == "air":
        return within(war.map, origin, min(FARTHEST, war.type(unit).move // 2))
    return (origin, *war.map.by_land[origin])


def _leg(war: War, group: list[Unit], origin: str, to: str) -> Leg:
    """Troops march into a friendly zone. Into a neutral's they strike and return, like aircraft."""
    marches = to != origin and war.realm(group[0]) == "land"
    marches = marches and way_in(war, group[0], origin, to) is PEACEFUL
    return Leg(group, (origin, to) if marches else (origin,), 0, RULE, (HUNT + to,))


def _plan(war: War, origin: str, to: str, legs: list[Leg]) -> Plan:
    path = tuple(dict.fromkeys((origin, to)))
    return mission(war, path, legs, "One exchange with the partisans", "to hunt partisans in")


def plan_hunts(war: War, origin: str, units: list[Unit]) -> Plans:
    legs: dict[str, list[Leg]] = {}
    for group in alike(units):
        unit = group[0]
        for to in filter(bands(war).__contains__, _hunting_grounds(war, unit, origin)):
            if quarry(war, unit.nation, to) and not fence_for(war, unit)(origin, to):
                legs.setdefault(to, []).append(_leg(war, group, origin, to))
    return {to: _plan(war, origin, to, each) for to, each in legs.items()}


@RULES.orders
def order_a_hunt(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != COMBAT_MOVEMENT or nation != war.leader:
        return
    infested = {zone: found for zone in bands(war) if (found := quarry(war, nation, zone))}
    near = {zone for each in infested for zone in within(war.map, each, FARTHEST)} - war.map.seas
    ready = keep_if(
        {zone: hunters_in(war, zone) for zone in war.state.units if zone in near},
        lambda zone, unit: any(each in infested for each in _hunting_grounds(war, unit, zone)),
    )
    if held := [zone for zone in infested if zone in ready]:
        yield _sweep_prompt(war, nation, {zone: ready[zone] for zone in held})
    if ready:
        hint = "Pick units in or near a zone with partisans, then that zone. No war is declared."
        ask = war.ask(nation, "hunt-partisans", "Send units after partisans", RULE, hint)
        yield move_prompt(war, ask, ready, partial(plan_hunts, war))


def _sweep_prompt(war: War, nation: str, garrisons: dict[str, list[Unit]]) -> Prompt:
    items = []
    for zone, units in garrisons.items():
        partisans = war.count(PARTISAN, sum(quarry(war, nation, zone).values()))
        detail = f"{war.describe(units)} against {partisans}"
        items.append(Item(zone, war.place(zone), 1, PARTISAN, detail=detail, zone=zone))
    hint = "All who have not moved fight one exchange where they stand, and then cannot move."
    ask = war.ask(nation, "sweep-partisans", "Have garrisons attack partisans", RULE, hint)

    def sweep(zones: Tally) -> None:
        for zone in zones:
            legs = [_leg(war, group, zone, zone) for group in alike(garrisons[zone])]
            carry_out(war, _plan(war, zone, zone, legs))

    return ask.counts(Counts(tuple(items), (), dict.fromkeys(garrisons, 1), "Attack"), sweep)


@RULES.at_start_of(COMBAT)
def hunts_are_fought(war: War) -> None:
    if not bands(war):
        return
    hunts: dict[str, list[Unit]] = {}
    for zone, unit in war.state.units_of(*war.movers):
        for deed in (deed for deed in unit.did if deed.startswith(HUNT)):
            hunter = unit.instead(deed, FOUGHT, DONE)
            war.state.put(zone, [hunter])
            hunts.setdefault(deed.removeprefix(HUNT), []).append(hunter)
    for zone, hunters in hunts.items():
        _fight(war, zone, hunters)


def _fight(war: War, zone: str, hunters: list[Unit]) -> None:
    nation = hunters[0].nation
    owners = Counter(quarry(war, nation, zone)).elements()
    if not (partisans := [Unit(war.state.new_id(), PARTISAN, owner) for owner in owners]):
        return
    setting = Setting(zone, nation)
    attack = party(war, setting, hunters, attacking=True)
    defence = party(war, setting, partisans, attacking=False)
    text = f"{war.name(nation)} hunts {war.describe(partisans)} in {war.place(zone)}."
    lost = Skirmish(setting, attack, defence).fight(war, text, RULE)
    for owner, count in Counter(unit.nation for unit in lost if unit in defence).items():
        disband(war, owner, zone, count)
        text = f"{war.name(owner)} loses {war.count(PARTISAN, count)}."
        war.log(text, RULE, kind="loss", nation=owner, zone=zone)
