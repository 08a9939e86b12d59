"""What land, influence and time are worth to a faction, in victory points."""

from functools import cached_property
from math import sqrt, tanh
from statistics import fmean

from maproom.bots.quick.conquest.outlook import Outlook
from maproom.bots.weights import Weights
from maproom.games.conquest import diplomacy, economy
from maproom.games.conquest.cards import SEASON_COLOURS
from maproom.games.conquest.economy import PROTECTORATE, SATELLITE
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, JAPAN, NATIONALISTS, NEUTRAL, SOVIETS, USA
from maproom.odds.conquest.statement import SIDES

FOOTHOLD = 0.12
"""The worth of land that scores nothing."""
LAST_CAPITAL = 12
"""The worth of the capital that makes a military victory."""
OFFENCE = 0.5
"""The cost of making a new enemy."""
ADVENTURE = 2
"""The cost of a foreign war to a faction that could have its Peace Dividends instead."""

SHARE_BY_INFLUENCE = (0, 0.75, 0.9, 1)
PROXY_SHARE_BY_INFLUENCE = (0, 0.4, 0.85, 1)
HOLDING_SHARE_BY_INFLUENCE = (0, 0.15, 0.45, 1)
"""For points that come only with the land itself, and so only with a Satellite."""
OBSTRUCTION = 0.25
"""The share of the British Empire that each rival marker there keeps from the USA."""

USUAL_PRODUCTION = 12
INDUSTRY_A_YEAR = 1.8
POP_A_YEAR = {JAPAN: 2.5, USA: 1, SOVIETS: 0.4}
POP_A_YEAR_OF_WAR = 0.8
RES_SHARE = 0.75
"""RES comes in lumps, and the last of a lump is seldom needed."""

FINAL_SPURT = 2
DEFERRED = 0.1
"""What an island is worth until a spurt, with all the islands, would reach a victory."""

SEASONS_UNDER_GUARD = 2
"""How long partisans last where a rival has blocks."""
SPARE_COMMANDS = 4
"""More restive provinces than this would seldom have commands left to recruit with."""


def _likelihood(margin: float) -> float:
    return (1 + tanh(margin / 3)) / 2


