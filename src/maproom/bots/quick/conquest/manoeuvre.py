"""Planning a turn: the attacks that are worth their commands, then marches towards the next."""

from heapq import heapify, heappop, heappush
from random import Random
from typing import NamedTuple

from maproom.bots.quick.conquest.outlook import Outlook
from maproom.games.conquest.economy import atomic_stage
from maproom.games.conquest.movement import movers
from maproom.games.conquest.position import Block
from maproom.games.conquest.routes import BARRED, FRIENDLY, HOSTILE, Planner, Survey
from maproom.games.conquest.supply import Lines
from maproom.games.conquest.values import JAPAN, NEUTRAL

ENOUGH, PLENTY = 1.7, 5
"""The advantage at which an attack is made, and past which no more blocks are sent."""
GREAT_PRIZE = 10
FADE = 0.72
"""How much of a prize still draws a block that is one area farther away."""
LEAST_GAIN = 0.4


class Order(NamedTuple):
    block: Block
    origin: str
    to: str
    worth: float


class Manoeuvre:
    def __init__(self, outlook: Outlook, rng: Random) -> None:
        self.outlook, self.play, self.rng = outlook, outlook.play, rng
        self.faction = outlook.faction
        self.planner = Planner(self.play)
        self.commands = self.play.turn.commands
        self.idle = {zone: b for zone in self.play.state.blocks if (b := movers(self.play, zone))}
        self.staying = {zone: self.play.force(self.faction, zone) for zone in self.idle}
        self.orders: list[Order] = []
        self._prizes: dict[str, dict[str, float]] = {}
        self._pulls: dict[tuple[str, str], dict[str, float]] = {}
        self._menace: dict[str, float] = {}
        self._supplied = Lines(self.play, self.faction).supplied()

    def plan(self) -> list[Order]:
        if not self.play.turn.emergency:
            self._attack()
        self._march()
        return self.orders

    def menace(self, zone: str) -> float:
        if zone not in self._menace:
            self._menace[zone] = self.outlook.menace(zone)
        return self._menace[zone]

    def prizes(self, power: str) -> dict[str, float]:
        """What each area is worth to a power's blocks: land to take, or its own to rescue."""
        if power not in self._prizes:
            play, outlook, survey = self.play, self.outlook, self.planner.survey(power)
            found = {}
            for zone in play.atlas.provinces if play.is_proxy(power) else play.atlas.land:
                if not play.holds(self.faction, zone):
                    fed = play.is_proxy(power) or zone in self._supplied
                    found[zone] = outlook.prize(power, zone) * (1 if fed else 0.2)
                elif survey.ground(zone) is HOSTILE and not outlook.would_intrude(power, zone):
                    found[zone] = 1.5 * outlook.gain(play.state.holder[zone], zone)
            self._prizes[power] = {zone: value for zone, value in found.items() if value > 0}
        return self._prizes[power]

    def _is_needed(self, block: Block, zone: str, leaving: list[Block]) -> bool:
        """Whether an area needs this block as its garrison."""
        play, area = self.play, self.play.areas[zone]
        if area.sea or not play.is_ground(block):
            return False
        if play.disputed(zone) or not play.holds(self.faction, zone):
            return True
        ground = (
            sum(map(play.is_ground, self.staying[zone])) - sum(map(play.is_ground, leaving)) - 1
        )
        if area.great_capital:
            return ground < min(3, 0.5 + self.menace(zone) / 2)
        if ground:
            return False
        minor = play.values.minors.get(area.nation)
        reverts = minor is not None and not play.holds(self.faction, minor.capital)
        keeps_line = area.china and block.power == JAPAN and not play.atlas.shores[zone]
        worth = self.outlook.gain(block.power, zone)
        return reverts or keeps_line or (worth + 1) * min(self.menace(zone), 2) > 2.8

    def _attack(self) -> None:
        reach: dict[str, list[tuple[str, Block]]] = {}
        for origin, blocks in self.idle.items():
            for block in blocks:
                survey = self.planner.survey(block.power)
                if not survey.engaged(origin):
                    for to in survey.ways(block.kind, origin):
                        if survey.ground(to) is not FRIENDLY:
                            reach.setdefault(to, []).append((origin, block))
        rated = [(self._assault(to, able)[0], to) for to, able in reach.items()]
        for rating, to in sorted(rated, reverse=True):
            worth, party = self._assault(to, reach[to]) if rating else (0, [])
            for origin, block in party:
                self._order(block, origin, to, worth)

    def _assault(
        self, to: str, able: list[tuple[str, Block]]
    ) -> tuple[float, list[tuple[str, Block]]]:
        """The blocks to send against an area, and what each command would earn."""
        play, outlook, sea = self.play, self.outlook, self.play.areas[to].sea
        if not sea and outlook.is_premature(to):
            return 0, []
        trial = Planner(play, self.planner.surveys)
        trial.crossings = dict(self.planner.crossings)
        ours, party, prize = play.force(self.faction, to), list[tuple[str, Block]](), 0.0
        ranked = sorted(
            able, key=lambda each: (not play.is_ground(each[1]), -outlook.might([each[1]], sea))
        )
        for origin, block in ranked:
            if len(party) >= self.commands or (ours and outlook.advantage(ours, to) >= PLENTY):
                break
            leaving = [b for zone, b in party if zone == origin]
            value = 2.5 * len(play.here(to)) if sea else self.prizes(block.power).get(to, 0)
            useful = sea or (block.kind != "submarine" and (play.is_ground(block) or ours))
            if (
                value
                and useful
                and leaving.count(block) < self.idle[origin].count(block)
                and not self._is_needed(block, origin, leaving)
                and trial.admit(block, origin, to)[0]
            ):
                party.append((origin, block))
                ours, prize = [*ours, block], max(prize, value)
        # Those whom the border keeps out can follow next season.
        reserve = [
            b
            for z, b in ranked
            if play.is_ground(b) and (z, b) not in party and not self._is_needed(b, z, [])
        ]
        advantage = outlook.advantage(ours, to)
        landing = (
            bool(party)
            and not sea
            and not any(to in play.atlas.borders[z] and not play.areas[z].sea for z, _ in party)
        )
        if landing and play.areas[to].china:
            advantage /= 2
        elif prize >= GREAT_PRIZE and advantage > 0.8:
            advantage = outlook.advantage(ours + reserve[:1], to)
        committed = len(ours) > len(party) and not sea
        if not party or advantage < (0.9 if committed else ENOUGH):
            return 0, []
        chance = min(advantage, PLENTY) / (1 + min(advantage, PLENTY))
        return prize * chance * self.rng.uniform(0.85, 1.15) / len(party) ** 0.5, party

    def _order(self, block: Block, origin: str, to: str, worth: float) -> bool:
        if not self.commands or not self.planner.admit(block, origin, to)[0]:
            return False
        self.commands -= 1
        self.idle[origin].remove(block)
        self.staying[origin].remove(block)
        self.orders.append(Order(block, origin, to, worth))
        return True

    def _march(self) -> None:
        marches = [
            order
            for origin, blocks in (self.idle.items() if self.commands else ())
            for block in blocks
            if not self._is_needed(block, origin, []) and (order := self._best_march(block, origin))
        ]
        for block, origin, to, worth in sorted(marches, key=lambda order: -order.worth):
            if not self._is_needed(block, origin, []):
                self._order(block, origin, to, worth)

    def _best_march(self, block: Block, origin: str) -> Order | None:
        play, survey = self.play, self.planner.survey(block.power)
        branch = play.values.units[block.kind].branch
        if survey.engaged(origin) and not play.areas[origin].sea:
            return None
        pull = self._pull(
            survey, "air" if branch == "air" else "ground" if branch == "ground" else "ship"
        )

        def appeal(zone: str) -> float:
            value = -9 if self.outlook.would_intrude(block.power, zone) else pull.get(zone, 0)
            if not play.areas[zone].sea:
                return value
            if branch in ("air", "ground"):
                return -2 if branch == "air" else value * 0.62 - 0.3
            return value if self.outlook.at_war else -0.5

        friendly = [to for to in survey.ways(block.kind, origin) if survey.ground(to) is FRIENDLY]
        to = max(friendly, key=appeal, default=origin)
        gain = (appeal(to) - appeal(origin)) * block.cv * (0.5 if branch == "ground" else 0.2)
        return Order(block, origin, to, gain) if gain > LEAST_GAIN else None

    def _pull(self, survey: Survey, role: str) -> dict[str, float]:
        """How strongly each friendly area draws blocks, by the best prize that lies beyond it."""
        key = survey.power, role
        if key not in self._pulls:
            play, pull = self.play, dict[str, float]()
            heap = [(-value, zone, True) for zone, value in self._magnets(survey, role).items()]
            heapify(heap)
            while heap:
                value, zone, is_prize = heappop(heap)
                if zone in pull:
                    continue
                pull[zone] = -value
                if is_prize or survey.ground(zone) is FRIENDLY:
                    for near, cost in play.atlas.by_air[zone]:
                        if near not in pull and survey.ground(near) is not BARRED:
                            afloat = play.areas[near].sea
                            heappush(
                                heap, (value * FADE ** (cost * (0.5 if afloat else 1)), near, False)
                            )
            self._pulls[key] = pull
        return self._pulls[key]

    def _magnets(self, survey: Survey, role: str) -> dict[str, float]:
        play, outlook = self.play, self.outlook
        magnets = {
            zone: value / (1 + outlook.might(outlook.opposition(zone)) / 60)
            for zone, value in self.prizes(survey.power).items()
            if survey.ground(zone) is not BARRED
        }
        for zone in play.atlas.land if role == "ground" else ():
            if play.holds(self.faction, zone) and survey.ground(zone) is FRIENDLY:
                guards = sum(map(play.is_ground, play.force(self.faction, zone)))
                wanted = 3 if play.areas[zone].great_capital else 1
                if guards < wanted and (need := min(1.5, self.menace(zone) - guards)) > 0:
                    magnets[zone] = need * outlook.gain(play.state.holder[zone], zone)
        if role == "ship":
            magnets = {zone: v for zone, v in magnets.items() if play.atlas.shores[zone]}
            fleets = (
                z for z in play.state.blocks if play.areas[z].sea and survey.ground(z) is HOSTILE
            )
            magnets |= dict.fromkeys(fleets, 8)
        if role == "air" and atomic_stage(play, self.faction) >= 3:
            magnets |= dict.fromkeys(self._bomber_bases(survey), 40)
        return magnets

    def _bomber_bases(self, survey: Survey) -> list[str]:
        play = self.play
        capitals = {play.values.factions[rival].capital for rival in play.rivals(self.faction)}
        return [
            zone
            for zone in play.atlas.land
            if play.state.holder[zone] != NEUTRAL
            and survey.ground(zone) is FRIENDLY
            and not capitals.isdisjoint(survey.ordinary("air-force", zone))
        ]
