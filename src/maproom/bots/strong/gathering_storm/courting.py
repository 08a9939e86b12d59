"""Diplomacy: which counters go where, and the spies that help them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from maproom.bots.strong.gathering_storm.flags import Country
from maproom.bots.strong.gathering_storm.outlook import Outlook
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.decisions import Pick
from maproom.games.gathering_storm import placement_limits as limits
from maproom.games.gathering_storm.aggressions import open_targets
from maproom.games.gathering_storm.placing import PlaceCounters
from maproom.games.gathering_storm.subversion import expelling_counter
from maproom.games.gathering_storm.support import support

MILITARY, ANTI_COMINTERN = "military", "anti-comintern"
LEAST_GAIN = 0.02
WORTH_A_COVERT_OPERATION = 0.7


class Bid(NamedTuple):
    """All that a power puts into one country."""

    gain: float
    country: str
    value: int
    """Of its diplomatic counter, or 0 for none."""
    others: tuple[str, ...]
    strength: int
    tiles: int


class Embassy:
    """A power's counters and money, as they are given out to the best bids in turn."""

    def __init__(self, outlook: Outlook, countries: Iterable[str], tiles: int) -> None:
        europe, power, names = outlook.europe, outlook.power, list(countries)
        step = outlook.state.steps[-1]
        placing = step.round if isinstance(step, PlaceCounters) else ""
        others = [] if placing == "last" else names
        self.outlook, self.tiles = outlook, tiles
        self.countries = {name: Country(outlook, name) for name in names}
        self.ready = list(outlook.nation.ready)
        self.allowance = limits.allowance(europe, power, placing == "first")
        self.reach = limits.diplomatic_targets(europe, power, names, placing == "first")
        self.reaches = {
            MILITARY: limits.military_targets(europe, power, others),
            ANTI_COMINTERN: limits.anti_comintern_targets(europe, power, others),
        }
        military = min(outlook.values.powers[power].military_counters, support(europe, power))
        placed = len(limits.placed(europe, MILITARY, power))
        self.left = {MILITARY: max(1, military - placed), ANTI_COMINTERN: 1}
        aims = outlook.values.aggressions
        self._demanded = {
            aims[target].country for axis in europe.members("axis")
            for target in open_targets(europe, axis)
        }  # fmt: skip

    def bids(self) -> Iterator[Bid]:
        """The best bid, then the best of what is left, and so on."""
        names = list(self.countries)
        while bid := max((bid for name in names for bid in self.bids_for(name)), default=None):
            if bid.gain < LEAST_GAIN:
                return
            yield bid
            names.remove(bid.country)
            self.tiles -= bid.tiles
            if bid.value:
                self.ready.remove(bid.value)
                self.allowance -= not self._is_extra(bid.country)
            for kind in bid.others:
                self.left[kind] -= 1

    def _is_extra(self, name: str) -> bool:
        return limits.is_extra(self.outlook.europe, self.outlook.power, name)

    def bids_for(self, name: str) -> Iterator[Bid]:
        outlook, country = self.outlook, self.countries[name]
        table = outlook.values.diplomacy
        may_place = name in self.reach and (self.allowance > 0 or self._is_extra(name))
        military, anti_comintern = (
            (0, 1) if self.left[kind] and name in self.reaches[kind] else (0,)
            for kind in (MILITARY, ANTI_COMINTERN)
        )
        values = {0, *self.ready} if may_place else {0}
        for value, armed, anti in product(values, military, anti_comintern):
            tiles = value + armed * table.military_cost
            strength = value + armed * table.military_strength
            strength += anti * table.anti_comintern_strength
            if strength and tiles <= self.tiles:
                gain = country.gain(strength) - tiles * outlook.tile_price
                gain -= (strength + (value > 0)) * outlook.weights["counter"]
                if armed and name in self._demanded:
                    gain += country.readiness_point * (1 if outlook.side == "axis" else -1)
                others = (MILITARY,) * armed + (ANTI_COMINTERN,) * anti
                yield Bid(gain, name, value, others, strength, tiles)

    def reason(self, bid: Bid) -> str:
        aim = self.countries[bid.country].aim(bid.strength)
        return f"Bid a total of {bid.strength} in {self.outlook.europe.name(bid.country)}: {aim}"


def coming_bids(outlook: Outlook, tiles: int) -> list[Bid]:
    """The bids that it expects to make this turn, if it pays any fee that a purge asks."""
    countries = [name for name in outlook.values.minors if name not in outlook.state.closed]
    return list(Embassy(outlook.supposing(purge_fee_paid=True), countries, tiles).bids())


def _spare_tiles(outlook: Outlook) -> int:
    conquest = outlook.state.conquest if outlook.power == "italy" else None
    fighting = conquest and not outlook.values.aggressions[conquest.aggression].turns
    return max(0, outlook.nation.tiles - outlook.values.crises.conquest_cost * bool(fighting))


def choose_country(outlook: Outlook) -> Reasoned:
    power = outlook.power
    embassy = Embassy(outlook, (c for c in outlook.options if c != power), _spare_tiles(outlook))
    bid = next(embassy.bids(), None)
    if power in outlook.options:
        income = outlook.turns_left - expelling_counter(outlook.europe, power)
        if income * outlook.weights["tile"] > (bid.gain if bid else 0):
            return Reasoned(
                Pick(power), "A foreign flag at home costs support and income each turn"
            )
    if bid:
        return Reasoned(Pick(bid.country), embassy.reason(bid))
    return Reasoned(Pick("done"), "No other bid is worth its tile points")


def choose_counter(outlook: Outlook) -> Reasoned:
    name, offered = outlook.decision.zone, outlook.options
    embassy = Embassy(outlook, [name], _spare_tiles(outlook))
    for bid in sorted(embassy.bids_for(name), reverse=True):
        first = str(bid.value) if bid.value else bid.others[0]
        if bid.gain >= LEAST_GAIN and first in offered:
            return Reasoned(Pick(first), embassy.reason(bid))
    # It never goes back, which could go on for ever.
    return Reasoned(outlook.prefer("done", "0", *offered), "A win here is not worth a counter")


def choose_purge_fee(outlook: Outlook) -> Reasoned:
    fee = outlook.values.purges[outlook.state.purge].fee
    bids = coming_bids(outlook, outlook.nation.tiles - fee)
    if sum(bid.gain for bid in bids if bid.value) > fee * outlook.tile_price:
        return Reasoned(outlook.prefer("pay", "skip"), "This turn's bids are worth the fee")
    return Reasoned(Pick("skip"), "This turn's bids would not repay the fee")


def choose_covert_target(outlook: Outlook) -> Reasoned:
    placements = outlook.state.placements

    def worth(at: str) -> float:
        counter = placements[int(at)]
        cancelled = tuple(each for each in placements if each is not counter)
        after = Country(outlook.supposing(placements=cancelled), counter.target)
        return after.prospect() - Country(outlook, counter.target).prospect()

    pick = outlook.best(worth, WORTH_A_COVERT_OPERATION * min(1, outlook.turns_left / 4))
    if pick.option not in outlook.options:
        return Reasoned(pick, "No counter here would change enough")
    place = outlook.europe.name(placements[int(pick.option)].target)
    return Reasoned(pick, f"Cancelling this counter changes the outcome in {place}")


ANSWERS: dict[str, Callable[[Outlook], Reasoned]] = {
    "court": choose_country,
    "counter": choose_counter,
    "party-purge": choose_purge_fee,
    "covert": choose_covert_target,
}
