"""Bombing raids: escorts, interceptors, the guns of the target, and damage."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.answers import is_forced
from maproom.engine.decisions import Counts, Limit, Tally
from maproom.engine.errors import Bar
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.casualties import TakeHits, fire, report, routine, spokesman
from maproom.games.axis_allies.combat.flak import open_fire
from maproom.games.axis_allies.combat.stating import battle_guns
from maproom.games.axis_allies.hooks import Payload
from maproom.games.axis_allies.movement.air import sorties
from maproom.games.axis_allies.movement.decks import keep_landable
from maproom.games.axis_allies.movement.planning import move_prompt
from maproom.games.axis_allies.show.pieces import item_for
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES
from maproom.systems.zone_war.plans import HOSTILE, Plan, Plans, alike
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

RAID, RULE = "raid", "AA-raid"
HINT = "Pick bombers and any escort, then a zone with facilities. They join no other battle."


def targets_in(war: War, zone: str, bomber: Unit) -> list[Unit]:
    kind = war.kind(bomber)
    return [
        unit
        for unit in war.hostile(zone, bomber.nation)
        if kind.bomber and war.kind(unit).damageable
        if not kind.bomb_targets or unit.kind in kind.bomb_targets
    ]


def flying(war: War, zone: str, mission: str) -> list[Unit]:
    return [unit for unit in war.own(zone) if mission in unit.did]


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

    def plan(origin: str, planes: list[Unit]) -> Plans:
        plans: Plans = {}
        for group in sorted(alike(planes), key=lambda group: not is_bomber(origin, group[0])):
            plane = group[0]
            for to, (leg, safe) in sorties(war, plane, origin).items():
                if war.is_sea(to) or not (safe or war.kind(plane).deck_size):
                    continue
                if (
                    not bar(plane, to)
                    if is_bomber(origin, plane)
                    else to in plans or flying(war, to, ask.id)
                ):
                    flight = leg._replace(units=group, rule=ask.rule, deeds=("mission", ask.id))
                    plans.setdefault(to, Plan(HOSTILE, leg.path)).legs.append(flight)
        keep_landable(war, planes, plans)
        if revise:
            for each in plans.values():
                revise(origin, each)
        return plans

    def why_not(unit: Unit, origin: str, to: str) -> Bar:
        found = bar(unit, to) if is_bomber(origin, unit) else None
        return found or Bar(
            "It must reach its target with a bomber, and then a place to land.", ask.rule
        )

    if ready and bombing:
        yield move_prompt(war, ask, ready, plan, why_not)


def payloads(war: War) -> dict[str, Payload]:
    return {name: each for rule in war.hooks.payloads for name, each in rule(war).items()}


def missions(war: War) -> list[Step]:
    flown = [(zone, unit) for zone, unit in war.state.units_of(war.active) if "mission" in unit.did]
    names = [RAID, *payloads(war)]
    found = dict.fromkeys(
        (zone, name) for zone, unit in flown for name in names if name in unit.did
    )
    return [Intercept(zone, name) for zone, name in found]


class Intercept(Step, tag="aa.intercept"):
    zone: str
    mission: str

    def ask(self, war: War) -> Iterable[Prompt]:
        opposed = war.rules.interception and (
            self.mission == RAID or payloads(war)[self.mission].intercepted
        )
        planes = [u for u in war.hostile(self.zone, war.active) if war.kind(u).intercepts]
        if opposed and (seat := spokesman(war, planes)):
            stacks = stack_up(planes)
            items = tuple(item_for(war, self.zone, id, stack) for id, stack in stacks.items())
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
        war.state.note(zone, fighters, "intercepted")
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


class PickTargets(Step, tag="aa.pick-targets"):
    zone: str

    def _form(self, war: War) -> tuple[Stacks, Counts]:
        bombers = [u for u in flying(war, self.zone, RAID) if targets_in(war, self.zone, u)]
        stacks = stack_up(replace(unit, left=None, did=()) for unit in bombers)
        items, limits, suggested = [], [], {}
        for id, stack in stacks.items():
            targets = targets_in(war, self.zone, stack[0])
            rooms = {f"{t.id}/{id}": war.most_damage(self.zone, t) - t.damage for t in targets}
            items += [
                replace(
                    item_for(war, self.zone, key, stack),
                    group=f"{war.label(t.kind)}: can take {rooms[key]} more damage",
                )
                for key, t in zip(rooms, targets, strict=True)
            ]
            limits.append(
                Limit(war.label(stack[0].kind), dict.fromkeys(rooms, 1), len(stack), len(stack))
            )
            suggested[max(rooms, key=rooms.__getitem__)] = len(stack)
        return stacks, Counts(tuple(items), tuple(limits), suggested, "Bomb")

    def ask(self, war: War) -> Iterable[Prompt]:
        stacks, form = self._form(war)
        if not is_forced(form):
            ask = war.ask(
                war.active,
                "targets",
                f"Pick targets in {war.place(self.zone)}",
                RULE,
                zone=self.zone,
            )

            def choose(counts: Tally) -> None:
                war.end(self)
                self._send(war, stacks, counts)

            yield ask.counts(form, choose)

    def run(self, war: War) -> None:
        stacks, form = self._form(war)
        self._send(war, stacks, form.suggested)

    def _send(self, war: War, stacks: Stacks, counts: Tally) -> None:
        waiting = {id: [unit.id for unit in stack] for id, stack in stacks.items()}
        runs: dict[int, tuple[int, ...]] = {}
        for key, count in counts.items():
            target, id = key.split("/")
            runs[int(target)] = (*runs.get(int(target), ()), *waiting[id][:count])
            del waiting[id][:count]
        war.then(*(BombingRun(self.zone, target, bombers) for target, bombers in runs.items()))


class BombingRun(Step, tag="aa.bombing-run"):
    zone: str
    target: int
    bombers: tuple[int, ...]
    past_guns: bool = False

    def run(self, war: War) -> None:
        zone, units = self.zone, war.state.at(self.zone)
        target = next(unit for unit in units if unit.id == self.target)
        bombers = [unit for unit in units if unit.id in self.bombers]
        if not self.past_guns:
            war.then(replace(self, past_guns=True))
            guns = [
                u
                for u in war.hostile(zone, war.active)
                if war.kind(u).aa_raid and not war.kind(u).damageable
            ]
            open_fire(war, zone, [target] if war.kind(target).aa_raid else guns, bombers)
        elif bombers:
            bomb(war, zone, target, [(u.kind, war.kind(u).dice) for u in bombers], RULE)


def bomb(war: War, zone: str, target: Unit, loads: list[tuple[str, int]], rule: str) -> None:
    """Each load is a kind of unit and its dice."""
    rolls, points = [], 0
    for kind, dice in loads:
        rolls.append(war.roll(SIDES, dice, label=war.label(kind), nation=war.active))
        rolled = max(rolls[-1].faces) if war.rules.best_of_dice else rolls[-1].total
        rolled += war.map.kinds[kind].bomb_bonus
        points += rolled if war.rules.raids_damage else min(rolled, war.value(zone))
    what = f"the {war.kind(target).name} in {war.place(zone)}"
    text = f"{war.name(war.active)} bomb {what} for {points}."
    war.log(text, rule, kind="dice", nation=war.active, zone=zone, rolls=tuple(rolls))
    damage(war, zone, target, points, rule)


def damage(war: War, zone: str, target: Unit, points: int, rule: str) -> None:
    owner = target.nation
    if war.rules.raids_damage or not war.kind(target).factory:
        most = war.most_damage(zone, target)
        total = min(most, target.damage + points)
        war.state.change(zone, [target], damage=total)
        text = f"{war.label(target.kind)}, {war.place(zone)}: {total} damage, of {most} at most."
    else:
        lost = min(points, war.state.cash[owner])
        war.state.cash[owner] -= lost
        text = f"{war.name(owner)} lose {lost} IPC."
    war.log(text, rule, kind="loss", nation=owner, zone=zone)
