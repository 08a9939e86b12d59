"""How a faction sees the game: who is ahead, whom to fight, and what each area is worth."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec.structs import replace

from maproom.games.conquest import economy
from maproom.games.conquest.aggression import is_intrusion
from maproom.games.conquest.atlas import Atlas
from maproom.games.conquest.forecast import suppose
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, JAPAN, NATIONALISTS, NEUTRAL, SOVIETS, USA
from maproom.games.conquest.victory import CAPITALS_TO_WIN
from maproom.odds.conquest.statement import GROUND, NAVAL

MEAN_DIVIDEND = 0.63
DEFENDERS_EDGE = 1.35
ALARMING_SCORE = 20
CAMPAIGN_YEAR = 1939
CAMPAIGN_WORTH = 14
FAR = 99
HOPED_CV = 2
"""The most that a hidden block is taken to have. Fearing the worst, no one would attack."""


@lru_cache(maxsize=64)
def distances(atlas: Atlas, goal: str) -> dict[str, int]:
    found, queue = {goal: 0}, [goal]
    for zone in queue:
        for near, cost in atlas.by_land[zone] + atlas.by_sea[zone]:
            if found.get(near, FAR) > found[zone] + cost:
                found[near] = found[zone] + cost
                queue.append(near)
    return found


class Outlook:
    def __init__(self, play: Theatre, faction: str) -> None:
        self.play = play
        self.faction = faction
        self.record = play.state.factions[faction]
        self.years_left = play.values.numbers.last_year - play.state.year
        self.at_war = play.belligerent(faction)

    @cached_property
    def tracks(self) -> economy.Tracks:
        return economy.tracks(self.play, self.faction)

    @cached_property
    def scores(self) -> dict[str, float]:
        """The visible scores, with a rival's hidden dividends at their mean."""
        return {
            name: economy.score(self.play, name)
            + (0 if name == self.faction else MEAN_DIVIDEND * len(record.dividends))
            for name, record in self.play.state.factions.items()
        }

    @cached_property
    def chief_rival(self) -> str:
        """The rival with the best prospects: its score, and the industry that it can yet build."""

        def prospects(rival: str) -> float:
            ind, pop, _, _ = economy.tracks(self.play, rival)
            return self.scores[rival] + max(0, min(pop - ind, 1.5 * self.years_left))

        return max(self.play.rivals(self.faction), key=prospects)

    @cached_property
    def campaign(self) -> list[str]:
        """The rival capitals still needed for the cheapest military victory, if one is sought."""
        play = self.play
        behind = self.scores[self.chief_rival] > self.scores[self.faction] + 1
        keen = play.state.year >= CAMPAIGN_YEAR and behind if self.faction == JAPAN else self.at_war
        if not keen:
            return []

        def cost(zone: str) -> float:
            steps = min(
                d
                for near, d in distances(play.atlas, zone).items()
                if play.holds(self.faction, near)
            )
            new_war = not play.at_war(self.faction, self._owner(zone))
            return (
                steps + 0.7 * len(play.here(zone)) + (2 if self.faction == JAPAN else 9) * new_war
            )

        held = economy.captured_capitals(play, self.faction)
        capitals = [
            z for z in play.atlas.capitals if self._owner(z) != self.faction and z not in held
        ]
        return sorted(capitals, key=cost)[: CAPITALS_TO_WIN - len(held)]

    def _owner(self, zone: str) -> str:
        return self.play.values.powers[self.play.areas[zone].nation].faction

    @cached_property
    def quarry(self) -> str:
        """The rival, still at peace, against which to prepare a war; or nobody."""
        play, rival = self.play, self.chief_rival
        lead = self.scores[rival] - self.scores[self.faction]
        alarming = lead > 1 and (self.scores[rival] >= ALARMING_SCORE - 2 or self.years_left <= 2)
        if alarming and JAPAN in (rival, self.faction) and not play.at_war(self.faction, rival):
            return rival
        # The harder capital comes first, so that the last war is a short one.
        owner = self._owner(self.campaign[-1]) if self.campaign and self.faction == JAPAN else ""
        overreach = self.at_war and len(self.campaign) > 1
        return "" if overreach or play.at_war(self.faction, owner) else owner

    @cached_property
    def war_is_due(self) -> bool:
        """War is put off while it would cost production, unless the quarry is about to win."""
        if not self.quarry:
            return False
        ready = self.at_war or self.tracks.res >= self.tracks.level - 2
        alarm = self.scores[self.quarry] >= ALARMING_SCORE + (0 if ready else 1.5)
        return alarm or self.years_left <= (4 if ready else 2)

    @cached_property
    def production_cap(self) -> int:
        """The IND that would be of use, now or soon."""
        _, pop, res, _ = self.tracks
        coming = 0
        if self.faction == USA and not self.play.state.britain_joined:
            coming = 4 if self.play.state.year <= 1939 else 0
        elif self.faction == JAPAN and self.years_left > 1:
            coming = 1
        return (min(pop, res) if self.at_war else pop) + coming

    @cached_property
    def islands_wanted(self) -> int:
        play, most = self.play, self.play.values.numbers.most_island_points
        return most - economy.captured_islands(play) if economy.scores_islands(play) else 0

    @cached_property
    def _lacks_res(self) -> bool:
        _, pop, res, _ = economy.tracks(self.play, JAPAN)
        return res <= pop

    def gain(self, power: str, zone: str) -> float:
        """What holding an area gives a power."""
        play, area = self.play, self.play.areas[zone]
        pop, capital = play.atlas.pop[zone], 0.0
        if area.great_capital:
            is_rivals = play.sides[area.nation] in play.rivals(play.sides[power])
            capital = 20 if is_rivals and economy.captured_capitals(play, play.sides[power]) else 5
        if power == NATIONALISTS:
            return capital + (3.5 if pop else 1)
        if play.is_proxy(power):
            return capital + 2.5 * play.atlas.muster[zone]
        if power == JAPAN and area.china and pop and not area.manchuria:
            capital += 3
        stepping_stone = 3 if (zone, power) == ("iwo-jima", "us") else 0.5
        if (area.islet or area.base) and power == JAPAN != area.nation:
            stepping_stone += 6 * (self.islands_wanted > 0 or play.holds(play.sides[power], zone))
        return (
            capital
            + 2.5 * pop
            + (2.6 if power == JAPAN and self._lacks_res else 1) * area.res
            + stepping_stone
        )

    def prize(self, power: str, zone: str) -> float:
        """What taking an area is worth, less the cost in politics. 0 if it should be left alone."""
        play, state, area = self.play, self.play.state, self.play.areas[zone]
        least = economy.PROTECTORATE if area.china and power != JAPAN else economy.ASSOCIATE
        owner = economy.beneficiary(play, zone, least)
        side, holder = play.sides[owner], state.holder[zone]
        if side == self.faction or not self._dares(power, zone):
            return 0
        value = self.gain(power, zone)
        if not play.is_proxy(power):
            steps = min((distances(play.atlas, goal)[zone] for goal in self.campaign), default=FAR)
            value += CAMPAIGN_WORTH * 0.6**steps
        if side in state.factions:
            value += self.gain(owner, zone) * (0.8 if side == self.chief_rival else 0.25)
        if holder == NEUTRAL:
            minor = play.values.minors[area.nation]
            if minor.capital == zone:
                others = (z for z in play.atlas.territory[area.nation] if z != zone)
                value += sum(self.gain(power, other) for other in others)
            if area.nation not in state.armed and not play.is_proxy(power):
                value -= 0.8 if area.china else 1.5
        return max(0, value)

    def _dares(self, power: str, zone: str) -> bool:
        play, area = self.play, self.play.areas[zone]
        guardian = economy.beneficiary(play, zone, economy.PROTECTORATE)
        side = play.sides[guardian]
        if play.is_proxy(power):
            provokes = side == JAPAN and JAPAN not in play.foes(power)
            return area.china and (not provokes or self.chief_rival == JAPAN)
        if area.china and power != JAPAN:
            return area.manchuria and self.faction == SOVIETS and self.fights(side)
        if play.is_proxy(guardian):
            return True
        if guardian != NEUTRAL:
            return self.fights(side)
        if play.state.holder[zone] == BRITAIN:
            return power == JAPAN and (self.fights(USA) or play.at_war(JAPAN, BRITAIN))
        return power == JAPAN and (
            area.china or self.at_war or (self._lacks_res and self.years_left < 8)
        )

    def would_intrude(self, power: str, zone: str) -> bool:
        """Whether entering would cap the civil war's VP, which no province is worth."""
        return not self.record.intruded and is_intrusion(self.play, power, zone)

    def is_premature(self, zone: str) -> bool:
        """The British are left alone until the war with the USA."""
        side = self.play.sides[self.play.state.holder[zone]]
        fighting = self.at_war or self.play.turn.sneak
        return side == BRITAIN and not fighting

    def fights(self, side: str) -> bool:
        turn = self.play.state.turn
        sneaked = turn.sneak if turn else ""
        return side in (self.quarry, sneaked) or self.play.at_war(self.faction, side)

    def opposition(self, zone: str) -> list[Block]:
        """The other sides' blocks in an area, as far as can be guessed."""
        play = self.play
        blocks = [block for block in play.here(zone) if play.sides[block.power] != self.faction]
        seen = {block for block in blocks if block.cv}
        supposed = [
            block if block in seen else replace(block, cv=min(block.cv, HOPED_CV))
            for block in suppose(play, self.faction, zone, blocks)
        ]
        unarmed = play.areas[zone].nation not in play.state.armed
        if play.state.holder.get(zone) == NEUTRAL and unarmed and play.atlas.muster[zone]:
            supposed.append(Block(NEUTRAL, "fortress", play.atlas.muster[zone]))
        return supposed

    def might(self, blocks: Iterable[Block], sea: bool = False) -> float:
        """Fire times staying power, as in Lanchester's square law."""
        fire = staying = 0.0
        for block in blocks:
            unit = self.play.values.units[block.kind]
            if not sea:
                fire += block.cv * unit.firepower[GROUND]
                staying += block.cv * (unit.branch == "ground")
            elif unit.branch != "ground":
                lance = (block.power, block.kind) == (JAPAN, "fleet")
                fire += block.cv * (unit.firepower[NAVAL] + lance)
                staying += block.cv / unit.loss * (unit.branch != "air")
        return fire * staying

    def advantage(self, ours: Iterable[Block], zone: str) -> float:
        sea = self.play.areas[zone].sea
        return self.might(ours, sea) / max(
            0.3, DEFENDERS_EDGE * self.might(self.opposition(zone), sea)
        )

    def menace(self, zone: str) -> float:
        """How many rival blocks stand within a step of an area, enemies counting in full."""
        play = self.play
        total = 0.0 if self.faction == SOVIETS else 0.7 * play.state.partisans.get(zone, 0)
        foes = play.foes(play.state.holder[zone])
        for near, _ in play.atlas.by_air[zone]:
            afloat = play.areas[near].sea
            shores = [other for other, _ in play.atlas.by_sea[near]] if afloat else []
            for other in near, *shores:
                for block in play.here(other):
                    if play.sides[block.power] in play.rivals(self.faction):
                        stays = play.is_proxy(block.power) and (
                            afloat or not play.areas[zone].china
                        )
                        weight = 0 if stays else 1 if block.power in foes else 0.45
                        total += weight * (0.3 if other != near else 1)
        return total
