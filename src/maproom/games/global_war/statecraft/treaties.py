"""The Molotov-Ribbentrop and Japanese-Soviet pacts, and the Moscow peace."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from maproom.engine.decisions import Option, warn
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Row, Section
from maproom.engine.state import Offer, Step
from maproom.games.global_war.calendar import january
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK

RULES = Hooks()

NAZI_SOVIET, JAPANESE_SOVIET, MOSCOW_PEACE = "molotov-ribbentrop", "japanese-soviet", "moscow-peace"
EASTERN_POLAND = ("podlachia", "lubelskie", "east-poland")
WESTERN_POLAND = ("warsaw", "west-poland", "dolnoslaskie")
SOVIET_SHARE = (*EASTERN_POLAND, "viipuri-province")
GERMAN_SHARE = (*WESTERN_POLAND, "central-romania", "hungary", "bulgaria")
PACT_TRADE = {"germany": 5, "ussr": 3}
FINNISH_TRUCE = ("finland", "ussr")


class Treaty(NamedTuple):
    name: str
    parties: tuple[str, str]
    terms: str
    rule: str
    exit: int = 0
    first_date: int = 1


TREATIES = {
    NAZI_SOVIET: Treaty(
        "Molotov-Ribbentrop pact",
        ("germany", "ussr"),
        "No attacks. Eastern Europe is divided, and both are paid once Poland is.",
        "GW-molotov-ribbentrop",
        first_date=january(1939),
    ),
    JAPANESE_SOVIET: Treaty(
        "Japanese-Soviet pact",
        ("japan", "ussr"),
        "No attacks, no border clashes, and no aid to the other's enemies.",
        "GW-japanese-soviet",
        exit=5,
    ),
    MOSCOW_PEACE: Treaty(
        "Moscow peace",
        ("ussr", "finland"),
        "The USSR keeps Viipuri. Finland stops fighting, recruiting and receiving aid.",
        "GW-moscow-peace",
        exit=5,
    ),
}


def stands(war: War, treaty: str) -> bool:
    return treaty in war.state.politics.treaties


def may_sign(war: War, name: str) -> bool:
    treaty, relations = TREATIES[name], war.relations
    if stands(war, name) or f"signed:{name}" in war.state.happened:
        return False
    if war.state.date < treaty.first_date or not relations.gone.isdisjoint(treaty.parties):
        return False
    if name != MOSCOW_PEACE:
        return not relations.at_war(*treaty.parties)
    if not relations.at_war(*treaty.parties) or war.owner("viipuri-province") != "ussr":
        return False
    rest = ("helsinki", "southern-finland", "lapland")
    under_attack = any(ATTACK in unit.did for zone in rest for unit in war.state.at(zone))
    return war.owns("finland", *rest) and not under_attack


class Sign(Step, tag="gw.sign"):
    treaty: str

    def run(self, war: War) -> None:
        treaty, politics = TREATIES[self.treaty], war.state.politics
        if not may_sign(war, self.treaty):
            war.log(f"It is too late to sign the {treaty.name}.", treaty.rule)
            return
        war.first_time(f"signed:{self.treaty}")
        truce = (FINNISH_TRUCE,) if self.treaty == MOSCOW_PEACE else ()
        war.set_politics(treaties=(*politics.treaties, self.treaty), truces=politics.truces + truce)
        one, other = map(war.name, treaty.parties)
        war.log(f"{one} and {other} sign the {treaty.name}.", treaty.rule, kind="news")
        war.hooks.signed.run(war, self.treaty)


def tear_up(war: War, nation: str, name: str, price: int) -> None:
    treaty, politics = TREATIES[name], war.state.politics
    war.state.cash[nation] -= price
    war.first_time(f"signed:{name}")
    war.set_politics(
        treaties=tuple(each for each in politics.treaties if each != name),
        truces=tuple(t for t in politics.truces if (name, t) != (MOSCOW_PEACE, FINNISH_TRUCE)),
    )
    paid = f", for {price} IPP" if price else ""
    text = f"{war.name(nation)} tears up the {treaty.name}{paid}."
    war.log(text, treaty.rule, kind="news", nation=nation)


@RULES.war_declared
def war_ends_a_pact(war: War, nation: str, target: str) -> None:
    """An attack on a puppet can bring war with its master, with no declaration to bar."""
    for name, treaty in TREATIES.items():
        if stands(war, name) and {nation, target} == set(treaty.parties):
            tear_up(war, nation, name, min(treaty.exit, war.state.cash.get(nation, 0)))


@RULES.anytime
def treaty_orders(war: War, nation: str) -> Iterable[Prompt]:
    options = []
    for name, treaty in TREATIES.items():
        if nation not in treaty.parties:
            continue
        if stands(war, name) and war.state.cash[nation] >= treaty.exit:
            price = f"Costs {treaty.exit} IPP" if treaty.exit else "Free"
            warning = warn("Breaking an agreement", "It can never be signed again. Tear it up?")
            options.append(
                Option(f"end:{name}", f"Tear up the {treaty.name}", price, confirm=warning)
            )
        elif may_sign(war, name) and all(offer.topic != name for offer in war.state.offers):
            verb = "Impose" if name == MOSCOW_PEACE else "Propose"
            options.append(Option(f"sign:{name}", f"{verb} the {treaty.name}", treaty.terms))
    if options:
        ask = war.ask(nation, f"treaties:{nation}", "Treaties", "GW-treaties")
        yield ask.choose(options, partial(_order, war, nation))


def _order(war: War, nation: str, choice: str) -> None:
    verb, name = choice.split(":")
    treaty = TREATIES[name]
    if verb == "end":
        tear_up(war, nation, name, treaty.exit)
    elif name == MOSCOW_PEACE:
        war.then(Sign(name))
    else:
        other = next(party for party in treaty.parties if party != nation)
        war.use(f"proposed:{name}")
        text = f"{war.name(nation)} proposes the {treaty.name}. {treaty.terms}"
        war.offer(Offer(war.seat(nation), war.seat(other), name, text, treaty.rule, Sign(name)))


@RULES.declaration_bar
def pact_bar(war: War, nation: str, target: str) -> Bar | None:
    for name in war.state.politics.treaties:
        treaty = TREATIES.get(name)
        if treaty and {nation, target} == set(treaty.parties):
            return Bar(f"First tear up the {treaty.name}, under Orders.", treaty.rule)
    return None


def pact_pays(war: War) -> bool:
    poland = (*WESTERN_POLAND, *EASTERN_POLAND)
    return stands(war, NAZI_SOVIET) and all(war.owner(zone) in PACT_TRADE for zone in poland)


@RULES.round_ends
def pay_pact_benefits(war: War) -> None:
    if pact_pays(war):
        for nation, amount in PACT_TRADE.items():
            war.state.cash[nation] += amount
            text = f"{war.name(nation)} gains {amount} IPP from trade under the pact."
            war.log(text, "GW-molotov-ribbentrop", kind="income", nation=nation)


@RULES.nation_page
def treaties_signed(war: War, nation: str) -> Iterable[Section]:
    rows = tuple(
        Row((treaty.name, treaty.terms), rule=treaty.rule, done=stands(war, name))
        for name, treaty in TREATIES.items()
        if nation in treaty.parties and (stands(war, name) or may_sign(war, name))
    )
    yield Section("Treaties", rows=rows, rule="GW-treaties")
