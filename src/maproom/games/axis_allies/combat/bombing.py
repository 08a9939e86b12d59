"""Bombing facilities: targets, their guns, and damage."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.answers import is_forced
from maproom.engine.decisions import Counts, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.flak import open_fire
from maproom.games.axis_allies.show.pieces import item_for
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES
from maproom.systems.zone_war.stacks import Stacks, stack_up
from maproom.systems.zone_war.units import Unit

RAID, RULE = "raid", "AA-raid"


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


class PickTargets(Step, tag="aa.pick-targets"):
    zone: str

    def _form(self, war: War) -> tuple[Stacks, Counts]:
        bombers = [u for u in flying(war, self.zone, RAID) if targets_in(war, self.zone, u)]
        stacks = stack_up(replace(unit, left=None, did=()) for unit in bombers)
        items, limits, suggested = [], [], {}
        for id, stack in stacks.items():
            rooms = {}
            for target in targets_in(war, self.zone, stack[0]):
                key = f"{target.id}/{id}"
                rooms[key] = war.most_damage(self.zone, target) - target.damage
                group = f"{war.label(target.kind)}: can take {rooms[key]} more damage"
                items.append(replace(item_for(war, self.zone, key, stack), group=group))
            label = war.label(stack[0].kind)
            limits.append(Limit(label, dict.fromkeys(rooms, 1), len(stack), len(stack)))
            suggested[max(rooms, key=rooms.__getitem__)] = len(stack)
        return stacks, Counts(tuple(items), tuple(limits), suggested, "Bomb")

    def ask(self, war: War) -> Iterable[Prompt]:
        stacks, form = self._form(war)
        if not is_forced(form):
            title = f"Pick targets in {war.place(self.zone)}"
            ask = war.ask(war.active, "targets", title, RULE, zone=self.zone)
            yield ask.counts(form, partial(self._choose, war, stacks))

    def _choose(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        self._send(war, stacks, counts)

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
            defenders = war.hostile(zone, war.active)
            guns = [u for u in defenders if war.kind(u).aa_raid and not war.kind(u).damageable]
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
