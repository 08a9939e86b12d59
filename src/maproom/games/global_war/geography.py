"""The board, indexed for the questions that rules ask of it."""

from functools import lru_cache

from maproom.games.global_war.tables import Data, Links, Passage
from maproom.systems.zone_war.routes import distances


class Geography:
    """Every table has an entry for every zone. Zones out of play have no links."""

    def __init__(self, data: Data) -> None:
        self._zones = zones = data.zones
        self.in_play = dict.fromkeys(data.setup.zones or zones)
        self.seas = frozenset(zone for zone in zones if zones[zone].sea)
        touching = self._links(data.borders)
        self.impassable = self._links(data.impassable)
        self.rivers = self._links(data.rivers)
        self.railways = self._links(data.railways)
        self.waterways = self._links(data.waterways)
        self.by_air = touching
        self.coast = {
            zone: tuple(n for n in near if (n in self.seas) != (zone in self.seas))
            for zone, near in touching.items()
        }
        """A land zone's seas, and a sea's shores."""
        alike = {
            zone: tuple(
                n for n in near if n not in self.coast[zone] and n not in self.impassable[zone]
            )
            for zone, near in touching.items()
        }
        self.by_land = {zone: () if zone in self.seas else near for zone, near in alike.items()}
        self.by_sea = {zone: near if zone in self.seas else () for zone, near in alike.items()}
        self.passages: dict[tuple[str, str], tuple[str, Passage]] = {}
        for name, passage in data.passages.items():
            self.passages[passage.seas] = self.passages[passage.seas[::-1]] = name, passage
        self.crossings: dict[str, dict[str, str]] = {zone: {} for zone in zones}
        """The id of the narrow crossing from one zone to another."""
        for name, crossing in data.crossings.items():
            near, far = crossing.zones
            if near in self.in_play and far in self.in_play:
                self.crossings[near][far] = self.crossings[far][near] = name
        self._groups: dict[str, dict[str, None]] = {}
        self._homes: dict[str, dict[str, None]] = {}
        for zone_id, zone in zones.items():
            for group in zone.groups:
                self._groups.setdefault(group, {})[zone_id] = None
            if zone.home:
                self._homes.setdefault(zone.owner, {})[zone_id] = None

    def group(self, name: str) -> dict[str, None]:
        """A named set of zones, in a fixed order."""
        return self._groups.get(name, {})

    def home(self, nation: str) -> dict[str, None]:
        return self._homes.get(nation, {})

    def _links(self, table: Links) -> Links:
        """Both ways round, so that an owner's correction need name a new border only once."""
        links: dict[str, dict[str, None]] = {zone: {} for zone in self._zones}
        for zone, near in table.items():
            for other in near:
                if zone in self.in_play and other in self.in_play:
                    links[zone][other] = links[other][zone] = None
        return {zone: tuple(sorted(near)) for zone, near in links.items()}


@lru_cache(maxsize=8192)
def within(board: Geography, zone: str, reach: int) -> dict[str, int]:
    """The zones this near as the crow flies, nearest first."""
    return distances([zone], board.by_air, most=reach)


@lru_cache(maxsize=64)
def waters_off(board: Geography, shores: tuple[str, ...], reach: int) -> dict[str, int]:
    """The seas this near to any of these land zones. Those on their coasts are 1 away."""
    coasts = (sea for zone in shores for sea in board.coast[zone])
    return distances(coasts, board.by_sea, most=reach - 1)
