"""What to buy: repairs, then ships and factories if they are wanted, then a balanced army."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from maproom.bots.quick.axis_allies.outlook import Outlook
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Counts, Tally

ATTACKING = {"infantry": 0.33, "artillery": 0.15, "mobile": 0.08, "armour": 0.2, "air": 0.24}
DEFENDING = {"infantry": 0.62, "artillery": 0.14, "armour": 0.08, "air": 0.16}
"""The shares of an army's cost."""
SLOT_TAKES = 6
"""The money that one unit of factory output can use well."""
NAVY = 0.6
"""The most of an island power's money that goes on warships."""
PAST_WEIGHT = 0.1
"""How much the army that it has counts in the shares, beside what it is buying."""
NEAR_HOME = 4
"""Enemy ships within this many seas of its transports must be matched."""


class Basket:
    def __init__(self, form: Counts, outlook: Outlook, nation: str, rng: Random) -> None:
        self._form, self._outlook, self._nation, self._rng = form, outlook, nation, rng
        self.prices = form.limits[0].weights if form.limits else {}
        self._kinds = {i.id: outlook.kinds[i.id] for i in form.items if i.id in outlook.kinds}
        self._slots = outlook.output(nation)
        self.counts: Tally = {}

    @property
    def cash(self) -> int:
        return self._form.limits[0].most - self._form.limits[0].used(self.counts)

    @property
    def _besieged(self) -> bool:
        outlook = self._outlook
        capital = outlook.capital_of(self._nation)
        return bool(capital) and outlook.threat(capital) > 0.9 * outlook.defence(capital)

    def begin(self, wishes: Iterable[str]) -> bool:
        """Repairs, and wishes if the capital is safe. False if nothing is priced."""
        if not self.prices:
            self.counts = dict(self._form.suggested)
            return False
        self._mend()
        if not self._besieged:
            for product in wishes:
                self.add(product)
        return True

    def fill(self) -> None:
        if not self._besieged:
            self._build_factory()
            self._buy_ships()
        self._raise_army(self._besieged)

    def add(self, product: str) -> bool:
        more = self.counts | {product: self.counts.get(product, 0) + 1}
        takes_a_slot = product in self._kinds and bool(self._kinds[product].move)
        if counts_fault(self._form, more) or (takes_a_slot and self._slots <= 0):
            return False
        self.counts, self._slots = more, self._slots - takes_a_slot
        return True

    def _best(self, group: str, most: int, *, defending: bool = False) -> str:
        """The best bargain of a group at no more than a price, or nothing."""

        def merit(product: str) -> float:
            kind = self._kinds[product]
            fight = kind.attack * (0.3 if defending else 1) + kind.defence + kind.move / 6
            return fight / self.prices[product] * self._rng.uniform(0.8, 1.2)

        choices = [
            product
            for product, kind in self._kinds.items()
            if kind.group == group and 0 < self.prices.get(product, 0) <= most
            if kind.attack or group == "transport"
        ]
        return max(choices, key=merit, default="")

    def _mend(self) -> None:
        for item in self._form.items:
            while (
                item.id.startswith("repair") and self.cash > 4 * self._slots and self.add(item.id)
            ):
                self._slots += 1

    def _build_factory(self) -> None:
        outlook = self._outlook
        factories = [id for id in self._kinds if outlook.data.kinds[id].factory]
        cheapest = min(
            (id for id in factories if not outlook.data.kinds[id].replaces),
            key=self.prices.__getitem__,
            default="",
        )
        cramped = self.cash > SLOT_TAKES * self._slots + 6
        if cheapest and (site := outlook.factory_site(self._nation, cheapest)):
            overseas = outlook.capital_of(self._nation) not in outlook.roads.around(site)
            if cramped or (overseas and self.cash > 30 and outlook.is_near_the_front(site)):
                self.add(cheapest)

    def _buy_ships(self) -> None:
        """Transports for troops with no front to march to, and warships to cover them."""
        outlook, budget = self._outlook, self.cash
        yards = outlook.shipyards(self._nation)
        if not yards or not outlook.pull:
            return
        own = [outlook.kinds[unit.kind] for _, unit in outlook.state.units_of(*outlook.force)]
        transports = sum(kind.group == "transport" for kind in own)
        wanted = min(outlook.idle_troops // 2 + outlook.is_islander, budget // 5)
        if not wanted:
            return
        rivals = sum(
            outlook.kinds[unit.kind].attack
            for sea, unit in outlook.state.units_of(*outlook.fears)
            if sea in outlook.map.seas and outlook.seas.between(sea, yards) <= NEAR_HOME
        )
        fleet = sum(kind.defence for kind in own if kind.realm == "sea")
        danger = min(outlook.threat(sea) - outlook.defence(sea) for sea in yards)
        # A land power buys only the few escorts that would make a convoy safe.
        short = max(danger, rivals - fleet) if outlook.is_islander else danger * (danger < 5)
        kept = int(budget * (1 - (NAVY if outlook.is_islander else NAVY / 2)))
        while short > 0 and (ship := self._best("ship", self.cash - kept)):
            if not self.add(ship):
                break
            short -= self._kinds[ship].defence
            danger -= self._kinds[ship].defence
        for _ in range(min(wanted - transports, max(1, budget // 16)) if danger < 2.5 else 0):
            if ship := self._best("transport", self.cash):
                self.add(ship)

    def _raise_army(self, besieged: bool) -> None:
        """Buy for the arm that is furthest below its share, but fill the factories."""
        outlook = self._outlook
        mix = dict(DEFENDING if besieged or outlook.is_outmatched else ATTACKING)
        owned: dict[str, float] = defaultdict(float)
        for _, unit in outlook.state.units_of(*outlook.force):
            owned[outlook.kinds[unit.kind].group] += PAST_WEIGHT * outlook.kinds[unit.kind].cost
        if besieged:
            owned["infantry"] = 0
        elif outlook.idle_troops > 24:
            mix["air"] *= 2.5  # More troops would only wait on the quay.
        plain = min((self.prices[p] for p, k in self._kinds.items() if k.marches), default=0)
        while mix and self._slots > 0:
            rich = self.cash >= SLOT_TAKES * self._slots
            role = min(
                mix, key=lambda r: owned[r] / mix[r] * (3 if rich and r == "infantry" else 1)
            )
            spare = self.cash - plain * min(self._slots - 1, self.cash // (3 if besieged else 7))
            product = self._best(role, max(spare, plain), defending=besieged)
            if product and self.add(product):
                owned[role] += self.prices[product]
            else:
                del mix[role]
