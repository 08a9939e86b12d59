"""One nation's reading of an Axis & Allies board. All of it comes from the map's own tables."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from maproom.bots.quick.axis_allies.pilot import AxisAlliesPilot
from maproom.bots.zone_war import outlook
from maproom.bots.zone_war.attacks import Contingent
from maproom.bots.zone_war.chart import Chart
from maproom.games.axis_allies.combat.scrambling import on_alert
from maproom.games.axis_allies.combat.stating import attackers_in, defenders_in
from maproom.games.axis_allies.economy import sites
from maproom.games.axis_allies.forecast import odds_of
from maproom.odds.options import QUICK
from maproom.odds.results import Odds
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.bots.quick.axis_allies.mind import Mind

PER_INCOME, VICTORY_CITY, CAPITAL, FACTORY, PER_OBJECTIVE = 3.0, 10.0, 30.0, 6.0, 1.5
PICKET = 4.0
UNEASY = 0.6
"""How far it guards against a power of the other side with which it is still at peace."""


@dataclass(frozen=True)
class Doctrine:
    garrisons: tuple[str, ...]
    ports: tuple[str, ...]
    stations: tuple[str, ...]
    nerve: float = 0.65


class Outlook(outlook.Outlook):
    def __init__(self, mind: Mind, nation: str) -> None:
        self._mind, self.data = mind, mind.game.map
        self._pilot = AxisAlliesPilot(mind, nation)
        capital = self.capital_of(nation)
        homes = (capital,) if capital and mind.state.owners.get(capital) == nation else ()
        ports = [zone for zone in self._factories(nation) if mind.map.coast[zone]]
        stations = [sea for port in ports for sea in mind.map.coast[port]]
        doctrine = Doctrine(homes, tuple(ports), tuple(stations))
        super().__init__(mind, nation, doctrine, self._pilot)
        self._worths: dict[str, float] = {}

    def capital_of(self, nation: str) -> str:
        """Nothing, if the map has put it where nobody can go."""
        capitals = self._mind.game.atlas.capitals[nation]
        return next((zone for zone in capitals if self._pilot.may_march(zone, zone)), "")

    @property
    def at_war(self) -> bool:
        return not self.enemies.isdisjoint(self._mind.powers)

    @property
    def home(self) -> Iterable[str]:
        return self.doctrine.ports

    @property
    def just_taken(self) -> Container[str]:
        return self._mind.state.taken

    # What it wants

    def worth(self, zone: str) -> float:
        if zone not in self._worths:
            printed, kinds = self.data.zones[zone], self.data.kinds
            self._worths[zone] = (
                outlook.ANY_ZONE
                + PER_INCOME * printed.value
                + VICTORY_CITY * bool(printed.victory)
                + CAPITAL * (printed.capital in self._mind.powers)
                + FACTORY * any(kinds[unit.kind].factory for unit in self.state.at(zone))
                + PER_OBJECTIVE * self.objectives[zone]
            )
        return self._worths[zone]

    @cached_property
    def objectives(self) -> dict[str, float]:
        """Each zone's share of what the nation's objectives pay."""
        shares: dict[str, float] = defaultdict(float)
        for condition in self.data.conditions.values():
            if condition.pays > 0 and condition.nation in self.force:
                for test in condition.zones:
                    for zone in test.zones if test.test == "ownership" else ():
                        shares[zone] += condition.pays / (1 if test.each else len(test.zones))
        return shares

    @cached_property
    def targets(self) -> dict[str, None]:
        return dict.fromkeys(self._coveted(0))

    def _coveted(self, ahead: int) -> list[str]:
        foes = self.enemies | (self.rivals if ahead else frozenset())
        owner = self._mind.war.owner
        return [
            id
            for id, zone in self.data.zones.items()
            if not (zone.sea or zone.impassable) and owner(id) in foes
            if self.concerns(id)
        ]

    @cached_property
    def rivals(self) -> frozenset[str]:
        """The powers of the other side, at war with it or not."""
        return self._mind.rivals_of(self.nation) - self.friends

    @cached_property
    def fears(self) -> dict[str, float]:
        powers = self._mind.powers
        return {n: 1.0 if n in self.enemies else UNEASY for n in powers if n in self.rivals}

    def concerns(self, zone: str) -> bool:
        return self.pilot.may_march(zone, zone)

    # Where it can go

    @cached_property
    def land(self) -> dict[str, None]:
        owners = self.state.owners.items()
        return {z: None for z, owner in owners if owner in self.friends and self.concerns(z)}

    @cached_property
    def roads(self) -> Chart:
        return Chart({z: [n for n in self.map.by_land[z] if n in self.land] for z in self.land})

    def _sea_chart(self, nation: str) -> Chart:
        return self._mind.seas(nation)

    # Strength

    def opposition(self, zone: str) -> float:
        foes = self.enemies if zone in self.map.seas else self.enemies | self.rivals
        return self._defence([unit for unit in self.state.at(zone) if unit.nation in foes])

    def _lets_through(self, zone: str, enemy: str) -> bool:
        """Tanks blitz through empty land, and a picket may be called away."""
        thin = zone in self.land and self.defence(zone) <= PICKET
        return thin or super()._lets_through(zone, enemy)

    def scramblers(self, zone: str) -> list[Unit]:
        war = self._mind.war
        alerts = (on_alert(war, base) for base in self.map.coast[zone] if war.is_sea(zone))
        return [plane for planes, most in alerts for plane in planes[:most]]

    def odds(self, target: str, force: Sequence[Contingent]) -> Odds | None:
        war = self._mind.war
        defenders = defenders_in(war, target, self.nation)
        if not defenders:
            return None
        defenders += self.scramblers(target)
        attackers = [*attackers_in(war, target), *(unit for each in force for unit in each.units)]
        return odds_of(war, target, attackers, defenders, effort=QUICK)

    @property
    def is_outmatched(self) -> bool:
        """Whether its land is under more threat than its army could meet."""
        own = [zone for zone in self.land if self.state.owners[zone] in self.force]
        held = self.roads.around(self.doctrine.garrisons[0]) if self.doctrine.garrisons else own
        army = sum(self.defence(zone) for zone in held if self.state.owners[zone] in self.force)
        return max(map(self.threat, own), default=0) > 0.55 * army

    # Its industry

    def _factories(self, nation: str) -> list[str]:
        state, kinds = self._mind.state, self.data.kinds
        return [
            zone
            for zone in state.zones_of(nation)
            if any(kinds[unit.kind].factory for unit in state.at(zone))
        ]

    def shipyards(self, nation: str) -> list[str]:
        return [sea for zone in self._factories(nation) for sea in self.map.coast[zone]]

    def output(self, nation: str) -> int:
        """A bid needs no factory, nor do some nations."""
        war = self._mind.war
        free = self.data.nations[nation].places_anywhere or war.state.phase.startswith("bid")
        waiting = sum(war.state.trays.get(nation, {}).values())
        return sites.NO_LIMIT if free else sum(sites.factories(war, nation).values()) - waiting

    @cached_property
    def is_islander(self) -> bool:
        """Whether no enemy land can be reached from its capital on foot."""
        home = self.doctrine.garrisons
        joined = self.roads.around(home[0]) if home and home[0] in self.land else self.land
        return not any(near in self.pull for zone in joined for near in self.map.by_land[zone])

    def is_near_the_front(self, zone: str) -> bool:
        near = self.roads.within(zone, 2)
        return any(beyond in self.pull for each in near for beyond in self.map.by_land[each])

    def factory_site(self, nation: str, kind: str, among: Iterable[str] | None = None) -> str:
        """The best safe place for a new factory, or nothing."""
        factory, built, zones = self.data.kinds[kind], self._factories(nation), self.data.zones
        safe = [
            zone
            for zone in (self.state.zones_of(nation) if among is None else among)
            if zone in self.land and zone not in built and zone not in factory.barred
            if zones[zone].value >= max(2, factory.least_value) and self.map.by_land[zone]
            if self.threat(zone) <= 0.7 * self.defence(zone)
        ]
        return max(safe, key=lambda z: (self.is_near_the_front(z), zones[z].value), default="")
