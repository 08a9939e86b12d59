"""Buying and repairing, on one list."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.axis_allies.economy import sites
from maproom.games.axis_allies.economy.shops import shop_of
from maproom.games.axis_allies.economy.technology import research_prompt
from maproom.games.axis_allies.hooks import Ware
from maproom.games.axis_allies.tables import Kind
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.cautions import SMALL_CHANGE, unspent
from maproom.systems.zone_war.units import Unit

RULE = "AA-purchase"
UNSPENT = unspent("IPC")
GROUPS = {"land": "Land", "air": "Air", "sea": "Sea"}


def stock(war: War, nation: str, kind: str, each: int, count: int) -> None:
    tray = war.state.trays.setdefault(nation, {})
    tray[kind] = tray.get(kind, 0) + each * count


def figures(kind: Kind) -> str:
    if kind.site:
        uses = [
            (kind.factory, f"places {kind.output or 'as many as its value'} a turn"),
            (kind.boosts, "adds 1 to moves that start there"),
            (kind.scramble_room, "scrambles aircraft"),
            (kind.repairs, "mends ships"),
        ]
        return ", ".join(use for has, use in uses if has).capitalize()
    if not kind.attack and not kind.defence and (kind.aa_battle or kind.hold):
        return f"{'Fires at aircraft' if kind.aa_battle else 'Carries troops'}, move {kind.move}"
    return f"Attack {kind.attack}, defence {kind.defence}, move {kind.move}"


def unit_ware(war: War, nation: str, id: str, cost: int, each: int = 1) -> Ware:
    kind = war.atlas.kinds(war.state.techs.get(nation, ()))[id]
    group = "Facilities" if kind.site else GROUPS[kind.domain]
    label = war.label(id) if each == 1 else war.count(id, each)
    buy = partial(stock, war, nation, id, each)
    return Ware(id, label, war.game.icons[id], group, cost, sites.NO_LIMIT, buy, figures(kind))


def _units(war: War, nation: str) -> Iterable[Ware]:
    for product in shop_of(war, nation):
        ware = unit_ware(war, nation, product.kind, product.cost, product.count)
        kind = war.map.kinds[product.kind]
        if kind.site:
            ware = ware._replace(most=len(sites.building_sites(war, nation, product.kind, kind)))
        yield ware


def _repairs(war: War, nation: str) -> Iterable[Ware]:
    prices = war.map.nations[nation].repairs
    points = 2 if any(tech.repair_discount for tech in war.techs(nation)) else 1
    for zone, unit in war.state.units_of(nation):
        if unit.damage and war.kind(unit).damageable:

            def mend(count: int, zone: str = zone, unit: Unit = unit) -> None:
                war.state.change(zone, [unit], damage=max(0, unit.damage - count * points))

            yield Ware(
                f"repair:{unit.id}",
                f"Repair {war.kind(unit).name}, {war.place(zone)}",
                war.game.icons[unit.kind],
                "Repairs",
                prices.get(unit.kind, 1),
                -(-unit.damage // points),
                mend,
                f"{unit.damage} damage; each mends {points}",
                zone,
            )


def _item(ware: Ware, nation: str, budget: int) -> Item:
    most = min(ware.most, budget // ware.cost) if ware.cost else ware.most
    return Item(ware.id, ware.label, most, ware.icon, nation, ware.detail, ware.group, ware.zone)


class Purchase(Step, tag="aa.purchase"):
    nation: str
    pot: str = ""
    """The bid that pays, in place of the nation's cash."""

    def _budget(self, war: War) -> int:
        return war.state.bids[self.pot] if self.pot else war.state.cash[self.nation]

    def ask(self, war: War) -> Iterable[Prompt]:
        nation, budget = self.nation, self._budget(war)
        if not war.has_capital(nation):
            return
        found = list(_units(war, nation))
        if not self.pot:
            found += _repairs(war, nation)
            found += war.hooks.wares.gather(war, nation)
        wares = {ware.id: ware for ware in found if ware.most and ware.cost <= budget}
        if not wares:
            return
        items = tuple(_item(ware, nation, budget) for ware in wares.values())
        prices = {id: ware.cost for id, ware in wares.items()}
        limits = [
            Limit("IPC", prices, budget, if_left=None if self.pot else UNSPENT, slack=SMALL_CHANGE)
        ]
        hint = "What your side leaves of its bid becomes cash." if self.pot else ""
        if not self.pot and not war.map.nations[nation].places_anywhere:
            room = sum(sites.factories(war, nation).values())
            hint = f"Your factories can place {room} units, before any repairs."
            if not (war.rules.keep_unplaced or war.map.notes.refund_unplaced):
                units = {id: 1 for id, ware in wares.items() if ware.group in GROUPS.values()}
                limits.append(Limit("Factory output", units, room, shown=False))
        title = war.title(nation, "spend the bid" if self.pot else "buy units")
        form = Counts(items, tuple(limits), submit="Buy")
        ask = war.ask(nation, "buy", title, "AA-bid" if self.pot else RULE, hint)
        yield ask.counts(form, partial(self._buy, war, wares))

    def allow(self, war: War, seat: str) -> Iterable[Prompt]:
        if seat == war.active and not self.pot:
            yield from research_prompt(war, self.nation)
            if seat == self.nation:
                yield from war.hooks.orders.gather(war, seat)

    def _buy(self, war: War, wares: dict[str, Ware], counts: Tally) -> None:
        war.end(self)
        nation, cost = self.nation, sum(wares[id].cost * count for id, count in counts.items())
        purse = war.state.bids if self.pot else war.state.cash
        purse[self.pot or nation] -= cost
        bought = listed(
            war.count(id, count) if id in war.map.kinds else f"{wares[id].label} ({count})"
            for id, count in counts.items()
        )
        war.log(f"{war.name(nation)} buy {bought} for {cost} IPC.", RULE, kind="buy", nation=nation)
        for id, count in counts.items():
            wares[id].buy(count)


def levy(war: War, nation: str) -> None:
    """A nation with no money raises infantry by its territories."""
    per = war.map.nations[nation].levy
    kind = next((id for id, kind in war.map.kinds.items() if kind.infantry), "")
    zones = [zone for zone in war.state.zones_of(nation) if not war.map.zones[zone].impassable]
    if per and kind and (count := len(zones) // per):
        stock(war, nation, kind, 1, count)
        text = f"{war.name(nation)} raise {war.count(kind, count)}."
        war.log(text, "AA-china", kind="buy", nation=nation)


def mend_ships(war: War, nations: Iterable[str]) -> None:
    for zone, unit in war.state.units_of(*nations):
        if unit.damage and not war.kind(unit).damageable:
            bases = war.bases(zone, unit.nation)
            if not war.rules.repair_needs_base or any(unit.kind in base.repairs for base in bases):
                war.state.change(zone, [unit], damage=0)
                text = f"{war.name(unit.nation)} mend {war.describe([unit])} in {war.place(zone)}."
                war.log(text, "AA-bases", nation=unit.nation, zone=zone)
