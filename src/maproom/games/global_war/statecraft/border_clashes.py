"""One exchange of fire across a frontier, without a war."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.stating import attackers_in
from maproom.games.global_war.combat.withdrawal import withdraw
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.state import COMBAT_MOVEMENT, Battle
from maproom.games.global_war.statecraft.treaties import JAPANESE_SOVIET, NAZI_SOVIET, stands
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Statement
from maproom.systems.zone_war.plans import Entry, Leg, Plans, add_leg
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RIVALS = {"japan": "ussr", "ussr": "japan", "france": "germany", "germany": "france"}


def frontier(war: War, nation: str) -> list[tuple[str, str]]:
    """Each zone of its own from which it may start a clash, with the zone across the border."""
    rival = RIVALS.get(nation)
    if rival is None or war.relations.at_war(nation, rival):
        return []
    if nation in ("japan", "ussr"):
        manchukuo = () if stands(war, JAPANESE_SOVIET) else war.map.group("manchukuo")
        borders = [(zone, near) for zone in manchukuo for near in war.map.by_land[zone]]
    else:
        poland_attacked = war.relations.at_war("germany", "poland") or war.owns("germany", "warsaw")
        phoney_war = stands(war, NAZI_SOVIET) and poland_attacked
        borders = [("alsace-lorraine", "bavaria")] if phoney_war else []
    return [
        (here, there)
        for border in borders
        for here, there in (border, border[::-1])
        if (war.owner(here), war.owner(there)) == (nation, rival)
        if any(unit.nation == rival and _would_fight(war, unit) for unit in war.state.at(there))
    ]


def _would_fight(war: War, unit: Unit) -> bool:
    kind = war.type(unit)
    return kind.defence > 0 and "seaplane" not in kind.traits


@RULES.orders
def start_a_clash(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != COMBAT_MOVEMENT or not (borders := frontier(war, nation)):
        return
    ready = {
        here: [u for u in war.state.at(here) if u.nation == nation and _may_clash(war, u)]
        for here, _ in borders
    }
    if any(ready.values()):
        hint = "One exchange of fire. Nobody goes to war, and no land changes hands."
        ask = war.ask(nation, "border-clash", "Start a border clash", "GW-border-clash", hint)
        yield move_prompt(war, ask, ready, partial(_plan, war, borders))


def _may_clash(war: War, unit: Unit) -> bool:
    kind = war.type(unit)
    return unit.left is None and kind.attack > 0 and not kind.traits & {"seaplane", "strategic"}


def _plan(war: War, borders: list[tuple[str, str]], origin: str, units: list[Unit]) -> Plans:
    plans: Plans = {}
    for there in (there for here, there in borders if here == origin):
        way = Entry(True, "Border clash", on_enter=partial(_begin, war, there))
        for unit in units:
            left = 1 if war.realm(unit) == "air" and moves_left(war, unit, origin) else 0
            add_leg(plans, Leg([unit], (origin, there), left, "GW-border-clash"), way)
    return plans


def _begin(war: War, zone: str) -> None:
    war.open_incident(zone, war.owner(zone))
    war.use(f"clash:{zone}")


def _is_clash(war: War, zone: str) -> bool:
    """A declaration of war makes it an ordinary attack."""
    return bool(war.used(f"clash:{zone}")) and not war.relations.at_war(war.leader, war.owner(zone))


@RULES.entry
def nobody_moves_up_to_a_clash(war: War, nation: str, zone: str) -> Bar | None:
    if not _is_clash(war, zone):
        return None
    reason = "Only units that began next door join a border clash. Send them from Orders."
    return Bar(reason, "GW-border-clash")


@RULES.statement
def one_exchange(war: War, setting: Setting, statement: Statement) -> Statement:
    return replace(statement, limit=1) if _is_clash(war, setting.zone) else statement


@RULES.exchange_ends
def both_sides_draw_back(war: War, battle: Battle) -> None:
    if _is_clash(war, battle.zone) and attackers_in(war, battle.zone):
        withdraw(war, battle.zone)
