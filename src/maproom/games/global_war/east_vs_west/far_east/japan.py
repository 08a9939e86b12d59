"""Japan's surrender when Tokyo falls: the sale of its forces, and the occupation."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import capitalised
from maproom.games.global_war.china.factions import JAPAN
from maproom.games.global_war.east_vs_west.far_east import korea
from maproom.games.global_war.east_vs_west.far_east.china import japan_leaves_china
from maproom.games.global_war.east_vs_west.far_east.civil_war import china
from maproom.games.global_war.east_vs_west.far_east.korea import KOREA
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.east_vs_west.settlements import cede, send_guests_home
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.landing import airborne, bring_down
from maproom.games.global_war.politics.surrender import enemies_own, surrender
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

BUYERS = ("usa", "fec", "france", "anzac")
FOR_SALE_ABROAD = ("infantry", "artillery")


@RULES.at_end_of(PLACEMENT)
def tokyo_has_fallen(war: War) -> None:
    if not has_opened(war) or JAPAN not in war.powers:
        return
    if enemies_own(war, JAPAN, ["tokyo"]):
        text = "Tokyo has fallen. Japan lays down its arms, and the victors may buy them."
        war.log(text, "EVW-8.1.7", kind="news", nation=JAPAN, zone="tokyo")
        abroad = Counter(u.kind for zone, u in war.state.units_of(JAPAN) if _is_abroad(war, zone))
        for kind in FOR_SALE_ABROAD:
            war.use(f"evw.for-sale:{kind}", abroad[kind] // 2)
        war.then(*(TakeOver(buyer) for buyer in BUYERS if buyer in war.powers), Demobilize())


def _is_at_home(war: War, zone: str) -> bool:
    home = war.map.home(JAPAN)
    return zone in home or (zone in war.map.seas and any(z in home for z in war.map.coast[zone]))


def _is_abroad(war: War, zone: str) -> bool:
    return zone not in war.map.seas and zone not in china(war) and not _is_at_home(war, zone)


class TakeOver(Step, tag="evw.take-over"):
    """One victor buys Japanese units at full price."""

    buyer: str

    def _lots(self, war: War) -> dict[str, list[Unit]]:
        lots: dict[str, list[Unit]] = {}
        for zone, unit in war.state.units_of(JAPAN):
            at_home = self.buyer == "usa" and _is_at_home(war, zone)
            abroad = _is_abroad(war, zone) and war.used(f"evw.for-sale:{unit.kind}")
            if (at_home or abroad) and war.type(unit).cost and not unit.aboard:
                lots.setdefault(f"{zone}:{unit.kind}", []).append(unit)
        return lots

    def ask(self, war: War) -> Iterable[Prompt]:
        lots, cash = self._lots(war), war.state.cash.get(self.buyer, 0)
        prices = {id: war.type(units[0]).price for id, units in lots.items()}
        items = tuple(
            _item(war, id.split(":")[0], id, units)
            for id, units in lots.items()
            if prices[id] <= cash
        )
        if not items:
            return
        limits = [Limit("IPP", {item.id: prices[item.id] for item in items}, cash)]
        for kind in FOR_SALE_ABROAD:
            abroad = (i.id for i in items if _is_abroad(war, i.zone) and lots[i.id][0].kind == kind)
            if weights := dict.fromkeys(abroad, 1):
                label = f"{capitalised(kind)} abroad"
                limits.append(Limit(label, weights, war.used(f"evw.for-sale:{kind}")))
        title = f"{war.name(self.buyer)}: take over Japanese units, for up to {cash} IPP"
        hint = "They become yours where they stand. Those that nobody buys leave the board."
        rule = "EVW-8.1.6a" if self.buyer == "usa" else "EVW-8.1.5"
        form = Counts(items, tuple(limits), submit="Buy")
        yield war.ask(self.buyer, "take-over", title, rule, hint).counts(
            form, partial(self._buy, war)
        )

    def _buy(self, war: War, counts: Tally) -> None:
        war.end(self)
        lots = self._lots(war)
        for id, count in counts.items():
            zone, units = id.split(":")[0], lots[id][:count]
            war.state.cash[self.buyer] -= count * war.type(units[0]).price
            war.state.change(zone, units, nation=self.buyer, marks=())
            rule = "EVW-8.1.5" if _is_abroad(war, zone) else "EVW-8.1.6a"
            if _is_abroad(war, zone):
                war.use(f"evw.for-sale:{units[0].kind}", -count)
            text = f"{war.name(self.buyer)} takes over {war.describe(units)} in {war.place(zone)}."
            war.log(text, rule, kind="buy", nation=self.buyer, zone=zone)


def _item(war: War, zone: str, id: str, units: list[Unit]) -> Item:
    kind = war.type(units[0])
    icon = kind.icon
    return Item(id, capitalised(kind.name), len(units), icon, JAPAN, "", war.place(zone), zone)


class Demobilize(Step, tag="evw.demobilize"):
    def run(self, war: War) -> None:
        surrender(war, JAPAN, "usa" if "usa" in war.powers else war.owner("tokyo"), "EVW-8.1b")
        occupy(war)
        for sea in dict.fromkeys(sea for z in war.map.home(JAPAN) for sea in war.map.coast[z]):
            bring_down(war, sea, airborne(war, sea, ["usa"]), moves=1)


@RULES.surrendered
def however_japan_falls(war: War, nation: str) -> None:
    if nation == JAPAN and has_opened(war):
        _land_in_korea(war)
        japan_leaves_china(war)


def settle_an_earlier_surrender(war: War) -> None:
    however_japan_falls(war, JAPAN)
    occupy(war)


def _land_in_korea(war: War) -> None:
    if "usa" not in war.powers:
        return
    war.state.add(KOREA, "infantry", "usa")
    war.log("An American infantry lands in Korea.", "EVW-8.1.3", nation="usa", zone=KOREA)
    if war.relations.side(war.owner(KOREA)) == "comintern":
        korea.divide(war)
    else:
        cede(war, KOREA, "usa", "EVW-8.1.3")


def occupy(war: War) -> None:
    """Japan's own land goes to the USA. Its conquests go back, or to who bought the garrison."""
    zones, powers, settled = war.data.zones, war.powers, []
    for zone, owner in war.state.owners.items():
        original = zones[zone].owner
        if zone in china(war) or zone in war.state.coholders or JAPAN not in (owner, original):
            continue
        heirs = ["usa" if original == JAPAN else original, *(u.nation for u in war.state.at(zone))]
        if heir := next((each for each in heirs if each in powers), ""):
            cede(war, zone, heir, "EVW-8.1a")
            settled.append(zone)
    send_guests_home(war, settled, "EVW-8.1a")
