"""National plans, as plans/*.toml gives them.

A scenario's own file, if it has one, replaces keys of plans/usual.toml nation by nation.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from maproom.games.global_war.calendar import january
from maproom.games.global_war.economy.income import income_level
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances

PLANS = Path(__file__).parent / "plans"
USUAL_RISE = 6
"""Of a peacetime income, in a round."""
USUAL_MIX = {"infantry": 5.0, "artillery": 2.0, "mobile": 0.5, "armour": 1.5, "air": 2.0}


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    """A war to start. Years are written 1939.5 for July 1939."""

    against: tuple[str, ...]
    year: float
    spread: int = 0
    """It may start up to this many rounds later."""
    zones: tuple[str, ...] = ()
    """Only these, with no declaration beforehand."""
    holding: tuple[str, ...] = ()
    """It waits until its side holds all these..."""
    fighting: tuple[str, ...] = ()
    """...and is at war with one of these..."""
    ratio: float = 0
    """...and has this share of their strength on the common front..."""
    anyway: float = 9999
    """...or until this year."""
    latest: float = 9999
    """As `anyway`, but it deploys beforehand."""
    rearmed: int = 0
    """Whatever else holds, it strikes first once the first of them has this income."""
    lost: tuple[str, ...] = ()
    """Whatever else holds, it fights once they own one of these."""
    chance: float = 1.0
    """The share of games in which it is fought at all."""

    def is_due(self, war: War, nation: str, ahead: int, whim: float) -> bool:
        if whim >= self.chance:
            return False
        date = war.state.date - int(whim / self.chance * (self.spread + 1))
        if date >= _date(self.anyway) or date + ahead >= _date(self.latest):
            return True
        if 0 < self.rearmed <= income_level(war, self.against[0]) + USUAL_RISE * ahead:
            return True
        if any(war.owner(zone) in self.against for zone in self.lost):
            return True
        relations = war.relations
        side = relations.side(nation)
        return (
            date + ahead >= _date(self.year)
            and all(relations.side(war.owner(zone)) == side for zone in self.holding)
            and not (self.fighting and relations.enemies(nation).isdisjoint(self.fighting))
            and (ahead > 0 or self._is_deployed(war, nation))
        )

    def _is_deployed(self, war: War, nation: str) -> bool:
        if not self.ratio or not war.relations.enemies(nation).isdisjoint(self.against):
            return True
        links, theirs = war.map.by_land, war.state.zones_of(*self.against)
        front = [near for zone in theirs for near in links[zone] if war.owns(nation, near)]
        near = distances(front, links, most=1)
        there = [u.nation for zone in near for u in war.state.at(zone) if war.type(u).attack]
        return there.count(nation) >= self.ratio * sum(map(there.count, self.against))


class Doctrine(Struct, frozen=True, forbid_unknown_fields=True):
    campaigns: tuple[Campaign, ...] = ()
    annexes: tuple[str, ...] = ()
    """The zones that it takes without a fight, as soon as the rules let it."""
    aims: dict[str, float] = {}
    """What zones are worth to it, in IPP, beyond their income and cities."""
    mix: dict[str, float] = field(default_factory=USUAL_MIX.copy)
    """The shares of its army's cost."""
    navy: float = 0
    """The most of its money that goes on warships."""
    warships: tuple[str, ...] = ("destroyer", "destroyer", "heavy-cruiser", "battleship")
    transports: int = 0
    """The most that it keeps."""
    factories: tuple[str, ...] = ()
    """Where it would build one, best first."""
    garrisons: tuple[str, ...] = ()
    """Zones that it never leaves empty."""
    ports: tuple[str, ...] = ()
    """Where troops with nothing else to do wait for ships."""
    stations: tuple[str, ...] = ()
    """The seas where its fleets gather."""
    fears: dict[str, float] = {}
    """How far it guards against a nation with which it is at peace, from 0 to 1."""
    proteges: dict[str, float] = {}
    """Those whom it arms, with the share of its cash that it can spare for each."""
    sphere: int = 0
    """If given, it seeks no battle more than this many zones from its capital: two fewer at sea."""
    nerve: float = 0.65
    """The least chance at which it attacks."""


def _date(year: float) -> int:
    return january(int(year)) + (year % 1 >= 0.5)


@cache
def _plans(name: str | Path) -> dict[str, Any]:
    path = name if isinstance(name, Path) else PLANS / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


@cache
def doctrine_of(nation: str, *plans: str | Path) -> Doctrine:
    keys: dict[str, Any] = {}
    for name in "usual", *plans:
        keys |= _plans(name).get(nation, {})
    return msgspec.convert(keys, Doctrine)
