"""German arms for Chinese raw materials."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Offer, Record, Step
from maproom.games.global_war.china.armies import levy_sites
from maproom.games.global_war.china.factions import JAPAN, KMT
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.economy.product import Product
from maproom.games.global_war.economy.units import units_for_sale
from maproom.games.global_war.economy.works import complete_unit
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

RULES = Hooks()

GERMANY, TOPIC = "germany", "german-arms"
PARTNERS = {KMT: GERMANY, GERMANY: KMT}
TERMS = "Each turn the KMT may buy one German gun or vehicle, and pays Germany a fee on top."


class ArmsTrade(Record, tag="caw.arms-trade"):
    agreed: bool = False


def _is_possible(war: War) -> bool:
    present = all(nation in war.powers for nation in PARTNERS)
    return present and war.relations.enemies(KMT).isdisjoint((JAPAN, GERMANY))


@RULES.orders
def make_or_end_the_deal(war: War, nation: str) -> Iterable[Prompt]:
    if nation not in PARTNERS or war.state.phase != PRODUCTION or not _is_possible(war):
        return
    if war.state.read(ArmsTrade).agreed:
        ask = war.ask(nation, "end-german-arms", "End the Sino-German trade", "CAW-4.1a", TERMS)
        yield ask.choose([Option("end", "End it")], lambda _: _set_deal(war, False))
    elif not war.used(TOPIC):
        hint = f"{TERMS} It lasts until one of you ends it, or Japan fights the KMT."
        ask = war.ask(nation, TOPIC, "Propose the Sino-German arms trade", "CAW-4.1a", hint)
        yield ask.choose([Option("offer", "Make the offer")], lambda _: _propose(war, nation))


def _propose(war: War, nation: str) -> None:
    war.use(TOPIC)
    text = f"{war.name(nation)} proposes a trade of arms for raw materials. {TERMS}"
    seats = war.seat(nation), war.seat(PARTNERS[nation])
    war.offer(Offer(*seats, TOPIC, text, "CAW-4.1a", AgreeTrade()))


class AgreeTrade(Step, tag="caw.agree-trade"):
    def run(self, war: War) -> None:
        if _is_possible(war):
            _set_deal(war, True)
        else:
            war.log("The war has overtaken the Sino-German trade.", "CAW-4.1a")


def _set_deal(war: War, agreed: bool) -> None:
    war.state.edit(ArmsTrade).agreed = agreed
    text = f"Germany and the KMT {'agree' if agreed else 'end'} their trade in arms."
    war.log(text, "CAW-4.1a", kind="news", nation=KMT)


@RULES.products
def german_arms(war: War, nation: str) -> Iterable[Product]:
    if nation != KMT:
        return
    trading = war.state.read(ArmsTrade).agreed and _is_possible(war)
    chart = {each.id: each for each in units_for_sale(war, GERMANY) if each.most} if trading else {}
    for kind, unit in war.data.units.items():
        id, german = f"german:{kind}", chart.get(kind)
        if (german and unit.group in ("artillery", "vehicle")) or id in war.state.tray.get(KMT, ()):
            yield Product(
                id,
                f"German {unit.name}",
                unit.icon,
                "From Germany",
                (german.price if german else 0) + values(war).german_fee,
                int(german is not None),
                "CAW-4.1b",
                german.detail if german else "",
                pool="German deliveries",
                pay=partial(_order, war, id),
                sites=partial(levy_sites, war, KMT, war.map.group("china-theatre")),
                place=partial(_deliver, war, kind),
                nowhere="it arrives in a Chinese zone that you have held since the turn began.",
            )


def _order(war: War, product: str, count: int) -> None:
    fee = values(war).german_fee * count
    war.state.add_to_tray(KMT, product, count)
    war.state.cash[GERMANY] += fee
    war.log(f"Germany earns {fee} IPP from the KMT.", "CAW-4.1b", kind="income", nation=GERMANY)


def _deliver(war: War, kind: str, site: Site) -> None:
    complete_unit(war, KMT, kind, site.zone)
