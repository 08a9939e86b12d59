"""One nation's reading of the board: what it wants, and what it fears."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from maproom.bots.zone_war.chart import FAR, Chart, radiate
from maproom.bots.zone_war.threats import Threats
from maproom.games.global_war.calendar import july
from maproom.games.global_war.politics.declarations import declaration_bar
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.bots.quick.global_war.mind import Mind
    from maproom.games.global_war.war import War

ROUNDS_TO_PREPARE = 2
ANY_ZONE, PER_INCOME, VICTORY_CITY, CAPITAL, FACTORY = 2.0, 3.0, 15.0, 20.0, 4.0
FADING = 0.7
RAID = 12.0
ENDGAME = july(1943)
MARCH_TO_THE_FRONT = 5
LANDING_STRENGTH = 2.6
"""Of a transport's load, allowing for its losses on the beach."""


class Outlook:
    """Worth is in IPP. Strength is as in zone_war/threats.py: a defending infantry has 2."""

    def __init__(self, mind: Mind, nation: str) -> None:
        self._mind, self.nation = mind, nation
        relations = mind.war.relations
        self.force = relations.force(nation)
        self.friends = relations.friends(nation)
        self.enemies = relations.enemies(nation)
        self.doctrine = mind.doctrine(nation)
        self.kinds = mind.atlas.kinds
        self._worths: dict[str, float] = {}
        self._threats_at: dict[str, float] = {}

    @property
    def war(self) -> War:
        return self._mind.war

    # What it wants

    def worth(self, zone: str) -> float:
        if zone not in self._worths:
            war, printed = self.war, self.war.data.zones[zone]
            types = war.data.facilities
            self._worths[zone] = (
                ANY_ZONE
                + PER_INCOME * printed.value
                + VICTORY_CITY * printed.victory * (2 if war.state.date >= ENDGAME else 1)
                + CAPITAL * (zone in self._capitals)
                + FACTORY * any(types[f.kind].group == "factory" for f in war.facilities(zone))
                + self._aims.get(zone, 0)
            )
        return self._worths[zone]

    @cached_property
    def _capitals(self) -> set[str]:
        return {self.war.state.capitals.get(nation, "") for nation in self.war.powers}

    @cached_property
    def _aims(self) -> dict[str, float]:
        aims = defaultdict(float, self.doctrine.aims)
        for rule in self._mind.habits.zone_worth:
            for zone, worth in rule(self._mind, self.nation):
                aims[zone] += worth
        return aims

    @cached_property
    def targets(self) -> dict[str, None]:
        """The land that it would attack now."""
        spared = {z for rule in self._mind.habits.spared for z in rule(self._mind, self.nation)}
        return {zone: None for zone in self._coveted(0) if zone not in spared}

    @cached_property
    def pull(self) -> dict[str, float]:
        """The land that it means to take, now or soon, with the worth of what each leads to."""
        coveted = self._coveted(ROUNDS_TO_PREPARE)
        return radiate({zone: self.worth(zone) for zone in coveted}, self.war.map.by_land, FADING)

    def _coveted(self, ahead: int) -> list[str]:
        war, foes, zones = self.war, set(self.enemies), set[str]()
        if self.nation in war.relations.majors:
            foes |= war.relations.gone
        for campaign in self._mind.campaigns(self.nation, ahead):
            if campaign.zones:
                zones.update(z for z in campaign.zones if war.owner(z) in campaign.against)
            else:
                foes.update(
                    member
                    for nation in campaign.against
                    if nation not in self.friends
                    if ahead or not declaration_bar(war, self.nation, nation)
                    for member in war.relations.force(nation)
                )
        return [
            zone
            for zone, owner in war.state.owners.items()
            if (owner in foes or zone in zones) and self.concerns(zone)
        ]

    def concerns(self, zone: str) -> bool:
        if not self.doctrine.sphere:
            return zone in self.war.map.in_play
        away = self._mind.atlas.air.around(self.war.data.nations[self.nation].capital)
        return away.get(zone, FAR) + 2 * (zone in self.war.map.seas) <= self.doctrine.sphere

    # Where it can go

    @cached_property
    def land(self) -> dict[str, None]:
        """The zones in which its troops may stand."""
        state, in_play = self.war.state, self.war.map.in_play
        own = (z for z, owner in state.owners.items() if owner in self.friends and z in in_play)
        shared = (z for z, others in state.coholders.items() if self.nation in others)
        return dict.fromkeys([*own, *shared])

    @cached_property
    def roads(self) -> Chart:
        board, land = self.war.map, self.land
        return Chart(
            {z: [n for n in (*board.by_land[z], *board.crossings[z]) if n in land] for z in land}
        )

    @cached_property
    def seas(self) -> Chart:
        return self._mind.atlas.seas(self.war, self.nation)

    @cached_property
    def idle_troops(self) -> int:
        """Those at sea, or with no enemy within a few marches."""
        links = self.war.map.by_land
        front = [near for zone in self.pull for near in links[zone] if near in self.land]
        busy = distances(front, self.roads.links, most=MARCH_TO_THE_FRONT)
        troops = self.war.state.units_of(*self.force)
        return sum(self.kinds[unit.kind].marches and zone not in busy for zone, unit in troops)

    # Strength

    def defence(self, zone: str) -> float:
        """Of its own and its friends' units in a zone."""
        return self._defence([u for u in self.war.state.at(zone) if u.nation in self.friends])

    def opposition(self, zone: str) -> float:
        """Of what an attack on a zone would meet."""
        war, owner = self.war, self.war.owner(zone)
        units = [u for u in war.state.at(zone) if u.nation in self.enemies or u.nation == owner]
        units = [u for u in units if u.nation not in self.friends and not war.is_absent(u)]
        return self._defence(units) * (1.15 if war.data.zones[zone].city else 1)

    def _defence(self, units: list[Unit]) -> float:
        return sum(self.kinds[unit.kind].defence for unit in units if not unit.aboard)

    def is_safe(self, zone: str) -> bool:
        """Whether it is friendly land that would cost an enemy dear."""
        return zone in self.land and self.threat(zone) <= 1.3 * self.defence(zone)

    def wants_a_picket(self, zone: str) -> bool:
        """Whether a zone worth having lies open to a small force."""
        if self.worth(zone) <= ANY_ZONE or self.defence(zone) >= 2:
            return False
        return 0 < self.threat(zone) < RAID or (
            zone in self.doctrine.garrisons and not self.defence(zone)
        )

    def threat(self, zone: str) -> float:
        """What could attack a land or sea zone before its next turn."""
        if zone not in self._threats_at:
            at_sea = zone in self.war.map.seas
            self._threats_at[zone] = (self._threats.at_sea if at_sea else self._threats.on_land)(
                zone
            )
        return self._threats_at[zone]

    @cached_property
    def _threats(self) -> Threats:
        war, threats = self.war, Threats()
        plotted = (n for each in self._mind.campaigns(self.nation, 1) for n in each.against)
        fears = dict.fromkeys(plotted, 0.7) | self.doctrine.fears | dict.fromkeys(self.enemies, 1.0)
        fear = {
            member: share
            for nation, share in fears.items()
            if nation not in self.friends
            for member in war.relations.force(nation)
        }
        for zone, units in war.state.units.items():
            present = [(u.nation, u.kind) for u in units if u.nation in fear and not u.aboard]
            for (nation, kind), count in Counter(present).items() if present else ():
                self._menace(threats, zone, nation, kind, count * fear[nation])
        return threats

    def _menace(self, threats: Threats, zone: str, nation: str, name: str, count: float) -> None:
        war, kind = self.war, self.kinds[name]
        enemy, amount = war.relations.force(nation)[0], kind.attack * count
        if kind.group == "transport":
            seas = self._seas_of(enemy).within(zone, kind.move + 1)
            shores = dict.fromkeys(shore for sea in seas for shore in war.map.coast[sea])
            threats.add(enemy, shores, LANDING_STRENGTH * count)
        elif not amount:
            return
        elif kind.realm == "air":
            threats.add_air(enemy, self._mind.atlas.air.around(zone), kind.move // 2 + 1, amount)
        elif kind.realm == "sea":
            threats.add(enemy, self._seas_of(enemy).within(zone, kind.move), amount)
        else:
            near = dict.fromkeys(war.map.by_land[zone])
            for passed in list(near) if kind.move > 1 else ():
                if war.owner(passed) in war.relations.friends(nation):
                    near.update(dict.fromkeys(war.map.by_land[passed]))
            near.pop(zone, None)
            threats.add(enemy, near, amount)

    def _seas_of(self, nation: str) -> Chart:
        if nation not in self._charts:
            self._charts[nation] = self._mind.atlas.seas(self.war, nation)
        return self._charts[nation]

    @cached_property
    def _charts(self) -> dict[str, Chart]:
        return {}
