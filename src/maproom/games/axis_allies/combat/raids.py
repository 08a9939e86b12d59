"""Sending bombers on a mission, with escorts, and the interceptors that meet them."""

from collections.abc import Callable, Iterable
from functools import partial

from maproom.engine.decisions import Counts, Tally
from maproom.engine.errors import Bar
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.asking import routine, spokesman
from maproom.games.axis_allies.combat.bombing import RAID, RULE, PickTargets, flying, targets_in
from maproom.games.axis_allies.combat.casualties import TakeHits
from maproom.games.axis_allies.combat.firing import fire, report
from maproom.games.axis_allies.combat.flak import open_fire
from maproom.games.axis_allies.combat.stating import battle_guns
from maproom.games.axis_allies.deeds import INTERCEPTED, MISSION
from maproom.games.axis_allies.hooks import Payload
from maproom.games.axis_allies.movement.air import sorties
from maproom.games.axis_allies.movement.decks import keep_landable
from maproom.games.axis_allies.movement.planning import move_prompt
from maproom.games.axis_allies.show.pieces import items_for
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import HOSTILE, Plan, Plans, alike
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

HINT = "Pick bombers and any escort, then a zone with facilities. They join no other battle."


def raid_orders(war: War) -> Iterable[Prompt]:
    def bar(bomber: Unit, zone: str) -> Bar | None:
        reason = f"{war.place(zone)} has nothing that a {war.kind(bomber).name} can bomb."
        return None if targets_in(war, zone, bomber) else Bar(reason, RULE)

    ask = war.ask(war.active, RAID, "Order a bombing raid", RULE, HINT)
    return mission_prompts(war, ask, lambda _, u: war.kind(u).bomber, bar, war.rules.interception)


def mission_prompts(
    war: War,
    ask: Ask,
    is_bomber: Callable[[str, Unit], bool],
    bar: Callable[[Unit, str], Bar | None],
    escorted: bool,
    revise: Callable[[str, Plan], None] | None = None,
) -> Iterable[Prompt]:
    """Send bombers on the mission that `ask` is named for."""
    ready: dict[str, list[Unit]] = {}
    bombing = False
    for zone, unit in war.state.units_of(war.active):
        if war.domain(unit) == "air":
            bombing = bombing or ask.id in unit.did or (unit.left is None and is_bomber(zone, unit))
            able = is_bomber(zone, unit) or (escorted and war.kind(unit).escorts)
            if able and unit.left is None and not unit.aboard:
                ready.setdefault(zone, []).append(unit)

    def has_work_in(origin: str, plane: Unit, plans: Plans, zone: str) -> bool:
        """A bomber needs a target, and an escort a bomber."""
        if war.is_sea(zone):
            return False
        if is_bomber(origin, plane):
            return not bar(plane, zone)
        return zone in plans or bool(flying(war, zone, ask.id))

    def plan(origin: str, planes: list[Unit]) -> Plans:
        plans: Plans = {}
        for group in sorted(alike(planes), key=lambda group: not is_bomber(origin, group[0])):
            has_work = partial(has_work_in, origin, group[0], plans)
            for leg in sorties(war, group[0], origin, has_work):
                flight = leg._replace(units=group, rule=ask.rule, deeds=(MISSION, ask.id))
                plans.setdefault(leg.path[-1], Plan(HOSTILE, leg.path)).legs.append(flight)
        keep_landable(war, planes, plans)
        if revise:
            for each in plans.values():
                revise(origin, each)
        return plans

    def why_not(unit: Unit, origin: str, to: str) -> Bar:
        found = bar(unit, to) if is_bomber(origin, unit) else None
        reason = "It must reach its target with a bomber, and then a place to land."
        return found or Bar(reason, ask.rule)

    if ready and bombing:
        yield move_prompt(war, ask, ready, plan, why_not)


def payloads(war: War) -> dict[str, Payload]:
    return {name: each for rule in war.hooks.payloads for name, each in rule(war).items()}


def missions(war: War) -> list[Step]:
    flown = [(zone, unit) for zone, unit in war.state.units_of(war.active) if MISSION in unit.did]
    names = [RAID, *payloads(war)]
    found = ((zone, name) for zone, unit in flown for name in names if name in unit.did)
    return [Intercept(zone, name) for zone, name in dict.fromkeys(found)]


class Intercept(Step, tag="aa.intercept"):
    zone: str
    mission: str

    def ask(self, war: War) -> Iterable[Prompt]:
        opposed = self.mission == RAID or payloads(war)[self.mission].intercepted
        planes = [u for u in war.hostile(self.zone, war.active) if war.kind(u).intercepts]
        if war.rules.interception and opposed and (seat := spokesman(war, planes)):
            stacks = stack_up(planes)
            items = items_for(war, self.zone, stacks)
            raiders = war.describe(flying(war, self.zone, self.mission))
            hint = f"Against {raiders}, for one round. Interceptors join no other battle."
            title = f"Intercept over {war.place(self.zone)}?"
            ask = war.ask(seat, "intercept", title, "AA-interception", hint, self.zone)
            order = routine(war, "intercept", planes, all=tally(stacks, planes), none={})
            yield ask.counts(Counts(items), partial(self._rise, war, stacks)).routine(order)

    def _rise(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        self.run(war)
        zone, raiders = self.zone, flying(war, self.zone, self.mission)
        if not (fighters := pick_up(stacks, counts)):
            return
        war.state.note(zone, fighters, INTERCEPTED)
        losses = []
        for ours, theirs, attacking in (raiders, fighters, True), (fighters, raiders, False):
            kinds = [(war.label(u.kind), war.kind(u)) for u in ours]
            shots = [(label, k.air_attack if attacking else k.air_defence, 1) for label, k in kinds]
            hits, rolls = fire(war, ours[0].nation, shots)
            report(war, zone, ours[0].nation, "fight in the air", hits, rolls, "AA-interception")
            ids = tuple(unit.id for unit in theirs)
            losses.append(TakeHits(zone, ids, not attacking, {"any": hits}, "AA-interception"))
        war.then(*losses)

    def run(self, war: War) -> None:
        war.then(PickTargets(self.zone) if self.mission == RAID else RunIn(self.zone, self.mission))


class RunIn(Step, tag="aa.run-in"):
    """Bombers with another payload face the AA guns, and not those of facilities."""

    zone: str
    mission: str
    past_guns: bool = False

    def run(self, war: War) -> None:
        bombers = [unit for unit in flying(war, self.zone, self.mission) if war.kind(unit).bomber]
        if bombers and self.past_guns:
            war.then(*payloads(war)[self.mission].strike(self.zone, bombers))
        elif bombers:
            war.then(RunIn(self.zone, self.mission, True))
            open_fire(war, self.zone, battle_guns(war, self.zone, war.active), bombers)
