"""What each strength of bid in a minor country is worth, against all that rivals may bid."""

from collections import defaultdict
from functools import cached_property
from itertools import product

from maproom.bots.strong.gathering_storm.outlook import Outlook
from maproom.games.gathering_storm.placing import PlaceCounters
from maproom.games.gathering_storm.state import Placement

Chances = dict[int, float]
"""The chance of each strength."""

LATER_TO_PLACE = {"axis": ("russia", "allies"), "russia": ("allies", "axis"), "allies": ("axis",)}
CIVIL_WAR_CONTEST = 0.6
DOOMED_PACT = 0.6
"""The share of a pact's worth that is left in a country that the Axis will soon demand."""


class Country:
    def __init__(self, outlook: Outlook, name: str) -> None:
        self.outlook, self.europe, self.state = outlook, outlook.europe, outlook.state
        self.name = name
        flags = self.state.flags[name]
        self.holder, self.flags = self.europe.side[flags[0]] if flags else "", len(flags)
        self._counters = [each for each in self.state.placements if each.target == name]
        self._worths: dict[int, float] = {}
        self._wins: dict[tuple[str, int], float] = {}

    def prospect(self) -> float:
        """What the country is likely to be worth once the counters now there are resolved."""
        return self._worth_of_bid(self._bid)

    def gain(self, strength: int) -> float:
        """What adding this much to its alliance's bid is worth."""
        return self._worth_of_bid(self._bid + strength) - self.prospect()

    def aim(self, strength: int) -> str:
        """What the bid is for, in words."""
        europe, side = self.europe, self.outlook.side
        pact = europe.values.diplomacy.trade_pact_flags
        if self.name in self.state.civil_wars:
            return "war points in its civil war"
        if self.holder == side and self.flags >= pact:
            return "to tighten your hold before a crisis" if self.crisis else "to guard your pact"
        holder, flags = self._after(side, self._shifts(self._bid + strength))
        if holder == side and flags >= pact:
            return "a win can make a trade pact"
        if self.holder in ("", side):
            return "a first flag"
        deed = "break the {} trade pact" if self.flags - pact in (0, 1) else "loosen the {} hold"
        return "to " + deed.format(europe.adjective(self.holder))

    @cached_property
    def crisis(self) -> float:
        """The points that hang on crises here, counting less those that are further off."""
        state = self.state
        return sum(
            aim.points * (1 if self.europe.powers[aim.by].military >= aim.needs - 2 else 0.4)
            for target, aim in self.europe.values.aggressions.items()
            if aim.country == self.name and target not in state.attacked
        )

    @cached_property
    def _bid(self) -> int:
        return self._known_strength(self.outlook.side)

    def _known_strength(self, side: str) -> int:
        europe = self.europe
        events = [event for p in europe.members(side) for event in europe.held(p, "influence")]
        friends = sum(event.target == self.name for event in events)
        placed = sum(each.value for each in self._counters if europe.side[each.power] == side)
        return placed + friends * europe.values.diplomacy.event_strength

    def _hidden_value(self, power: str, chance: float) -> Chances:
        """A power is likelier to use its best counter than any other."""
        counters = self.europe.powers[power].counters
        likely = [*counters[-3:], *counters[-1:]]
        chances: Chances = defaultdict(float, {0: 1 - chance if likely else 1})
        for value in likely:
            chances[value] += chance / len(likely)
        return chances

    def _rival_bids(self, side: str) -> Chances:
        europe, weights = self.europe, self.outlook.weights
        theirs = [each for each in self._counters if europe.side[each.power] == side]
        power, chance = europe.senior(side), self._chance_to_come(side, theirs)
        for hidden in (each for each in theirs if each.face == "down"):
            power, chance = hidden.power, 1 - weights["bluff"]
        known = self._known_strength(side)
        return {known + value: p for value, p in self._hidden_value(power, chance).items() if p}

    def _chance_to_come(self, side: str, placed: list[Placement]) -> float:
        step = self.state.steps[-1]
        if isinstance(step, PlaceCounters):
            if step.round == "last" or side not in LATER_TO_PLACE[self.outlook.side]:
                return 0
        elif self.outlook.decision.id == "covert":
            return 0
        if any(each.kind == "diplomatic" for each in placed):
            return 0
        if self.name in self.state.civil_wars:
            return CIVIL_WAR_CONTEST
        if side == "russia" and self.europe.values.minors[self.name].russia != "always":
            return 0
        return 1 if self.name == self.state.dispute else self.outlook.weights["contest"]

    @cached_property
    def _rivals(self) -> list[tuple[str, int, int, float]]:
        """Each way that rivals may bid: the stronger, its bid, the other's, and the chance."""
        one, other = self.europe.rivals(self.outlook.side)
        return [
            (one, a, b, p * q) if a >= b else (other, b, a, p * q)
            for (a, p), (b, q) in product(
                self._rival_bids(one).items(), self._rival_bids(other).items()
            )
        ]

    def _worth_of_bid(self, bid: int) -> float:
        if bid not in self._worths:
            side = self.outlook.side
            self._worths[bid] = sum(
                chance * self._win(side, bid - best)
                if bid >= best
                else chance * self._win(rival, best - max(bid, second))
                for rival, best, second, chance in self._rivals
            )
        return self._worths[bid]

    def _shifts(self, lead: int) -> int:
        double = lead >= self.europe.values.diplomacy.double_shift_lead
        return 1 + double + (self.name == self.state.dispute) if lead else 0

    def _win(self, side: str, lead: int) -> float:
        key = side, self._shifts(lead)
        if key not in self._wins:
            at_war = self.name in self.state.civil_wars
            self._wins[key] = self._war_points(*key) if at_war else self._worth(*self._after(*key))
        return self._wins[key]

    def _after(self, side: str, shifts: int) -> tuple[str, int]:
        """Who has flags, and how many, once an alliance has won these shifts."""
        ours = (self.flags if self.holder == side else -self.flags) + shifts
        most = self.europe.values.diplomacy.most_flags
        return (side, min(most, ours)) if ours >= 0 else (self.holder, -ours)

    def _war_points(self, side: str, shifts: int) -> float:
        outlook, table = self.outlook, self.europe.values.civil_wars
        share = shifts / table.points[self.name]
        prize = outlook.weights["war_prize"] * outlook.stakes[side] * bool(shifts)
        return share * self._worth(side, table.victor_flags) + prize

    def _worth(self, holder: str, flags: int) -> float:
        """What it is worth to the bot that an alliance has this many flags here."""
        if not flags:
            return 0
        outlook, values = self.outlook, self.europe.values
        weights, stakes = outlook.weights, outlook.stakes
        spare = flags - values.diplomacy.trade_pact_flags
        pact = weights["first_flag"] if spare < 0 else 1
        pact += weights["third_flag"] * (spare > 0) + weights["fourth_flag"] * (spare > 1)
        pact *= 1 + weights["pact_income"] * outlook.turns_left
        worth = stakes[holder] * pact * (DOOMED_PACT if self.crisis >= 1 else 1)
        worth += self.readiness_point * (flags if holder == "axis" else -flags)
        if values.minors[self.name].borders_russia:
            margin = 1 if holder == "russia" else -(flags >= values.garrison.rival_flags)
            worth += stakes["russia"] * outlook.garrison_point * margin
        return worth

    @cached_property
    def readiness_point(self) -> float:
        """What it is worth to the bot that the Allies are a point less ready here."""
        stakes = self.outlook.stakes
        swing = stakes["axis"] - stakes["allies"] / 2
        return self.outlook.weights["readiness"] * min(self.crisis, 2) / 2 * swing
