"""What an attack would win, by the exact odds."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from maproom.bots.quick.global_war.outlook import Outlook
from maproom.bots.zone_war.attacks import Contingent, Verdict
from maproom.bots.zone_war.threats import counterblow
from maproom.games.global_war.air_war.scrambling import reserves
from maproom.games.global_war.combat.stating import attackers_in, draw_up
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.war import War
from maproom.odds.global_war.script import odds_of
from maproom.odds.options import QUICK, Tactics
from maproom.systems.zone_war.units import Unit

KEEP_LAND = Tactics(keep_land=True)
SHIP_HIRE = 5.0
"""What a half-empty transport could have done instead, in IPP."""
SEA_LOSSES = 1.25
"""A battle at sea takes no ground, so it must pay by this much."""
SHIPS = 1.7
"""A ship lost costs this many times its price, for it takes long to replace."""
PRIZE_LOST = 0.45
"""The share of a zone's worth that is gone if it is taken back at once."""


class Umpire:
    """Global War's side of `zone_war.attacks.Judge`."""

    def __init__(self, outlook: Outlook, is_covered: Callable[[str], bool] = bool) -> None:
        """`is_covered` says whether transports would be safe in a sea."""
        self.outlook, self._is_covered = outlook, is_covered
        self._supposed: dict[str, War] = {}

    def defence(self, target: str) -> float:
        return self.outlook.opposition(target)

    def prize(self, target: str) -> float:
        outlook = self.outlook
        if not self.needs_troops(target):
            return self.defence(target)
        worth = outlook.worth(target)
        return worth + 0.4 * (outlook.pull.get(target, worth) - worth)

    def needs_troops(self, target: str) -> bool:
        return target not in self.outlook.war.map.seas

    def verdict(self, target: str, force: Sequence[Contingent]) -> Verdict:
        outlook, ashore = self.outlook, self.needs_troops(target)
        if target not in self._supposed:
            self._supposed[target] = self._as_it_would_stand(target)
        war = self._supposed[target]
        chance, trade, lost = 1.0, 0.0, 0.0
        if war.hostile(target, outlook.nation):
            units = [*attackers_in(war, target), *_as_attackers(target, force)]
            array = draw_up(war, target, units)
            if array.defenders:
                odds = odds_of(array.statement, KEEP_LAND if ashore else Tactics(), QUICK)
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

    def _as_it_would_stand(self, target: str) -> War:
        """The position once the attack has declared war, and the enemy has scrambled."""
        outlook = self.outlook
        state, owner = outlook.war.state, outlook.war.owner(target)
        war = outlook.war.game.survey(replace(state, units=dict(state.units)))
        if owner and owner not in outlook.enemies and owner not in outlook.friends:
            begin_war(war, outlook.nation, owner)
        if war.hostile(target, outlook.nation):
            for reserve in reserves(war, target, outlook.nation, raid=False):
                war.state.put(target, (replace(u, marks=()) for u in reserve.units[: reserve.most]))
        return war


def _as_attackers(target: str, force: Sequence[Contingent]) -> list[Unit]:
    return [
        replace(
            unit,
            came_from=each.ways[target],
            did=("attack", "landing") if each.ship else ("attack",),
            aboard=each.ship.id if each.ship else 0,
        )
        for each in force
        for unit in each.units
    ]
