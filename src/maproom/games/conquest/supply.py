"""Supply lines to ground blocks, and trade routes from the sources of POP and RES."""

from collections.abc import Callable, Iterable

from maproom.engine.state import Step
from maproom.games.conquest.atlas import Links
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import JAPAN, NEUTRAL, RUSSIA, SOVIETS


def is_snlf_garrison(play: Theatre, power: str, kind: str, zone: str) -> bool:
    return power == JAPAN and kind == "marines" and play.areas[zone].insular


def needs_supply(play: Theatre, block: Block, zone: str) -> bool:
    area = play.areas[zone]
    if (
        play.values.units[block.kind].supplied
        or area.sea
        or play.is_proxy(block.power)
        or is_snlf_garrison(play, block.power, block.kind, zone)
    ):
        return False
    at_war_in_china = area.china and any(map(play.is_proxy, play.foes(block.power)))
    return play.belligerent(play.sides[block.power]) or at_war_in_china


class Lines:
    """Where one faction's supply and trade can pass."""

    def __init__(self, play: Theatre, faction: str) -> None:
        self.play = play
        self.faction = faction
        self.power = play.flag(faction)
        self.foes = play.foes(self.power)

    def supplied(self) -> set[str]:
        """The areas with a line to a Main or Sub Capital of the faction's own."""
        play = self.play
        capitals = [
            zone
            for zone in play.atlas.capitals
            if play.sides[play.areas[zone].nation] == self.faction
            and play.holds(self.faction, zone)
        ]
        sources = filter(self._carries_supply, capitals)
        links = play.atlas.by_land, play.atlas.by_sea
        return self._and_next(self._spread(sources, links, self._carries_supply), links)

    def trading(self) -> set[str]:
        """The areas with a route to the Main Capital of at most one land leg and one sea leg."""
        play, values = self.play, self.play.values.factions[self.faction]
        ends = [zone for zone in (values.capital, *values.ports) if play.holds(self.faction, zone)]
        return self._sea_leg(self._land_leg(ends)) | self._land_leg(self._sea_leg(ends))

    def _land_leg(self, starts: Iterable[str]) -> set[str]:
        return self._spread(starts, [self.play.atlas.by_land], self._carries_trade)

    def _sea_leg(self, starts: Iterable[str]) -> set[str]:
        areas, links = self.play.areas, [self.play.atlas.by_sea]

        def navigable(zone: str) -> bool:
            return (areas[zone].sea or areas[zone].passage) and self._carries_trade(zone)

        reached = self._and_next(self._spread(starts, links, navigable), links)
        return set(filter(self._carries_trade, reached))

    def _carries_supply(self, zone: str) -> bool:
        play, area = self.play, self.play.areas[zone]
        if area.sea:
            return not any(b.power in self.foes and not b.escaped for b in play.here(zone))
        if not play.holds(self.faction, zone):
            return area.passage and not self._is_enemy_land(zone)
        occupiers = (block.power for block in play.force(self.faction, zone))
        return not area.china or not all(map(play.is_proxy, occupiers))

    def _carries_trade(self, zone: str) -> bool:
        play, area = self.play, self.play.areas[zone]
        if area.sea:
            return not any(block.power in self.foes for block in play.here(zone))
        if self._is_enemy_land(zone):
            return False
        side = play.sides[play.state.holder[zone]]
        return area.passage or side == self.faction or side not in play.state.factions

    def _is_enemy_land(self, zone: str) -> bool:
        state = self.play.state
        if state.holder[zone] == NEUTRAL:
            violator = state.armed.get(self.play.areas[zone].nation, NEUTRAL)
            return self.play.sides[violator] == self.faction
        return state.holder[zone] in self.foes

    @staticmethod
    def _spread(
        starts: Iterable[str], links: Iterable[Links], carries: Callable[[str], bool]
    ) -> set[str]:
        reached = set(starts)
        seen, queue = set(reached), list(reached)
        for zone in queue:
            for table in links:
                for other, _ in table[zone]:
                    if other not in seen:
                        seen.add(other)
                        if carries(other):
                            reached.add(other)
                            queue.append(other)
        return reached

    @staticmethod
    def _and_next(zones: set[str], links: Iterable[Links]) -> set[str]:
        """A line need not pass through the area at which it ends."""
        return zones | {other for table in links for zone in zones for other, _ in table[zone]}


class Supply(Step, tag="cnc.supply"):
    """Each ground block without a line loses 1 CV."""

    russia_only: bool = False

    def run(self, play: Theatre) -> None:
        for faction in play.state.order:
            if not self.russia_only or faction == SOVIETS or play.at_war(faction, SOVIETS):
                self._check(play, faction)

    def _check(self, play: Theatre, faction: str) -> None:
        needy = [
            (zone, block)
            for zone, block in play.army(faction)
            if needs_supply(play, block, zone)
            and (not self.russia_only or play.areas[zone].nation == RUSSIA)
        ]
        supplied = Lines(play, faction).supplied() if needy else set()
        for zone, block in needy:
            if zone not in supplied:
                play.weaken(zone, block)
                where = f"in {play.name(zone)} for lack of supply"
                if block.cv == 1:
                    play.announce(faction, f"loses a block {where}", "CC-supply", "loss", zone)
                else:
                    deed = f"loses 1 CV from {play.label(block)} {where}"
                    play.confide(faction, deed, "CC-supply", "loss", zone)
