"""Winning warlords over, for the CCP and for Japan's puppets, the Dadao."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.china.dadao import found_dadao
from maproom.games.global_war.china.factions import (
    CCP,
    DADAO,
    JAPAN,
    KMT,
    borders_of,
    china_values,
    is_faction,
    warlords,
)
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.state import PLACEMENT, PRODUCTION, Position
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-china-influence"
WON_OVER = "china:won-over"


@RULES.at_end_of(PRODUCTION)
def note_garrisons(war: War) -> None:
    """Only a unit that has stood in its zone since the turn began lends influence."""
    if war.leader in (CCP, JAPAN) and warlords(war):
        for zone, unit in war.state.units_of(*war.movers):
            if war.realm(unit) == "land" and war.owner(zone) in war.movers:
                war.use(f"garrison:{zone}:{unit.id}")


def _is_garrisoned(state: Position, zone: str) -> bool:
    return any(f"garrison:{zone}:{unit.id}" in state.used for unit in state.at(zone))


@RULES.at_start_of(PLACEMENT)
def ccp_is_asked(war: War) -> None:
    if war.leader == CCP and is_faction(war, CCP):
        war.then(Influence())


class Influence(Step, tag="gw.china-influence"):
    def ask(self, war: War) -> Iterable[Prompt]:
        for prompt in _courtship(war, CCP):
            yield prompt.button(Option("end", "Not this turn"), partial(war.end, self))


@RULES.orders
def japan_may_try(war: War, nation: str) -> Iterable[Prompt]:
    if nation == JAPAN and war.state.phase == PLACEMENT:
        yield from _courtship(war, JAPAN)


def _courtship(war: War, nation: str) -> Iterable[Prompt]:
    if war.used(RULE):
        return
    options = [option for warlord in warlords(war) for option in _bids(war, nation, warlord)]
    if options:
        backfire = china_values(war).backfire
        joins = "you" if nation == CCP else "the Dadao, your puppets,"
        hint = (
            f"Roll low, and he joins {joins} with all his land and troops. On a {backfire} he "
            "joins the KMT. Money kept back from Production improves the chance."
        )
        ask = war.ask(nation, "influence", "Win over a warlord", RULE, hint)
        yield ask.choose(options, partial(_court, war, nation))


def _sway(war: War, nation: str, warlord: str) -> int:
    """How many of its zones touch the warlord's, if it has garrisoned any of them."""
    own = [zone for zone in borders_of(war, warlord) if war.owner(zone) in war.movers]
    return len(own) if any(_is_garrisoned(war.state, zone) for zone in own) else 0


def _bids(war: War, nation: str, warlord: str) -> Iterable[Option]:
    if sway := _sway(war, nation, warlord):
        zones = war.state.zones_of(warlord)
        worth = sum(map(war.value, zones))
        troops = war.describe(unit for _, unit in war.state.units_of(warlord))
        for paid in range(min(sway, war.state.cash[nation]) + 1):
            label = war.name(warlord) + (f", paying {paid} IPP" if paid else "")
            detail = f"{sway + paid} in 12. His land is worth {worth}, and he has {troops}"
            yield Option(f"{warlord}:{paid}", label, detail, "" if paid else zones[0])


def _court(war: War, nation: str, bid: str) -> None:
    warlord, paid = bid.split(":")
    backfire = china_values(war).backfire
    war.use(RULE)
    war.state.cash[nation] -= int(paid)
    roll = war.d12(nation, "Influence", min(backfire - 1, _sway(war, nation, warlord) + int(paid)))
    text = (
        f"{war.name(nation)} courts {war.name(warlord)}: "
        f"it needs {roll.at} or less, and rolls {roll.total}."
    )
    war.log(text, RULE, kind="dice", nation=nation, rolls=(roll,))
    if roll.hits and nation == JAPAN:
        found_dadao(war)
        align(war, warlord, DADAO, "GW-dadao")
    elif roll.hits:
        war.use(WON_OVER)
        align(war, warlord, CCP, RULE)
    elif roll.total >= backfire and KMT not in war.relations.gone:
        align(war, warlord, KMT, RULE)
