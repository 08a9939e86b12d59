"""The warlords' choice when China is invaded, and the Soviet intervention in Sinkiang."""

from collections.abc import Callable
from functools import partial

from maproom.engine.errors import Bar
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.china import invasion
from maproom.games.global_war.china.factions import CCP, KMT, is_warlord
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.politics.neutrals import align, control
from maproom.games.global_war.state import COMBAT, Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import starts_war
from maproom.systems.zone_war.plans import Entry

RULES = Hooks()
RULES.drop(invasion.warlords_take_sides)

SINKIANG, TSINGHAI, USSR = "sinkiang", "tsinghai", "ussr"
"""Each warlord has the id of his zone."""


@RULES.game_begins
def sinkiang_militia(war: War) -> None:
    owner = war.owner(SINKIANG)
    war.state.add(SINKIANG, "militia", owner)
    war.log("Sinkiang raises 1 militia.", "CAW-1.0", nation=owner, zone=SINKIANG)


@RULES.at_start_of(COMBAT)
def warlords_choose_between_the_chinese(war: War) -> None:
    invasion.take_sides(war, (CCP,), "CAW-5.0b", "CAW-5.0c")


@RULES.amends(invasion.into_china)
def into_sinkiang(
    into_china: Callable[..., Entry | Bar | None], war: War, nation: str, zone: str
) -> Entry | Bar | None:
    usual = into_china(war, nation, zone)
    if (nation, zone) != (USSR, SINKIANG) or not is_combat_move(war):
        return usual
    if war.owner(zone) == KMT and isinstance(usual, Bar):
        return Bar("Sinkiang has joined the KMT: it is too late to intervene.", "CAW-4.4d")
    if not is_warlord(war, war.owner(zone)) or war.relations.at_war(USSR, SINKIANG):
        return usual
    first = values(war).intervention_from
    if war.state.date < first:
        return Bar(f"The USSR may intervene in Sinkiang from {date_name(first)}.", "CAW-4.4a")
    warning = "Win, and you control Sinkiang. Fail, and it joins the KMT with Tsinghai."
    return Entry(True, "Intervenes", starts_war(warning), partial(_intervene, war))


def _intervene(war: War) -> None:
    begin_war(war, USSR, SINKIANG)
    text = "The USSR intervenes in Sinkiang."
    war.log(text, "CAW-4.4a", kind="news", nation=USSR, zone=SINKIANG)


def _is_intervention(war: War, attacker: str, zone: str) -> bool:
    return (attacker, zone) == (USSR, SINKIANG) and is_warlord(war, war.owner(zone))


@RULES.captor
def the_warlord_keeps_his_land(war: War, conqueror: str, zone: str, owner: str) -> str:
    return SINKIANG if _is_intervention(war, conqueror, zone) else owner


@RULES.battle_ends
def intervention_is_decided(war: War, battle: Battle, won: bool) -> None:
    if not _is_intervention(war, battle.attacker, battle.zone):
        return
    if won:
        politics = war.state.politics
        wars = tuple(pair for pair in politics.wars if pair != (SINKIANG, USSR))
        war.set_politics(wars=wars, pacts=(*politics.pacts, (SINKIANG, USSR)))
        control(war, SINKIANG, USSR, "CAW-4.4b")
        return
    for warlord in SINKIANG, TSINGHAI:
        if is_warlord(war, warlord) and KMT not in war.relations.gone:
            align(war, warlord, KMT, "CAW-4.4c")