class Appraisal(Outlook):
    def __init__(self, play: Theatre, faction: str, weights: Weights) -> None:
        super().__init__(play, faction)
        self.weights = weights
        self._track_worths: dict[str, tuple[float, float]] = {}

    @cached_property
    def horizon(self) -> int:
        """The productions that it expects yet to see."""
        to_go = self.play.values.numbers.economic_victory - max(self.scores.values())
        return min(self.years_left, max(1, round(to_go / max(0.1, self.weights["pace"]))))

    @cached_property
    def cv_price(self) -> float:
        """Troops are dearer to a faction that can build few, and cheap when the game is ending."""
        return self.weights["cv"] * sqrt(self._scarcity) * (1 if self.years_left else 0.4)

    @cached_property
    def _scarcity(self) -> float:
        return USUAL_PRODUCTION / min(USUAL_PRODUCTION, max(USUAL_PRODUCTION / 2, self.tracks.pop))

    @cached_property
    def stakes(self) -> dict[str, float]:
        """What a point to each side is worth to this faction."""
        most, least = self.weights["chief_rival"], self.weights["other_rival"]
        prospects = {rival: self._prospects(rival) for rival in self.play.rivals(self.faction)}
        middle = fmean(prospects.values())
        chief = {
            r: _likelihood(p - middle) if len(prospects) > 1 else 1 for r, p in prospects.items()
        }
        rivals = {rival: -least - (most - least) * chance for rival, chance in chief.items()}
        return {NEUTRAL: 0, BRITAIN: 0, self.faction: 1} | rivals

    def _prospects(self, faction: str) -> float:
        """The USA grows by its industry, and the others by conquest in China."""
        ind, pop, _, _ = economy.tracks(self.play, faction)
        industry = max(0, min(pop - ind, INDUSTRY_A_YEAR * self.horizon))
        return self.scores[faction] + industry + self.horizon * (faction != USA)

    @cached_property
    def level_worth(self) -> float:
        """A point of production scores at the end, and is spent every year until then."""
        return 1 + self.weights["production"] * self._scarcity * self.horizon

    def track_worths(self, faction: str) -> tuple[float, float]:
        """What a POP and a RES are worth to a faction: each, by the chance that it is the limit."""
        if faction not in self._track_worths:
            play = self.play
            ind, pop, res, _ = economy.tracks(play, faction)
            war = 1 if play.belligerent(faction) else self.weights["war_chance"]
            reach = ind + INDUSTRY_A_YEAR * (self.horizon + 0.5)
            short = war * _likelihood(min(pop + 1, reach) - res)
            worth = self.level_worth * max(0.25, _likelihood(reach - pop)) * (1 - 0.75 * short)
            self._track_worths[faction] = worth, self.level_worth * short * RES_SHARE
        return self._track_worths[faction]

    def _yield(self, power: str, zone: str) -> float:
        """What an area scores for a power that has only influence there."""
        play = self.play
        if power == NATIONALISTS:
            return bool(play.atlas.pop[zone]) + FOOTHOLD
        if play.is_proxy(power):
            return play.atlas.muster[zone] * (1 + self.level_worth) / 2
        if play.sides[power] not in play.state.factions:
            return 0
        pop, res = self.track_worths(play.sides[power])
        return pop * play.atlas.pop[zone] + res * play.areas[zone].res

    def _for_holding(self, power: str, zone: str) -> float:
        play, area, side = self.play, self.play.areas[zone], self.play.sides[power]
        points = FOOTHOLD
        if area.great_capital and play.sides[area.nation] in play.rivals(side):
            others = set(economy.captured_capitals(play, side)) - {zone}
            points += play.values.numbers.capital_points + LAST_CAPITAL * bool(others)
        if power == JAPAN and area.china and not area.manchuria:
            points += bool(play.atlas.pop[zone])
        if power == JAPAN != area.nation and (area.islet or area.base):
            held = play.holds(JAPAN, zone)
            points += (self.islands_wanted >= 0) if held else self._next_island
        return points

    @cached_property
    def _next_island(self) -> float:
        """Islands score and yield nothing, so they wait while the score would only bring a war."""
        wanted, goal = self.islands_wanted, self.play.values.numbers.economic_victory
        begun = self.faction == JAPAN and economy.captured_islands(self.play)
        early = self.horizon > 1 and self.scores[self.faction] + wanted + FINAL_SPURT < goal
        return (wanted > 0) * (DEFERRED if begun and early and not self.at_war else 1)

    def land(self, power: str, zone: str) -> float:
        """What it is worth to this faction that a power holds an area."""
        stake = self.stakes[self.play.sides[power]]
        return stake and stake * (self._yield(power, zone) + self._for_holding(power, zone))

    def _swayed(self, zone: str, patron: str, level: int) -> float:
        """What it is worth to this faction that a patron has influence over a neutral area."""
        play, nation = self.play, self.play.areas[zone].nation
        if nation == BRITAIN and patron != USA:
            return -OBSTRUCTION * level * self._swayed(zone, USA, SATELLITE)
        power = economy.client(play, patron, nation)
        shares = PROXY_SHARE_BY_INFLUENCE if play.is_proxy(power) else SHARE_BY_INFLUENCE
        holding = 0 if nation == BRITAIN else self._for_holding(power, zone)
        garrison = self.cv_price * play.atlas.muster[zone] * (level == SATELLITE)
        points = shares[level] * self._yield(power, zone) + garrison * (nation != BRITAIN)
        return self.stakes[patron] * (points + HOLDING_SHARE_BY_INFLUENCE[level] * holding)

    def influence(self, nation: str, patron: str, level: int) -> float:
        zones = self.play.atlas.territory[nation] if level else ()
        return sum(self._swayed(zone, patron, level) for zone in zones)

    def _as_it_is(self, zone: str) -> float:
        play, holder = self.play, self.play.state.holder[zone]
        if play.sides[holder] in play.state.factions:
            return self.land(holder, zone)
        patron, level = play.state.influence.get(play.areas[zone].nation, ("", 0))
        return self._swayed(zone, patron, level) if level else 0

    def capture(self, power: str, zone: str) -> float:
        """What it would gain by taking an area. A minor's capital brings the rest of it."""
        play, nation = self.play, self.play.areas[zone].nation
        zones = [zone]
        if play.state.holder[zone] == NEUTRAL and play.values.minors[nation].capital == zone:
            zones = [z for z in play.atlas.territory[nation] if play.state.holder[z] == NEUTRAL]
        heir = nation if play.sides.get(nation) == self.faction else power
        return sum(self.land(heir, each) - self._as_it_is(each) for each in zones)

    def offence(self, power: str, zone: str) -> float:
        """What entering an area costs in cards for rivals, new enemies and lost dividends."""
        play, nation = self.play, self.play.areas[zone].nation
        guardian = economy.beneficiary(play, zone, PROTECTORATE)
        guardian = play.state.holder[zone] if guardian == NEUTRAL else guardian
        cost = OFFENCE * (guardian not in play.foes(power) and play.sides[guardian] != self.faction)
        if play.is_proxy(power):
            return cost
        if play.state.holder[zone] in (NEUTRAL, BRITAIN) and diplomacy.is_open(play, nation):
            cost += self.weights["card"] * self.weights["chief_rival"]
            patron, level = play.state.influence.get(nation, ("", 0))
            if patron == self.faction and not play.areas[zone].china:
                cost += self.influence(nation, patron, level) / 2
        return cost + ADVENTURE * (self.faction != JAPAN and not self.at_war)

    @cached_property
    def recruit(self) -> float:
        """What one die of recruiting is worth, and so a command that is left unused."""
        if self.faction != SOVIETS:
            return 0
        return self.weights["partisan"] * (1 + ("propaganda" in self.record.technologies)) / SIDES

    def unrest(self, zone: str) -> float:
        """The worth of a province's being restive: a die every season, until it is suppressed."""
        play = self.play
        others = len(play.state.partisans.keys() - {zone})
        safe = play.holds(SOVIETS, zone) or not play.here(zone)
        seasons = len(SEASON_COLOURS) * (self.horizon + 0.5) if safe else SEASONS_UNDER_GUARD
        glut = 0.5 ** max(0, others - SPARE_COMMANDS)
        return self.weights["unrest"] * self.recruit * seasons * glut

    @cached_property
    def useful_industry(self) -> float:
        """The IND that could be at work by the end of this year."""
        _, pop, res, _ = self.tracks
        growth = POP_A_YEAR_OF_WAR if self.at_war else POP_A_YEAR[self.faction]
        if self.faction == USA and diplomacy.is_open(self.play, BRITAIN):
            has_britain = self.play.state.influence.get(BRITAIN, ("", 0))[0] == USA
            growth += 0 if has_britain else 4
        return (min(pop, res) if self.at_war else pop) + growth
