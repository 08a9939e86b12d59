"""The arms race: what one more point of strength in each arm is worth."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import tanh

from maproom.bots.strong.gathering_storm.outlook import Outlook
from maproom.games.gathering_storm import balance
from maproom.games.gathering_storm.balance import NAVY

TURNS_A_MOBILIZATION = 2
UNITS_IN_HAND = 0.8
"""The share of a rival's Reserve and coming units that it is expected to build."""
LONGEST_PUSH = 6


class Race:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.europe, self.side = outlook, outlook.europe, outlook.side
        self.rival = "allies" if self.side == "axis" else "axis"
        self._doubt = 1 + outlook.turns_left / 8

    def point(self, arm: str) -> float:
        """The best that a point earns as one of a few: one alone may reach no advantage."""
        if self.side == "russia":
            return self.outlook.garrison_point
        now = balance.strength(self.europe, self.side, arm)
        lead = now + self._in_hand(self.side, arm) / 2 - self._rival_at_war[arm]
        lead += self._to_come(self.side) / 3 * (arm != NAVY)
        return max(
            (self._worth(lead + more) - self._worth(lead)) / more
            for more in range(1, LONGEST_PUSH + 1)
        )

    def to_raise(self) -> list[str]:
        """Its best mix of all the units that it has yet to raise, the slowest to train first."""
        units, turns = self.europe.values.units, self.outlook.turns_left
        by_delay = sorted(units, key=lambda unit: -units[unit].delay)
        timely = [unit for unit in by_delay if units[unit].delay < turns] or by_delay[-1:]
        if self.side == "russia":
            # Any unit serves the garrison, but only one of a type is built in a turn.
            return timely[:-3:-1] * 2
        leads = {
            unit: balance.strength(self.europe, self.side, unit)
            + self._in_hand(self.side, unit)
            - self._rival_at_war[unit]
            for unit in timely
        }
        total = max(self.europe.values.industry.units, round(self._to_come(self.side)))
        worths = {u: [self._worth(leads[u] + n) for n in range(total + 1)] for u in timely}
        mix = max(
            _splits(total, len(timely)),
            key=lambda mix: sum(worths[unit][n] for unit, n in zip(timely, mix, strict=True)),
        )
        return [unit for unit, count in zip(timely, mix, strict=True) for _ in range(count)]

    def _worth(self, lead: float) -> float:
        """Each step of the balance of power, blurred by all that may happen before war."""
        stakes, worth = self.outlook.stakes, 0.0
        for needed in self.europe.values.balance.leads:
            worth += tanh((lead - needed + 0.5) / self._doubt)
            worth += stakes[self.rival] * tanh((-lead - needed + 0.5) / self._doubt)
        return self.outlook.weights["arms"] * worth / 2

    def _in_hand(self, side: str, arm: str) -> float:
        nations = [self.europe.powers[power] for power in self.europe.members(side)]
        if arm == NAVY:
            ships = self.europe.values.ships
            return sum(ships[hull.ship].fleet for nation in nations for hull in nation.hulls)
        return sum(n.reserve[arm] + sum(a.unit == arm for a in n.arriving) for n in nations)

    def _to_come(self, side: str) -> float:
        """The units that an alliance has the factories and the time to raise."""
        most = (self.outlook.turns_left - 1) / TURNS_A_MOBILIZATION
        nations = [self.europe.powers[power] for power in self.europe.members(side)]
        factories = sum(min(most, nation.idle + nation.civilian) for nation in nations)
        return max(0, factories) * self.europe.values.industry.units

    @cached_property
    def _rival_at_war(self) -> dict[str, float]:
        europe, rival = self.europe, self.rival
        share = self._to_come(rival) / len(europe.values.units)
        return {
            arm: balance.strength(europe, rival, arm)
            + UNITS_IN_HAND * (self._in_hand(rival, arm) + share * (arm != NAVY))
            for arm in balance.arms(europe)
        }


def _splits(total: int, parts: int) -> Iterator[tuple[int, ...]]:
    for counts in product(range(total + 1), repeat=parts - 1):
        if sum(counts) <= total:
            yield (*counts, total - sum(counts))
