"""The Chinese Expeditionary Force."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.china.factions import KMT, confinement
from maproom.games.global_war.china_at_war.recall import Recall
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.economy.supply import trace_supply
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.movement.frontiers import rival_attack
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import HOSTILE, PEACEFUL, Leg, Plans, add_leg
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

CEF, NAME = "CEF", "Chinese Expeditionary Force"
YUNNAN, BURMA, BRITAIN = "yunnan", "burma", "britain"
BEYOND_THE_FEC = ("siam", "annam-tonkin", "cochinchina")
TO_BURMA_FIRST = Bar(f"The {NAME} must first march to Burma.", "CAW-2.2c")
OUT_OF_BOUNDS = Bar(f"The {NAME} stays in the FEC's land, Siam and Indochina.", "CAW-2.2e")


@RULES.orders
def form_the_expedition(war: War, nation: str) -> Iterable[Prompt]:
    state, figures = war.state, values(war)
    if nation != KMT or state.phase != PRODUCTION or state.date < figures.expedition_from:
        return
    if (
        CEF in state.happened
        or state.cash[KMT] < figures.expedition_cost
        or BRITAIN not in war.powers
    ):
        return
    infantry = [u for u in state.at(YUNNAN) if u.nation == KMT and u.kind == "infantry"]
    sizes = range(min(len(infantry), figures.expedition_size), 0, -1)
    if options := [Option(str(size), war.count("infantry", size)) for size in sizes]:
        hint = (
            f"Once a game, for {figures.expedition_cost} IPP. Infantry in Yunnan may then march "
            "to Burma, and serve under British command."
        )
        ask = war.ask(KMT, "expedition", f"Form the {NAME}", "CAW-2.2a", hint, YUNNAN)
        yield ask.choose(options, lambda size: _form(war, infantry[: int(size)]))


def _form(war: War, infantry: list[Unit]) -> None:
    war.first_time(CEF)
    war.state.cash[KMT] -= values(war).expedition_cost
    war.state.put(YUNNAN, [unit.marked(CEF) for unit in infantry])
    text = f"The KMT forms the {NAME} from {war.describe(infantry)}."
    war.log(text, "CAW-2.2a", kind="news", nation=KMT, zone=YUNNAN)


@RULES.amends(confinement)
def it_may_leave_china(usual: Callable[..., Fence | None], war: War, unit: Unit) -> Fence | None:
    return None if CEF in unit.marks else usual(war, unit)


@RULES.fence
def where_it_may_go(war: War, unit: Unit) -> Fence | None:
    if CEF not in unit.marks:
        return None
    return partial(_bounds, war) if unit.lender else _only_to_burma


def _only_to_burma(here: str, there: str) -> Bar | None:
    return None if there == BURMA else TO_BURMA_FIRST


def _bounds(war: War, here: str, there: str) -> Bar | None:
    allowed = war.data.zones[there].owner == "fec" or there in BEYOND_THE_FEC
    return None if allowed else OUT_OF_BOUNDS


@RULES.plans
def over_the_mountains(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """The border is shut to all other troops."""
    if origin != YUNNAN:
        return
    force = [unit for unit in units if CEF in unit.marks and unit.left is None]
    leg, owner = Leg(force, (YUNNAN, BURMA), 0, "CAW-2.2b"), war.owner(BURMA)
    if is_combat_move(war):
        if war.relations.at_war(KMT, owner) and not rival_attack(war, KMT, BURMA):
            add_leg(plans, leg, HOSTILE)
    elif war.relations.side(owner) == war.relations.side(KMT) and BURMA not in war.state.taken:
        add_leg(plans, leg, PEACEFUL)


@RULES.turn_ends
def britain_takes_command(war: War) -> None:
    arrived = [unit for unit in war.state.at(BURMA) if CEF in unit.marks and not unit.lender]
    if arrived and BRITAIN not in war.relations.gone:
        war.state.change(BURMA, arrived, nation=BRITAIN, lender=KMT)
        war.log(f"The {NAME} comes under British command.", "CAW-2.2d", nation=KMT, zone=BURMA)


def _in_touch(war: War) -> list[tuple[str, Unit]]:
    """Those of its units that a supply path joins to Yunnan."""
    if CEF not in war.state.happened or war.owner(YUNNAN) != KMT:
        return []
    abroad = [(zone, unit) for zone, unit in war.state.units_of(BRITAIN) if CEF in unit.marks]
    trail = trace_supply(war, BRITAIN, [YUNNAN], also=[KMT]) if abroad else {}
    return [(zone, unit) for zone, unit in abroad if zone in trail]


def _bring_home(war: War) -> None:
    returning = _in_touch(war)
    for zone, unit in returning:
        war.state.move(zone, YUNNAN, [replace(unit.marked(CEF, on=False), nation=KMT, lender="")])
    text = f"The {NAME} returns to Yunnan: {war.describe(unit for _, unit in returning)}."
    war.log(text, "CAW-2.2f", kind="news", nation=KMT, zone=YUNNAN)


Recall(
    id="recall-expedition",
    name=NAME,
    owner=KMT,
    host="fec",
    phase=PRODUCTION,
    rule="CAW-2.2f",
    possible=lambda war: bool(_in_touch(war)),
    carry_out=_bring_home,
).register(RULES)
