"""Where forces are wanted in the seasons to come, and which blocks are to go there."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from statistics import fmean
from typing import NamedTuple

from maproom.bots.strong.conquest.forces import Force, ground_cv
from maproom.bots.strong.conquest.fronts import Fronts
from maproom.games.conquest.aggression import entry_bar
from maproom.games.conquest.economy import atomic_stage
from maproom.games.conquest.position import Block
from maproom.games.conquest.routes import BARRED, FRIENDLY, VACANT, Survey
from maproom.games.conquest.technology import LAST_ATOMIC_STAGE

MOST_GOALS = 12
FAR = 16
NEAR_ENOUGH = 1.6
"""Most blocks can attack from two areas away, so the last step gains little."""
ODDS_NEEDED = 2.0
OPPOSED_LANDING = 3
SUPPORT = 0.3
"""What a CV of aircraft or ships adds to a fight on land, beside one of infantry."""
BOMB_WORTH = 6
DANGER_IGNORED = 0.3
GREATEST_LURE = 5
"""A great prize draws no harder than this, as it is sure to be guarded when troops get there."""


class Goal(NamedTuple):
    worth: float
    zone: str
    cv: float
    """The strength that it calls for."""


class Goals:
    def __init__(self, fronts: Fronts) -> None:
        self.fronts, self.play, self.appraisal = fronts, fronts.play, fronts.appraisal
        self._goals: dict[bool, list[Goal]] = {}
        self._steps: dict[tuple[bool, str], dict[str, int]] = {}
        self._pulls: dict[tuple[bool, str], float] = {}
        values = self.play.values.factions[fronts.faction]
        powers = {False: values.power, True: values.proxy or values.power}
        self._surveys = {proxy: Survey(self.play, power) for proxy, power in powers.items()}

    def of(self, power: str) -> list[Goal]:
        """The best prizes on a power's frontier, and its own areas that are in most danger."""
        proxy = self.play.is_proxy(power)
        if proxy not in self._goals:
            goals = [goal for goal in self._frontier(self._surveys[proxy]) if goal.worth > 0.2]
            goals.sort(key=lambda goal: -goal.worth / goal.cv**0.5)
            self._goals[proxy] = goals[:MOST_GOALS]
        return self._goals[proxy]

    def _frontier(self, survey: Survey) -> Iterator[Goal]:
        play, fronts, power = self.play, self.fronts, survey.power
        for zone in play.atlas.land:
            if survey.ground(zone) is BARRED or self.appraisal.would_intrude(power, zone):
                continue
            if play.holds(fronts.faction, zone):
                danger = -fronts.value(zone, fronts.garrison(zone))
                yield Goal(
                    danger - DANGER_IGNORED, zone, 3 + sum(b.cv for b in fronts.garrison(zone))
                )
                continue
            by_land = any(play.holds(fronts.faction, z) for z, _ in play.atlas.by_land[zone])
            by_sea = play.atlas.shores[zone] and not play.is_proxy(power)
            if (by_land or by_sea) and not entry_bar(play, power, zone):
                worth = fronts.prize(power, zone) - self.appraisal.offence(power, zone)
                held_by = fmean(ground_cv(play, foes) for foes in fronts.foes(zone))
                yield Goal(
                    min(worth, GREATEST_LURE),
                    zone,
                    1 + held_by * ODDS_NEEDED * (1 if by_land else 1.5),
                )

    def nearness(self, block: Block, goal: str, zone: str) -> float:
        """From 1 for a block at hand, down towards 0."""
        if not goal:
            return 0
        key = self.play.is_proxy(block.power), goal
        if key not in self._steps:
            self._steps[key] = self._steps_to(self._surveys[key[0]], goal)
        steps = max(NEAR_ENOUGH, self._steps[key].get(zone, FAR))
        return float(self.appraisal.weights["fade"] ** (steps - NEAR_ENOUGH))

    def _steps_to(self, survey: Survey, goal: str) -> dict[str, int]:
        play, steps, queue = self.play, dict[str, int](), [(0, goal)]
        opposed = any(self.fronts.foes(goal))
        while queue:
            far, zone = heappop(queue)
            if zone in steps or far >= FAR:
                continue
            steps[zone] = far
            if zone == goal or survey.ground(zone) in (FRIENDLY, VACANT):
                for near, cost in play.atlas.by_land[zone] + play.atlas.by_sea[zone]:
                    landing = opposed and zone == goal and play.areas[near].sea
                    if near not in steps:
                        heappush(queue, (far + (OPPOSED_LANDING if landing else cost), near))
        return steps

    def assign(
        self, free: Sequence[tuple[Block, str, float]], forces: dict[str, Force]
    ) -> Iterator[tuple[Block, str, str, float]]:
        """Given blocks with where they are and what their leaving costs: the goal of each, and
        what it would be worth there. A goal takes no more troops than it needs."""
        play, bids = self.play, []
        for number, (block, origin, parting) in enumerate(free):
            for goal in self.of(block.power):
                near = self.nearness(block, goal.zone, origin)
                worth = goal.worth * min(1, block.cv / goal.cv)
                if not play.is_ground(block):
                    worth *= SUPPORT * any(self.fronts.foes(goal.zone))
                bid = worth * near - (parting if near < 1 else 0) - 0.02 * block.cv
                bids.append((bid, number, goal, worth))
        waiting = dict(enumerate(free))
        sent: dict[str, float] = {}
        for bid, number, goal, worth in sorted(bids, reverse=True):
            there = sent.setdefault(goal.zone, ground_cv(play, forces[goal.zone]))
            if bid > 0 and number in waiting:
                block, origin, _ = waiting[number]
                if not play.is_ground(block) or there < goal.cv:
                    del waiting[number]
                    sent[goal.zone] += block.cv * play.is_ground(block)
                    yield block, origin, *(self._bomb_run(block, origin) or (goal.zone, worth))
        for block, origin, parting in waiting.values():
            if run := self._bomb_run(block, origin):
                yield block, origin, *run
            elif parting < 0:
                yield block, origin, "", 0

    def _bomb_run(self, block: Block, origin: str) -> tuple[str, float] | None:
        """With the bomb near, aircraft make for a base in range of a rival's capital."""
        play, faction = self.play, self.fronts.faction
        flies = block.kind == "air-force" and not play.is_proxy(block.power)
        if not flies or atomic_stage(play, faction) < LAST_ATOMIC_STAGE - 1:
            return None
        capitals = [play.values.factions[rival].capital for rival in play.rivals(faction)]
        return max(capitals, key=lambda zone: self.nearness(block, zone, origin)), BOMB_WORTH

    def pull(self, block: Block, zone: str) -> float:
        """From 0 to 1: how much use there is for more strength near an area."""
        key = self.play.is_proxy(block.power), zone
        if key not in self._pulls:
            goals = [goal for goal in self.of(block.power) if goal.cv > 1]
            pulls = (
                min(1, goal.worth / 3, 3 * goal.worth / goal.cv)
                * self.nearness(block, goal.zone, zone)
                for goal in goals
            )
            self._pulls[key] = max(pulls, default=0)
        return self._pulls[key]
