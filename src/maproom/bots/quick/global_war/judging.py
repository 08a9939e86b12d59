"""The odds of an attack that has not yet been made."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from maproom.bots.zone_war.attacks import Contingent
from maproom.games.global_war.air_war.scrambling import reserves
from maproom.games.global_war.combat.stating import attackers_in, draw_up
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.war import War
from maproom.odds.global_war.script import odds_of
from maproom.odds.options import QUICK, Tactics
from maproom.odds.results import Odds
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.bots.quick.global_war.outlook import Outlook

KEEP_LAND = Tactics(keep_land=True)


class Foresight:
    def __init__(self, outlook: "Outlook") -> None:
        self.outlook = outlook
        self._supposed: dict[str, tuple[War, War]] = {}
        """For each target: the position that was seen, and the one supposed from it."""

    def odds(self, target: str, force: Sequence[Contingent]) -> Odds | None:
        outlook = self.outlook
        if target not in self._supposed or self._supposed[target][0] is not outlook.war:
            self._supposed[target] = outlook.war, self._as_it_would_stand(target)
        war = self._supposed[target][1]
        if not war.hostile(target, outlook.nation):
            return None
        array = draw_up(war, target, [*attackers_in(war, target), *_as_attackers(target, force)])
        tactics = Tactics() if target in war.map.seas else KEEP_LAND
        return odds_of(array.statement, tactics, QUICK) if array.defenders else None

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
