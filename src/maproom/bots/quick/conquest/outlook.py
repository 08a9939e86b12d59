"""How a faction sees the game: who is ahead, whom to fight, and what each area is worth."""

from collections.abc import Iterable
from functools import cached_property

from maproom.games.conquest import economy
from maproom.games.conquest.forecast import suppose
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, JAPAN, NATIONALISTS, NEUTRAL, SOVIETS, USA
from maproom.odds.conquest.statement import GROUND, NAVAL

MEAN_DIVIDEND = 0.63
DEFENDERS_EDGE = 1.35
ALARMING_SCORE = 18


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
        return max(self.play.rivals(self.faction), key=self.scores.__getitem__)

    @cached_property
    def quarry(self) -> str:
        """The rival, still at peace, against which to prepare a war; or nobody."""
        play, mine, rival = self.play, self.scores[self.faction], self.chief_rival
        if play.at_war(self.faction, rival):
            return ""
        lead = self.scores[rival] - mine
        if self.faction == JAPAN and rival == USA:
            return rival if lead > 0 and self.scores[rival] >= ALARMING_SCORE - 3 else ""
        if self.faction == JAPAN:
            return (
                rival
                if lead > 2 and self.scores[rival] >= ALARMING_SCORE + 1 and not self.at_war
                else ""
            )
        behind = lead > 1 and (self.scores[rival] >= ALARMING_SCORE + 1 or self.years_left <= 3)
        return JAPAN if rival == JAPAN and behind else ""

    @cached_property
    def war_is_due(self) -> bool:
        return bool(self.quarry) and (
            self.scores[self.quarry] >= ALARMING_SCORE or self.years_left <= 3
        )

    @cached_property
    def production_cap(self) -> int:
        """The IND that would be of use, now or soon."""
        _, pop, res, _ = self.tracks
        coming = 0
        if self.faction == USA and not self.play.state.britain_joined:
            coming = 4 if self.play.state.year <= 1939 else 0
        return (min(pop, res) if self.at_war else pop) + coming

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
        stepping_stone = 3 if (zone, power) == ("iwo-jima", "us") else 0.5
        return capital + 2.5 * pop + (1.8 if power == JAPAN else 1) * area.res + stepping_stone

    def prize(self, power: str, zone: str) -> float:
        """What taking an area is worth, less the cost in politics. 0 if it should be left alone."""
        play, state, area = self.play, self.play.state, self.play.areas[zone]
        least = economy.PROTECTORATE if area.china and power != JAPAN else economy.ASSOCIATE
        owner = economy.beneficiary(play, zone, least)
        side, holder = play.sides[owner], state.holder[zone]
        if side == self.faction or not self._dares(power, zone):
            return 0
        value = self.gain(power, zone)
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
        return power == JAPAN and (area.china or self.at_war or bool(self.quarry))

    def fights(self, side: str) -> bool:
        return side == self.quarry or self.play.at_war(self.faction, side)

    def opposition(self, zone: str) -> list[Block]:
        """The other sides' blocks in an area, as far as can be guessed."""
        play = self.play
        blocks = [block for block in play.here(zone) if play.sides[block.power] != self.faction]
        supposed = suppose(play, self.faction, zone, blocks)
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
        play, total = self.play, 0.0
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
                        weight = 0 if stays else 1 if block.power in foes else 0.35
                        total += weight * (0.3 if other != near else 1)
        return total
