"""Building, damaging and mending railways."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Marker
from maproom.engine.state import Record, Step
from maproom.games.global_war.economy.product import (
    MOST_BUILT,
    Product,
    cost_of,
    is_on_sale,
    may_construct,
    repair,
)
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.values import values
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.tables import Links
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

RULES = Hooks()

RULE = "GW-railways"
KINDS = {"railway": "railway", "rough-railway": "railway through rough terrain"}
Border = tuple[str, str]


class Railways(Record, tag="gw.railways"):
    built: tuple[Border, ...] = ()
    damage: dict[str, int] = {}
    """By the two zones of a border, in order, with a colon between."""


def _key(one: str, other: str) -> str:
    return ":".join(sorted((one, other)))


def joined(links: Links, borders: Iterable[Border]) -> Links:
    added: Links = {}
    for one, other in borders:
        for here, there in (one, other), (other, one):
            added[here] = (*added.get(here, links[here]), there)
    return links | added if added else links


def laid(war: War) -> Links:
    """Every railway, damaged or not."""
    return joined(war.map.railways, war.state.read(Railways).built)


def damaged(war: War) -> dict[Border, int]:
    ends = ((key.split(":"), n) for key, n in war.state.read(Railways).damage.items())
    return {(one, other): points for (one, other), points in ends}


@RULES.railways
def running(war: War, links: Links) -> Links:
    links = joined(links, war.state.read(Railways).built)
    for one, other in damaged(war):
        links = links | {
            here: tuple(zone for zone in links[here] if zone != there)
            for here, there in ((one, other), (other, one))
        }
    return links


def is_rough(war: War, one: str, other: str) -> bool:
    zones, approaches = war.data.zones, war.data.approaches
    on_the_border = other in approaches.get(one, ()) or one in approaches.get(other, ())
    return bool(zones[one].terrain or zones[other].terrain or on_the_border)


def damage_room(war: War, one: str, other: str) -> int:
    """How much more damage the railway over a border can take: 0 if there is none."""
    most = values(war).railway_damage[is_rough(war, one, other)] * (other in laid(war)[one])
    return most - war.state.read(Railways).damage.get(_key(one, other), 0)


def damage_railway(war: War, one: str, other: str, points: int, rule: str = RULE) -> None:
    if (points := min(points, damage_room(war, one, other))) > 0:
        damage, key = war.state.edit(Railways).damage, _key(one, other)
        damage[key] = damage.get(key, 0) + points
        war.log(f"The {_name(war, one, other)} is cut: {damage[key]} damage.", rule, zone=one)


def _name(war: War, one: str, other: str) -> str:
    return f"railway between {war.place(one)} and {war.place(other)}"


@RULES.products
def railways_for_sale(war: War, nation: str) -> Iterable[Product]:
    builds = may_construct(war, nation)
    for rough, (kind, name) in enumerate(KINDS.items()):
        yield Product(
            kind,
            name,
            "railway",
            "Facilities",
            cost_of(war, nation, kind, (values(war).railway_cost[rough],))[0],
            MOST_BUILT if is_on_sale(war, nation, kind, builds) else 0,
            RULE,
            "Carries troops and supply over one border",
            sites=partial(_sites, war, nation, bool(rough)),
            place=partial(_begin, war, nation, bool(rough)),
            nowhere="it joins two zones of yours, both held since the turn began.",
        )
    for (one, other), points in damaged(war).items():
        if nation in (war.owner(one), war.owner(other)):
            id, what = f"repair:{_key(one, other)}", f"the {_name(war, one, other)}"
            yield repair(war, id, what, "railway", points, "GW-repair", "runs again next turn", one)


def _gaps(war: War, nation: str, rough: bool) -> dict[str, list[str]]:
    """For each of its zones, the neighbours to which it could lay a line."""
    force, lines = war.relations.force(nation), laid(war)
    held = {zone for member in force for zone in war.held(member)}
    return {
        zone: [
            other
            for other in war.map.by_land[zone]
            if other in held and other not in lines[zone] and is_rough(war, zone, other) == rough
        ]
        for zone in war.held(nation)
    }


def _sites(war: War, nation: str, rough: bool) -> list[Site]:
    gaps = _gaps(war, nation, rough)
    return [Site(zone, f"railway:{zone}", len(ends)) for zone, ends in gaps.items() if ends]


def _begin(war: War, nation: str, rough: bool, site: Site) -> None:
    war.then(LayTrack(nation, site.zone, rough))


class LayTrack(Step, tag="gw.lay-track"):
    nation: str
    zone: str
    rough: bool

    def ask(self, war: War) -> Iterable[Prompt]:
        if ends := _gaps(war, self.nation, self.rough).get(self.zone):
            title = f"Where does the railway from {war.place(self.zone)} lead?"
            ask = war.ask(self.nation, "lay-track", title, RULE, zone=self.zone)
            options = (Option(end, war.place(end), zone=end) for end in ends)
            yield ask.choose(options, partial(self._lay, war))

    def _lay(self, war: War, end: str) -> None:
        war.end(self)
        war.state.edit(Railways).built += ((self.zone, end),)
        text = f"{war.name(self.nation)} opens a {_name(war, self.zone, end)}."
        war.log(text, RULE, kind="place", nation=self.nation, zone=end, path=(self.zone, end))


@RULES.at_end_of(PLACEMENT)
def mend_railways(war: War) -> None:
    if damage := war.state.read(Railways).damage:
        left = {key: points - war.used(f"repair:{key}") for key, points in damage.items()}
        war.state.edit(Railways).damage = {key: n for key, n in left.items() if n > 0}


@RULES.markers
def cut_lines(war: War) -> Iterable[tuple[str, Marker]]:
    for (one, other), points in damaged(war).items():
        label = f"The railway to {war.place(other)} is cut, {points} damage"
        yield one, Marker("railway", label, badge=str(points))
