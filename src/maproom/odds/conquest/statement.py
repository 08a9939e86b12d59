"""One statement of a block battle, in numbers. The live battle, the odds and the bots read it.

`fight` plays it out under standing orders: every block fires at its best target, and none
retreats or escapes unless it must.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import count

from msgspec import Struct

AIR, NAVAL, GROUND, SUBMARINE, CONVOY = range(5)
TARGETS_BY_PREFERENCE = (GROUND, CONVOY, NAVAL, AIR, SUBMARINE)
ATTACKER, DEFENDER = 0, 1
SIDES = 6


class Fighter(Struct, frozen=True):
    cv: int
    priority: int
    """Lower numbers act first."""
    hit_as: int
    """The target class that it belongs to."""
    firepower: tuple[int, ...]
    """The highest face that hits, by target class. All 0 for a block that takes no action."""
    loss: int = 1
    """The CV that one hit takes from it."""
    first_fire: bool = False
    air_dice: int = 1
    """Dice for each CV when it fires at aircraft."""
    group: int = 0
    """Its BattleGroup: the round, from 0, in which it joins a sea battle."""


class Engagement(Struct, frozen=True):
    attackers: tuple[Fighter, ...]
    defenders: tuple[Fighter, ...]
    sea: bool = False
    surprise: bool = False

    @property
    def sides(self) -> tuple[tuple[Fighter, ...], tuple[Fighter, ...]]:
        return self.attackers, self.defenders


def firing_order(battle: Engagement) -> list[tuple[int, int]]:
    """Each block as (side, index). Surprise and FirstFire count one each; defenders win ties."""

    def place(block: tuple[int, int]) -> tuple[int, int, int, int]:
        side, index = block
        fighter = battle.sides[side][index]
        lead = fighter.first_fire + (battle.surprise and side == ATTACKER)
        return fighter.priority, -lead, -side, index

    blocks = [(side, i) for side in (ATTACKER, DEFENDER) for i in range(len(battle.sides[side]))]
    return sorted(blocks, key=place)


def dice_per_cv(fighter: Fighter, target: int) -> int:
    return fighter.air_dice if target == AIR else 1


def best_target(fighter: Fighter, present: Collection[int]) -> int | None:
    """Of the classes present, the one on which it scores most hits. None if it can hit none."""
    targets = [t for t in TARGETS_BY_PREFERENCE if t in present and fighter.firepower[t]]
    return max(targets, key=lambda t: fighter.firepower[t] * dice_per_cv(fighter, t), default=None)


def victims(fighters: Sequence[Fighter], cvs: Sequence[int], target: int) -> list[int]:
    """The strongest blocks of a class, any of which may take the next hit; the cheapest first.

    `cvs` holds each block's present CV, and 0 for one that is not in the round.
    """
    struck = [i for i, fighter in enumerate(fighters) if fighter.hit_as == target and cvs[i] > 0]
    most = max((cvs[i] for i in struck), default=0)
    tied = [i for i in struck if cvs[i] == most]
    return sorted(tied, key=lambda i: (fighters[i].loss, sum(fighters[i].firepower), i))


def fight(battle: Engagement, roll: Callable[[], int]) -> int | None:
    """The winner: the side that destroys the other, or is left alone when the other must leave."""
    cvs = [[fighter.cv for fighter in side] for side in battle.sides]
    if battle.sea:
        return _fight_at_sea(battle, cvs, roll)
    _fight_round(battle, cvs, roll)
    if (winner := _alone(cvs)) is not None:
        return winner
    # Air, naval and submarine blocks leave without ground support, the attacker's first.
    for side in ATTACKER, DEFENDER:
        if GROUND not in classes(battle.sides[side], cvs[side]):
            return 1 - side
    return None


def classes(fighters: Sequence[Fighter], cvs: Sequence[int]) -> set[int]:
    return {fighter.hit_as for fighter, cv in zip(fighters, cvs, strict=True) if cv > 0}


def is_stalemate(battle: Engagement, cvs: Sequence[Sequence[int]]) -> bool:
    """Whether no block can hit any other, as when only convoys are left."""
    for side in ATTACKER, DEFENDER:
        present = classes(battle.sides[1 - side], cvs[1 - side])
        for fighter, cv in zip(battle.sides[side], cvs[side], strict=True):
            if cv and best_target(fighter, present) is not None:
                return False
    return True


def _alone(cvs: Sequence[Sequence[int]]) -> int | None:
    left = [side for side in (ATTACKER, DEFENDER) if any(cvs[side])]
    return left[0] if len(left) == 1 else None


def _fight_at_sea(battle: Engagement, cvs: list[list[int]], roll: Callable[[], int]) -> int | None:
    """One BattleGroup joins each round, and aircraft leave after the round in which they fight."""
    cvs[ATTACKER] = [0] * len(battle.attackers)
    for number in count():
        for index, fighter in enumerate(battle.attackers):
            if fighter.group == number:
                cvs[ATTACKER][index] = fighter.cv
        waiting = [fighter.cv for fighter in battle.attackers if fighter.group > number]
        _fight_round(battle, cvs, roll)
        if (winner := _alone([cvs[ATTACKER] + waiting, cvs[DEFENDER]])) is not None:
            return winner
        for side in ATTACKER, DEFENDER:
            for index, fighter in enumerate(battle.sides[side]):
                if fighter.hit_as == AIR:
                    cvs[side][index] = 0
        if not any(cvs[DEFENDER]) or (not waiting and is_stalemate(battle, cvs)):
            break
    return _alone([cvs[ATTACKER] + waiting, cvs[DEFENDER]])


def _fight_round(battle: Engagement, cvs: list[list[int]], roll: Callable[[], int]) -> None:
    for side, index in firing_order(battle):
        fighter, foes, foe_cvs = battle.sides[side][index], battle.sides[1 - side], cvs[1 - side]
        target = best_target(fighter, classes(foes, foe_cvs))
        if target is None:
            continue
        for _ in range(cvs[side][index] * dice_per_cv(fighter, target)):
            if roll() <= fighter.firepower[target] and (tied := victims(foes, foe_cvs, target)):
                foe_cvs[tied[0]] = max(0, foe_cvs[tied[0]] - foes[tied[0]].loss)
