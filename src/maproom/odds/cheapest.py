"""The cheapest force, out of those in reach, that gives a wanted chance.

The search takes it that one more unit never lowers the chance. It first finds a good force by
trimming and swapping, and then, as time allows, rules out every cheaper one.
"""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import permutations

Force = tuple[int, ...]


class _OutOfTimeError(Exception):
    pass


def cheapest_force(
    costs: Sequence[int],
    reach: Force,
    chance: Callable[[Force], float],
    wanted: float,
    seconds: float,
) -> tuple[Force, bool]:
    """How many of each kind to send, and whether it is certain that no cheaper force would do.

    The whole of `reach` must be enough.
    """
    search = _Search(costs, reach, chance, wanted, time.thread_time() + seconds)
    with suppress(_OutOfTimeError):
        search.scale_down()
        search.trim()
        while search.swap():
            search.trim()
        search.rule_out(())
        return search.best, True
    return search.best, False


class _Search:
    def __init__(
        self,
        costs: Sequence[int],
        reach: Force,
        chance: Callable[[Force], float],
        wanted: float,
        deadline: float,
    ) -> None:
        self.costs, self.reach, self.wanted, self.deadline = costs, reach, wanted, deadline
        self.solve = chance
        self.known: dict[Force, float] = {(0,) * len(reach): 0.0}
        self.best = reach

    def cost(self, force: Force) -> int:
        return sum(count * cost for count, cost in zip(force, self.costs, strict=False))

    def chance(self, force: Force) -> float:
        if force not in self.known:
            if time.thread_time() > self.deadline:
                raise _OutOfTimeError
            self.known[force] = self.solve(force)
        return self.known[force]

    def offer(self, force: Force) -> bool:
        better = self.cost(force) < self.cost(self.best) and self.chance(force) >= self.wanted
        self.best = force if better else self.best
        return better

    def changed(self, force: Force, kind: int, by: int) -> Force:
        count = min(self.reach[kind], max(0, force[kind] + by))
        return (*force[:kind], count, *force[kind + 1 :])

    def scale_down(self) -> None:
        low, high = 0.0, 1.0
        while (high - low) * max(self.reach) > 1:
            middle = (low + high) / 2
            self.offer(force := tuple(math.ceil(count * middle) for count in self.reach))
            low, high = (low, middle) if force == self.best else (middle, high)

    def trim(self) -> None:
        """Drops, again and again, the unit that adds least for its cost."""

        def worth(force: Force) -> float:
            lost = self.chance(self.best) - self.chance(force)
            return lost / (self.cost(self.best) - self.cost(force))

        while True:
            fewer = (self.changed(self.best, kind, -1) for kind in range(len(self.reach)))
            enough = [f for f in fewer if f != self.best and self.chance(f) >= self.wanted]
            if not enough:
                return
            self.best = min(enough, key=worth)

    def swap(self) -> bool:
        """Trades some units for others that cost a little less in all."""
        for number in (64, 16, 4, 3, 2, 1):
            for given, taken in permutations(range(len(self.reach)), 2):
                if self.best[given] >= number:
                    bought = (number * self.costs[given] - 1) // self.costs[taken]
                    fewer = self.changed(self.best, given, -number)
                    if self.offer(self.changed(fewer, taken, bought)):
                        return True
        return False

    def rule_out(self, chosen: Force) -> None:
        """Tries each cheaper force that starts so, unless even the largest falls short."""
        spare, kind = self.cost(self.best) - 1 - self.cost(chosen), len(chosen)
        if spare < 0:
            return
        most = tuple(
            min(n, spare // c) for n, c in zip(self.reach[kind:], self.costs[kind:], strict=True)
        )
        if self.chance(chosen + most) < self.wanted:
            return
        self.offer(chosen + most)
        for count in range(most[0] + 1 if most else 0):
            self.rule_out((*chosen, count))
