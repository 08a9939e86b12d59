"""Axis & Allies, as the atomic rules see it."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property

import msgspec
from msgspec.structs import replace

from maproom.engine.game import Tables
from maproom.engine.state import Record
from maproom.games.axis_allies.combat.bombing import damage
from maproom.games.axis_allies.combat.stating import defenders_in
from maproom.games.axis_allies.tables import Kind, Map
from maproom.games.axis_allies.war import War
from maproom.systems.going_nuclear.theatre import (
    Likeness,
    Site,
    Structure,
    Theatre,
    contiguous_home,
    theatre_of,
)
from maproom.systems.going_nuclear.values import BOMB, MINE, NAMES, PLANT, REACTOR, RESEARCH, Values
from maproom.systems.zone_war.units import Unit, WarState

B29 = "b-29"
ICONS = {RESEARCH: "research", MINE: "uranium", PLANT: "heavy-water", REACTOR: "reactor"}
COUNTRIES = {
    "germans": "Germany",
    "russians": "Russia",
    "japanese": "Japan",
    "americans": "America",
    "british": "Britain",
    "italians": "Italy",
    "french": "France",
}
"""The atomic rules speak of a nation in the singular."""


class Works(Record, tag="aa.gn.works"):
    paid: dict[str, int] = {}
    """The turns of work done on each unfinished plant or reactor, by `kind:zone`."""


def works_under_way(state: WarState) -> Iterator[tuple[str, str, int]]:
    """The kind, the zone and the turns of work done."""
    for key, paid in list(state.read(Works).paid.items()):
        kind, zone = key.split(":")
        yield kind, zone, paid


def with_pieces(game: Map, tables: Tables) -> Map:
    """The B-29 is a strategic bomber with its own figures, which no technology raises."""
    pieces, kinds = msgspec.convert(tables["going_nuclear"], Values).pieces, dict(game.kinds)
    for id, icon in ICONS.items():
        most = pieces[id].damage if id in pieces else 0
        kinds[id] = Kind(
            NAMES[id],
            icon=icon,
            captured=True,
            site=id,
            damageable=most > 0,
            most_damage=most,
            aa_raid=most > 0,
        )
    size = min((kind.size for kind in game.kinds.values() if kind.size), default=0)
    kinds[BOMB] = Kind("atomic bomb", icon=BOMB, size=size, captured=True, noncombat_only=True)
    model = next((id for id, kind in game.kinds.items() if is_strategic(kind)), "")
    if not model:
        return replace(game, kinds=kinds)
    plane = pieces[B29]
    kinds[B29] = replace(
        kinds[model],
        name="B-29",
        icon=B29,
        attack=plane.attack,
        defence=plane.defence,
        move=plane.move,
    )
    for id, kind in game.kinds.items():
        if model in kind.boosts:
            kinds[id] = replace(kind, boosts=kind.boosts | {B29: kind.boosts[model]})
    return replace(game, kinds=kinds)


def is_strategic(kind: Kind) -> bool:
    return kind.bomber and not kind.bomb_targets


class AxisTheatre(Theatre):
    def __init__(self, war: War) -> None:
        super().__init__(war)
        self.war = war

    @cached_property
    def values(self) -> Values:
        return msgspec.convert(self.war.game.tables["going_nuclear"], Values)

    def majors(self) -> list[str]:
        seats = dict.fromkeys(self.war.atlas.seats.values())
        return [seat for seat in seats if not self.war.map.nations[seat].places_anywhere]

    def name(self, nation: str) -> str:
        return COUNTRIES.get(nation) or self.war.name(nation)

    def seat(self, nation: str) -> str:
        return self.war.seat(nation)

    def side(self, nation: str) -> str:
        return self.war.side(nation)

    def at_war(self, nation: str, other: str) -> bool:
        return other in self.war.enemies(nation)

    def home(self, nation: str) -> Collection[str]:
        atlas, zones = self.war.atlas, self.war.map.zones

        def own(zone: str) -> bool:
            return zones[zone].owner == zones[zone].homeland == nation

        return [
            z
            for capital in atlas.capitals[nation]
            for z in contiguous_home(capital, atlas.lands, own)
        ]

    def place(self, zone: str) -> str:
        return self.war.place(zone)

    def holder(self, zone: str) -> str:
        return self.war.leader(self.war.owner(zone))

    def sites(self) -> list[Site]:
        everywhere = self.state.units.items()
        sites = [
            Site(u.kind, zone, u.damage)
            for zone, units in everywhere
            for u in units
            if u.kind in ICONS
        ]
        for kind, zone, paid in works_under_way(self.state):
            sites.append(Site(kind, zone, 0, max(1, len(self.values.pieces[kind].cost) - paid)))
        return sites

    def bombs(self, nation: str) -> Counter[str]:
        units = self.state.units_of(*self.war.purses(nation))
        return Counter(zone for zone, unit in units if unit.kind == BOMB and not unit.aboard)

    def exposed(self, zone: str, attacker: str) -> list[Unit]:
        return defenders_in(self.war, zone, attacker)

    def likeness(self, unit: Unit) -> Likeness:
        war = self.war
        price = war.atlas.prices.get(unit.kind, self.values.pieces[B29].cost[0])
        return Likeness(war.label(unit.kind), war.game.icons[unit.kind], price)

    def destroy(self, zone: str, units: list[Unit], rule: str) -> None:
        self.war.destroy(zone, units, rule, "to the bombing")

    def structures(self, zone: str) -> list[Structure]:
        war = self.war
        return [
            Structure(
                str(unit.id),
                war.label(unit.kind),
                war.game.icons[unit.kind],
                war.kind(unit).factory,
            )
            for unit in self.state.at(zone)
            if war.kind(unit).site and unit.kind not in (MINE, RESEARCH)
        ]

    def _unit(self, zone: str, structure: Structure) -> Unit:
        return next(unit for unit in self.state.at(zone) if str(unit.id) == structure.id)

    def damage(self, zone: str, factory: Structure, points: int, rule: str) -> None:
        damage(self.war, zone, self._unit(zone, factory), points, rule)

    def raze(self, zone: str, facility: Structure) -> None:
        self.state.remove(zone, [self._unit(zone, facility)])


theatre_of.register(War, AxisTheatre)
