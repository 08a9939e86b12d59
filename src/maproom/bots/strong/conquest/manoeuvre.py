"""Planning a turn: each command goes to the attack, rescue, rising or march that earns most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from msgspec.structs import replace

from maproom.bots.quick.conquest.player import options_of
from maproom.bots.strong.conquest.forces import Force, joined, plain, without
from maproom.bots.strong.conquest.fronts import Fronts
from maproom.bots.strong.conquest.goals import Goals
from maproom.games.conquest import partisans
from maproom.games.conquest.aggression import entry_bar
from maproom.games.conquest.movement import movers
from maproom.games.conquest.position import Block
from maproom.games.conquest.routes import FRIENDLY, Planner
from maproom.games.conquest.values import JAPAN, REDS
from maproom.odds.conquest.statement import GROUND, NAVAL

URGENT, SPARE_COMMAND = 2.5, 0.04
"""Commands go first at a multiple of their usual price, and last for next to nothing."""
HOPELESS = 1.5
"""No more blocks are tried once a party has fallen this far below the best."""
SURE = 0.85
LARGEST_PARTY = 7
WEAR = 0.01
"""For each CV that is moved, so that a small job goes to a small block."""


class Mover(NamedTuple):
    block: Block
    origin: str
    rising: str = ""
    """The decision that raises this Militia where it is needed. Empty for a block on the map."""


class Order(NamedTuple):
    mover: Mover
    to: str
    why: str


class Party(NamedTuple):
    gain: float
    movers: tuple[Mover, ...]


class Manoeuvre:
    def __init__(self, fronts: Fronts) -> None:
        self.fronts, self.appraisal, self.play = fronts, fronts.appraisal, fronts.play
        play = self.play
        self.planner, self.commands = Planner(play), play.turn.commands
        self.forces = {zone: fronts.garrison(zone) for zone in play.areas}
        self.idle = Counter(
            Mover(block, zone) for zone in play.state.blocks for block in movers(play, zone)
        )
        self.able: dict[str, list[Mover]] = {}
        for mover in self.idle:
            for to in self.planner.survey(mover.block.power).ways(mover.block.kind, mover.origin):
                if not self.appraisal.would_intrude(mover.block.power, to):
                    self.able.setdefault(to, []).append(mover)
        for mover, count in self._risings():
            self.idle[mover] = count
            self.able.setdefault(mover.origin, []).append(mover)
        self.goals = Goals(fronts)
        self.orders: list[Order] = []
        self.gain = 0.0

    def _risings(self) -> Iterator[tuple[Mover, int]]:
        play = self.play
        if play.state.phase == "Winter":
            return
        for prompt in partisans.risings(play, self.fronts.faction):
            name = prompt.decision.id
            cv = partisans.UPRISING_CV if name == "uprising" else 1
            for zone, power in dict.fromkeys(
                (o.zone, o.nation) for o in options_of(prompt.decision)
            ):
                count = play.state.partisans[zone] if name == "militarize" else 1
                yield Mover(Block(power, "militia", cv), zone, name), count

    def plan(self) -> list[Order]:
        usual = self.appraisal.weights["command"]
        for price in URGENT * usual, usual, max(SPARE_COMMAND, self.appraisal.recruit):
            self._send_parties(price)
            self._march(price)
        return self.orders

    def _send_parties(self, price: float) -> None:
        """The best party for each area waits in a queue, and is drawn up again before it goes."""

        def entry(to: str) -> tuple[float, str, Party]:
            party = self._best_party(to, price)
            return -party.gain / max(1, len(party.movers)) ** 0.5, to, party

        queue = [entry(to) for to in self.able if self.commands and self._calls(to, price)]
        heapify(queue)
        while queue and self.commands and queue[0][0] < 0:
            rank, to, party = fresh = entry(heappop(queue)[1])
            if queue and rank > queue[0][0]:
                heappush(queue, fresh)
            elif party.movers:
                self._send(party.movers, to)
                # All who go there share one reason, with the odds of the whole force.
                why = self._purpose(to)
                self.orders = [o._replace(why=why) if o.to == to else o for o in self.orders]
                self._note(party.movers, to, why, party.gain)

    def _calls(self, to: str, price: float) -> bool:
        """Whether anything is to be had in an area."""
        play, fronts = self.play, self.fronts
        if play.areas[to].sea:
            return self.appraisal.at_war
        if play.holds(fronts.faction, to):
            return fronts.value(to, self.forces[to]) < -price or to in fronts.links
        powers = {mover.block.power for mover in self.able[to]}
        open_to = [power for power in powers if not entry_bar(play, power, to)]
        return any(fronts.prize(power, to) > price for power in open_to)

    def _best_party(self, to: str, price: float) -> Party:
        play, sea = self.play, self.play.areas[to].sea
        able = [mover for mover in self.able[to] for _ in range(self.idle[mover])]
        risings = [mover for mover in able if mover.rising]
        cost = {mover: self._parting(mover) for mover in able}

        def punch(mover: Mover) -> float:
            block = mover.block
            fire = block.cv * play.values.units[block.kind].firepower[NAVAL if sea else GROUND]
            paths = self.planner.survey(block.power).ways(block.kind, mover.origin)[to]
            wades = play.is_ground(block) and play.areas[paths[0][-2]].sea
            return fire / (1 + 4 * max(0, cost[mover])) / (1 + wades)

        strongest = sorted((m for m in able if not m.rising and punch(m)), key=punch, reverse=True)
        troops = [mover for mover in strongest if play.is_ground(mover.block)]
        support = [mover for mover in strongest if not play.is_ground(mover.block)]
        if sea:
            return self._best_start(support, to, price)
        if not any(self.fronts.foes(to)):
            troops.sort(key=lambda mover: cost[mover] - 0.01 * punch(mover))
            support = []
        lines = [troops + risings + support]
        if risings and troops:
            lines.append(risings + troops + support)
        if support and len(troops) > 1:
            lines.append([m for m in troops if cost[m] < 2 * price][:2] + support)
        return max(self._best_start(line, to, price) for line in lines)

    def _best_start(self, line: Sequence[Mover], to: str, price: float) -> Party:
        """The best party of the first so many in a line who are able to go."""
        trial = Planner(self.play, self.planner.surveys)
        trial.crossings = dict(self.planner.crossings)
        trial.arrived = {to: list(self.planner.arrived.get(to, ()))}
        best, going, forces, paid = Party(0, ()), list[Mover](), {to: self.forces[to]}, 0.0
        for mover in line:
            if len(going) == min(self.commands, LARGEST_PARTY):
                break
            if self._shift(trial, forces, mover, to):
                spent = self._parting(mover, going.count(mover)) if mover.rising else 0
                paid += price + spent + self._detour(mover, to)
                going.append(mover)
                gain = self._change(forces) - paid - self._outrunning(forces, to)
                best = max(best, Party(gain, tuple(going)))
                if self._is_enough(to, forces[to], price) or gain < best.gain - HOPELESS:
                    break
        return best

    def _is_enough(self, to: str, force: Force, price: float) -> bool:
        fronts = self.fronts
        if self.play.holds(fronts.faction, to):
            return fronts.value(to, force) > -price
        return fronts.chance(to, force) > SURE and (
            self.play.areas[to].sea or fronts.risk(to, force) < 1 - SURE
        )

    def _detour(self, mover: Mover, to: str) -> float:
        """The cost of taking a block away from where there will be work for it."""
        block, pull = mover.block, self.goals.pull
        away = max(0, pull(block, mover.origin) - pull(block, to)) * self.play.is_ground(block)
        return block.cv * (WEAR + self.appraisal.weights["position"] * away)

    def _shift(self, planner: Planner, forces: dict[str, Force], mover: Mover, to: str) -> bool:
        """Move a block between these forces, if the rules allow it."""
        block, origin, rising = mover
        if rising:
            forces[to] = self._risen(forces[to], mover)
            return True
        there, bare = forces.get(origin, self.forces[origin]), plain(self.play, block)
        # A block that a rising has just strengthened is no longer the one that was to move.
        path = planner.admit(block, origin, to)[0] if bare in there else None
        if path:
            forces[origin] = without(there, bare)
            forces[to] = joined(forces[to], plain(self.play, block, path))
        return bool(path)

    def _risen(self, force: Force, mover: Mover) -> Force:
        top, new = self.play.values.powers[REDS].top_cv("militia"), mover.block
        growing = [b for b in force if (b.power, b.kind) == (REDS, "militia") and b.cv < top]
        if mover.rising == "militarize" and growing:
            force, new = without(force, growing[-1]), replace(growing[-1], cv=growing[-1].cv + 1)
        return joined(force, new)

    def _change(self, forces: dict[str, Force]) -> float:
        value = self.fronts.value
        return sum(value(z, force) - value(z, self.forces[z]) for z, force in forces.items())

    def _outrunning(self, forces: dict[str, Force], to: str) -> float:
        """The cost of going inland in China with no garrison left behind to carry supply."""
        play = self.play
        if self.fronts.faction != JAPAN or not play.areas[to].china or play.atlas.shores[to]:
            return 0
        behind = [near for near, _ in play.atlas.by_land[to] if play.holds(JAPAN, near)]
        if any(forces.get(near, self.forces[near]) for near in behind):
            return 0
        return self.fronts.starvation(sum(map(play.is_ground, forces[to])))

    def _parting(self, mover: Mover, armed: int = 0) -> float:
        """What is lost where a block comes from, with so many more partisans armed there."""
        block, origin, rising = mover
        if rising == "insurrection":
            return 2 * self.appraisal.weights["card"]
        if rising:
            # The last partisan keeps a province restive, and so recruiting.
            last = self.idle[mover] - armed == 1
            return self.appraisal.unrest(origin) * (last and rising == "militarize")
        if plain(self.play, block) not in self.forces[origin]:
            return 0
        return -self._change({origin: without(self.forces[origin], plain(self.play, block))})

    def _send(self, party: Sequence[Mover], to: str) -> bool:
        for mover in party:
            if not self._shift(self.planner, self.forces, mover, to):
                return False
            self.idle[mover] -= 1
            self.commands -= 1
        return True

    def _note(self, party: Sequence[Mover], to: str, why: str, gain: float) -> None:
        self.orders += [Order(mover, to, why) for mover in party]
        self.gain += gain

    def _purpose(self, to: str) -> str:
        play, fronts, name = self.play, self.fronts, self.play.name(to)
        if play.holds(fronts.faction, to):
            threatened = any(fronts.foes(to)) or fronts.threats.on(to)
            return f"Hold {name} against attack" if threatened else f"Carry supply through {name}"
        if not any(fronts.foes(to)):
            return f"Blockade from {name}" if play.areas[to].sea else f"Take {name}: it is empty"
        chance = f"about {round(fronts.chance(to, self.forces[to]), 1):.0%}"
        if play.areas[to].sea:
            return f"Clear {name}: {chance}, on a guess at the hidden blocks"
        return f"Take {name}: {chance} within {fronts.rounds} seasons, on a guess at its defenders"

    def _march(self, price: float) -> None:
        if not self.commands:
            return
        idle = [mover for mover in self.idle.elements() if not mover.rising]
        free = [(mover.block, mover.origin, self._parting(mover)) for mover in idle]
        marches = [
            (*self._best_march(Mover(block, origin), goal, worth), Mover(block, origin), goal)
            for block, origin, goal, worth in self.goals.assign(free, self.forces)
        ]
        for gain, to, mover, goal in sorted(marches, reverse=True):
            gain -= self._parting(mover) + price
            if self.commands and gain > 0 and to != mover.origin and self._send([mover], to):
                why = f"Bring up forces for {self.play.name(goal)}" if goal else "Save these blocks"
                self._note([mover], to, why, gain)

    def _best_march(self, mover: Mover, goal: str, worth: float) -> tuple[float, str]:
        block, origin, _ = mover
        play, survey = self.play, self.planner.survey(block.power)
        start, bare = (
            self.goals.nearness(block, goal, origin),
            Block(block.power, block.kind, block.cv),
        )
        ends = [
            (worth * (self.goals.nearness(block, goal, to) - start), to)
            for to in survey.ways(block.kind, origin)
            if survey.ground(to) is FRIENDLY
            and mover in self.able.get(to, ())
            and (play.is_ground(block) or not play.areas[to].sea)
            and not (play.areas[to].islet == "single" and self.forces[to])
        ]
        return max(
            (
                (gain + self._change({to: joined(self.forces[to], bare)}), to)
                for gain, to in sorted(ends, reverse=True)[:4]
            ),
            default=(0, origin),
        )
