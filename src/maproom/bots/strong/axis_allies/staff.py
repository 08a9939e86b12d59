"""Axis & Allies' answers to the planner. All of them come from the map's own tables."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

from msgspec.structs import replace

from maproom.bots.quick.axis_allies.buying import Basket
from maproom.bots.quick.axis_allies.mind import Mind
from maproom.bots.strong.zone_war.staff import UNIT_PRICE, Arm, Staff, Ware, Weights
from maproom.games.axis_allies.combat.stating import defenders_in
from maproom.games.axis_allies.economy.placement import sites_for
from maproom.games.axis_allies.economy.sites import output_of, slipways
from maproom.games.axis_allies.movement.frontiers import moves_left
from maproom.games.axis_allies.politics.victory import cities
from maproom.games.axis_allies.state import COMBAT_MOVE, NONCOMBAT_MOVE
from maproom.systems.zone_war.units import Unit

FACES = 6
FLAK = 0.25
"""What an anti-aircraft gun's shots are worth, as hits a round."""
DECISIVE = (8.0, 8.0, 2.0, 0.5)
"""How many times more a city is worth, by how many a side still needs to win."""


class Worths(Weights, frozen=True):
    income: float
    city: float
    capital: float
    factory: float


class AxisAlliesStaff(Staff):
    mind: Mind
    weights: Worths

    def __init__(self, mind: Mind, nation: str, weights: Worths) -> None:
        super().__init__(mind, nation, weights)
        self._war, self._objectives = mind.war, mind.outlook(nation).objectives
        self._arms: dict[tuple[str, str, int], Arm | None] = {}

    def arm(self, unit: Unit) -> Arm | None:
        key = unit.nation, unit.kind, unit.damage
        if key not in self._arms:
            self._arms[key] = self._arm(unit)
        return self._arms[key]

    def _arm(self, unit: Unit) -> Arm | None:
        kind, supports = self._war.kind(unit), self._war.map.supports.values()
        if kind.captured or not (kind.move or kind.defence):
            return None
        guns = [support for support in supports if support.artillery]
        lightest = min((k.size for k in self._war.map.kinds.values() if k.size), default=1)
        damaged = bool(unit.damage) and kind.deck_needs_repair
        return Arm(
            kind.domain,
            kind.attack * kind.dice / FACES,
            kind.defence * kind.dice / FACES or FLAK * kind.aa_battle,
            0 if kind.transport and not kind.defence else max(1, kind.lives - unit.damage),
            self.mind.kinds[unit.kind].cost,
            kind.move,
            lends=any(each.giver == unit.kind for each in guns) / FACES,
            borrows=any(unit.kind in each.takers for each in guns) / FACES,
            blitzes=kind.blitz,
            boards=kind.domain == "land" and kind.size > 0,
            heavy=kind.size > lightest,
            hold=kind.hold // lightest if kind.transport else 0,
            deck=0 if damaged else kind.deck,
            needs_deck=kind.deck_size,
            dives=kind.submarine,
            hunts=kind.destroyer,
        )

    def range_of(self, zone: str, unit: Unit) -> int:
        return moves_left(self._war, replace(unit, left=None), zone)

    def defenders(self, zone: str) -> Iterable[Unit]:
        war = self._war
        if war.is_sea(zone):
            ships = war.hostile(zone, self.nation)
            return ships and ships + self.mind.outlook(self.nation).scramblers(zone)
        return defenders_in(war, zone, self.nation) or war.state.at(zone)

    def prize(self, zone: str) -> float:
        war = self._war
        return war.value(zone) + self._objectives.get(zone, 0) / 2 + self._treasury(zone)

    def stake(self, zone: str) -> float:
        war, weights, row = self._war, self.weights, self._war.map.zones[zone]
        stake = 0.5 + weights.income * (war.value(zone) + self._objectives.get(zone, 0) / 2)
        stake += weights.factory * self._factory(zone)
        if row.victory:
            stake += weights.city * (1 + self._decisive[war.owner(zone) in self.outlook.friends])
        if row.capital in self.mind.powers:
            stake += weights.capital * (1 if war.owner(zone) == row.capital else 0.5)
        return stake + self._treasury(zone) * (war.owner(zone) in self.outlook.friends)

    def _treasury(self, zone: str) -> float:
        """What its captor would plunder. The nation's own is spent, and about to fill again."""
        war, owner = self._war, self._war.owner(zone)
        if war.map.zones[zone].capital != owner:
            return 0.0
        return 2.0 * (self.income if owner == self.nation else war.state.cash.get(owner, 0))

    @cached_property
    def _decisive(self) -> dict[bool, float]:
        """For the cities that friends hold, and for the enemy's."""
        war, found = self._war, {True: 0.0, False: 0.0}
        held, own = cities(war), war.side(self.nation)
        for side, needed in war.rules.victory_cities.items():
            if side in held and (short := max(0, needed - held[side])) < len(DECISIVE):
                found[side != own] += DECISIVE[short]
                if not short:
                    found[side == own] += DECISIVE[short]
        return found

    def _factory(self, zone: str) -> int:
        war = self._war
        built = (unit for unit in war.state.at(zone) if war.map.kinds[unit.kind].factory)
        return max((output_of(war, zone, unit) for unit in built), default=0)

    def output(self, zone: str) -> float:
        output = self._factory(zone)
        return output * self._usage.get(self._war.owner(zone), 0.0) if output else 0.0

    @cached_property
    def _usage(self) -> dict[str, float]:
        """The share of its factories that each nation's income can fill."""
        war, found = self._war, {}
        for nation in filter(war.has_capital, self.mind.powers):
            zones = war.state.zones_of(nation)
            room = sum(map(self._factory, zones))
            found[nation] = min(1.0, sum(map(war.value, zones)) / UNIT_PRICE / max(1, room))
        return found

    @cached_property
    def income(self) -> float:
        return sum(map(self._war.value, self._war.state.zones_of(*self.outlook.force)))

    @cached_property
    def transport(self) -> Arm | None:
        ships = (id for id, kind in self._war.map.kinds.items() if kind.transport)
        return next((self.arm(Unit(0, id, self.nation)) for id in ships), None)

    def tray(self) -> list[Ware]:
        war = self._war
        return [
            ware._replace(bought=count)
            for purse in war.purses(self.nation)
            for product, count in war.state.trays.get(purse, {}).items()
            if (ware := self._ware(purse, product))
        ]

    def wares(self, purse: str, basket: Basket) -> list[Ware]:
        return [
            ware._replace(price=price)
            for product, price in basket.prices.items()
            if product in self._war.map.kinds and 0 < price <= basket.cash
            if (ware := self._ware(purse, product))
        ]

    def _ware(self, purse: str, product: str) -> Ware | None:
        war, arm = self._war, self.arm(Unit(0, product, self.nation))
        kind, sites = war.map.kinds[product], sites_for(war, purse, product)
        if kind.factory and not kind.replaces:
            works = Arm("land", 0, 0, 0, self.mind.kinds[product].cost, 0)
            outputs = {s.zone: output_of(war, s.zone, Unit(0, product, purse)) for s in sites}
            return Ware(product, works, sites, outputs=outputs) if sites else None
        if not arm or not arm.move:
            return None
        if arm.needs_deck and not war.state.phase.startswith("bid"):
            sites = list(dict.fromkeys([*sites, *slipways(war, purse)]))
        return Ware(product, arm, sites)

    @contextmanager
    def supposing(self, *, combat: bool) -> Iterator[None]:
        mind, real = self.mind, self.mind.war
        phase = COMBAT_MOVE if combat else NONCOMBAT_MOVE
        mind.war = mind.game.survey(replace(real.state, phase=phase))
        try:
            yield
        finally:
            mind.war = real

    def name(self, zone: str) -> str:
        return self._war.place(zone)
