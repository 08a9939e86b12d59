"""What an attack would win, by the exact odds."""

from collections.abc import Callable, Sequence

from maproom.bots.zone_war.attacks import Contingent, Verdict
from maproom.bots.zone_war.outlook import Outlook
from maproom.bots.zone_war.threats import counterblow

SHIP_HIRE = 5.0
"""What a half-empty transport could have done instead, in money."""
SEA_LOSSES = 1.25
"""A battle at sea takes no ground, so it must pay by this much."""
SHIPS = 1.7
"""A ship lost costs this many times its price, for it takes long to replace."""
PRIZE_LOST = 0.45
"""The share of a zone's worth that is gone if it is taken back at once."""


class Umpire:
    """An `attacks.Judge` for one outlook."""

    def __init__(self, outlook: Outlook, is_covered: Callable[[str], bool] = bool) -> None:
        """`is_covered` says whether transports would be safe in a sea."""
        self.outlook, self._is_covered = outlook, is_covered

    def defence(self, target: str) -> float:
        return self.outlook.opposition(target)

    def prize(self, target: str) -> float:
        outlook = self.outlook
        if not self.needs_troops(target):
            return self.defence(target)
        worth = outlook.worth(target)
        return worth + 0.4 * (outlook.pull.get(target, worth) - worth)

    def needs_troops(self, target: str) -> bool:
        return target not in self.outlook.map.seas

    def verdict(self, target: str, force: Sequence[Contingent]) -> Verdict:
        outlook, ashore = self.outlook, self.needs_troops(target)
        chance, trade, lost = 1.0, 0.0, 0.0
        if odds := outlook.odds(target, force):
            chance = odds.captures if ashore else odds.attacker_wins
            lost = odds.attacker.cost
            trade = odds.defender.cost - lost * (1 if ashore else SEA_LOSSES)
        prize = self.prize(target) if ashore else 0.0
        staying = [unit for each in force if each.takes for unit in each.units]
        cost = sum(outlook.kinds[unit.kind].cost for unit in staying)
        left = max(0.0, 1 - lost / cost) if cost else 0.0
        holding = left * sum(outlook.kinds[unit.kind].defence for unit in staying)
        threat = outlook.threat(target) - (not ashore) * self.defence(target)
        if threat > holding:
            risk = min(1.0, 2 * (threat / (holding + 0.1) - 0.95))
            prize *= 1 - PRIZE_LOST * risk
            trade -= (
                chance * risk * counterblow(threat, holding, left * cost * (1 if ashore else SHIPS))
            )
        hire = SHIP_HIRE * sum(each.ship is not None and len(each.units) < 2 for each in force)
        hire += sum(
            outlook.kinds[each.ship.kind].cost
            for each in force
            if each.ship and not self._is_covered(each.ways[target])
        )
        return Verdict(chance, chance * prize + trade - hire, threat > holding)
