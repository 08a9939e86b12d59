"""What follows from the map alone: the areas in play, and the ways between them."""

from collections.abc import Callable

from maproom.games.conquest.values import Values

OCEAN_COST = 2

Links = dict[str, tuple[tuple[str, int], ...]]
"""The areas one step from each area, with what it costs to enter them."""


def _terrain(values: Values, one: str, other: str) -> str:
    first, second = values.areas[one], values.areas[other]
    if first.sea or second.sea:
        return "" if first.sea and second.sea else "coast"
    return first.terrain.get(other) or second.terrain[one]


class Atlas:
    def __init__(self, values: Values) -> None:
        gone = {name for name, power in values.powers.items() if power.faction in values.absent}
        self.areas = {zone: area for zone, area in values.areas.items() if area.nation not in gone}
        self.land = [zone for zone, area in self.areas.items() if not area.sea]
        self.provinces = [zone for zone in self.land if self.areas[zone].china]
        self.capitals = [zone for zone in self.land if self.areas[zone].great_capital]
        sites = {zone: values.sites.get(area.site) for zone, area in self.areas.items()}
        self.pop = {zone: site.pop if site else 0 for zone, site in sites.items()}
        self.muster = {zone: site.muster if site else 0 for zone, site in sites.items()}
        self.sources = [zone for zone in self.land if self.pop[zone] or self.areas[zone].res]
        self.territory: dict[str, list[str]] = {}
        for zone in self.land:
            self.territory.setdefault(self.areas[zone].nation, []).append(zone)

        self.borders = {
            zone: {other: _terrain(values, zone, other) for other in values.borders[zone]}
            for zone in values.areas
        }
        """The terrain of each border; between two seas it is empty. Absent areas are here too."""
        self.shores = {
            zone: {other for other in self.borders[zone] if values.areas[other].sea}
            for zone in self.areas
        }
        self._limits = values.border_limits

        self.by_air = self._links(lambda a, b: True)
        self.by_sea = self._links(lambda a, b: self.areas[a].sea or self.areas[b].sea)
        self.by_land = self._links(self._marchable)
        self.by_coast = self._links(
            lambda a, b: self._marchable(a, b) and bool(self.shores[a] & self.shores[b])
        )

    def wealth(self, nation: str) -> tuple[int, int]:
        """The POP and RES of its territory."""
        zones = self.territory[nation]
        return sum(self.pop[zone] for zone in zones), sum(self.areas[zone].res for zone in zones)

    def limit(self, start: str, end: str) -> int:
        """How many ground blocks may cross a border into or out of a battle."""
        return self._limits[self.borders[start][end]]

    def _marchable(self, start: str, end: str) -> bool:
        return not (self.areas[start].sea or self.areas[end].sea) and self.limit(start, end) > 0

    def _links(self, joined: Callable[[str, str], bool]) -> Links:
        return {
            zone: tuple(
                (other, OCEAN_COST if self.areas[other].ocean else 1)
                for other in self.borders[zone]
                if other in self.areas and joined(zone, other)
            )
            for zone in self.areas
        }
