"""One nation's reading of the board: what it wants, and what it fears."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from maproom.bots.quick.global_war.doctrine import Doctrine
from maproom.bots.quick.global_war.judging import Foresight
from maproom.bots.quick.global_war.pilot import GlobalWarPilot
from maproom.bots.zone_war import outlook
from maproom.bots.zone_war.attacks import Contingent
from maproom.bots.zone_war.chart import FAR, Chart
from maproom.bots.zone_war.outlook import ANY_ZONE
from maproom.games.global_war.calendar import july
from maproom.games.global_war.politics.declarations import declaration_bar
from maproom.odds.results import Odds

if TYPE_CHECKING:
    from maproom.bots.quick.global_war.mind import Mind
    from maproom.games.global_war.war import War

PER_INCOME, VICTORY_CITY, CAPITAL, FACTORY = 3.0, 15.0, 20.0, 4.0
ENDGAME = july(1943)


class Outlook(outlook.Outlook):
    """Worth is in IPP."""

    doctrine: Doctrine

    def __init__(self, mind: Mind, nation: str) -> None:
        self._mind = mind
        super().__init__(mind, nation, mind.doctrine(nation), GlobalWarPilot(mind, nation))
        self._foresight = Foresight(self)
        self._worths: dict[str, float] = {}

    @property
    def war(self) -> War:
        return self._mind.war

    @property
    def at_war(self) -> bool:
        return self.war.relations.fights_a_major(self.nation)

    @property
    def home(self) -> Iterable[str]:
        return self.war.map.home(self.nation)

    @property
    def just_taken(self) -> Container[str]:
        return self.war.state.taken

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
                + self.aims.get(zone, 0)
            )
        return self._worths[zone]

    @cached_property
    def _capitals(self) -> set[str]:
        return {self.war.state.capitals.get(nation, "") for nation in self.war.powers}

    @cached_property
    def aims(self) -> dict[str, float]:
        """What zones are worth beyond their income, cities and factories."""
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

    def _sea_chart(self, nation: str) -> Chart:
        return self._mind.atlas.seas(self.war, nation)

    # Strength

    def forts(self, target: str, base: str) -> int:
        return sum(fort.facing in ("", base) for fort in self.war.working(target, "fort"))

    def odds(self, target: str, force: Sequence[Contingent]) -> Odds | None:
        return self._foresight.odds(target, force)

    def opposition(self, zone: str) -> float:
        """Of what an attack on a zone would meet."""
        war, owner = self.war, self.war.owner(zone)
        units = [u for u in war.state.at(zone) if u.nation in self.enemies or u.nation == owner]
        units = [u for u in units if u.nation not in self.friends and not war.is_absent(u)]
        return self._defence(units) * (1.15 if war.data.zones[zone].city else 1)

    @cached_property
    def fears(self) -> dict[str, float]:
        war = self.war
        plotted = (n for each in self._mind.campaigns(self.nation, 1) for n in each.against)
        fears = dict.fromkeys(plotted, 0.7) | self.doctrine.fears | dict.fromkeys(self.enemies, 1.0)
        return {
            member: share
            for nation, share in fears.items()
            if nation not in self.friends
            for member in war.relations.force(nation)
        }
