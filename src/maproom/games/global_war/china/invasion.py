"""Attacks on warlords, by other Chinese or by outsiders."""

from collections.abc import Sequence
from functools import partial

from maproom.engine.errors import Bar
from maproom.games.global_war.china.factions import (
    CCP,
    DADAO,
    KMT,
    RIVALS,
    CivilWar,
    borders_of,
    is_outsider,
    is_warlord,
    warlords,
)
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.frontiers import rival_attack
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.declarations import begin_war, declaration_bar, declare_war
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import starts_war
from maproom.systems.zone_war.plans import ATTACK, Entry

RULES = Hooks()

INVADED = "china-invaded"
RULE = "GW-china-invasion"
SIDES_OF_THE_DIE = {
    (CCP,): {6: CCP, 12: KMT},
    (DADAO,): {6: DADAO, 12: KMT},
    (CCP, DADAO): {5: CCP, 10: KMT, 12: DADAO},
}
"""By a warlord's neighbours: whom he joins on each roll up to a number."""


@RULES.entry
def into_china(war: War, nation: str, zone: str) -> Entry | Bar | None:
    owner = war.owner(zone)
    if zone not in war.map.group("china") or not is_combat_move(war):
        return None
    if war.relations.at_war(nation, owner) or owner in war.relations.gone:
        return None
    if is_outsider(war, nation):
        return _invasion(war, nation, zone) if owner in RIVALS or is_warlord(war, owner) else None
    if is_warlord(war, owner) and nation not in war.relations.majors:
        return _feud(war, nation, owner)
    return None


def _feud(war: War, nation: str, warlord: str) -> Entry | Bar | None:
    if nation == KMT and war.state.read(CivilWar).winner != KMT:
        return Bar("The KMT may attack a warlord only once the CCP is destroyed.", "GW-warlords")
    protector = CCP if nation == KMT else KMT
    if not war.relations.at_war(nation, protector):
        return None
    note = f"{war.name(warlord)} will join the {war.name(protector)}"
    joins = partial(align, war, warlord, protector, "GW-warlords")
    warning = starts_war(f"If you attack, {note}, with all its land and troops.")
    return Entry(True, note, warning, joins)


def _invasion(war: War, nation: str, zone: str) -> Entry | Bar:
    owner = war.owner(zone)
    if is_warlord(war, owner) and war.relations.side(nation) == "allies":
        return Bar("The Allies never attack a Chinese warlord.", "GW-warlords")
    if bar := rival_attack(war, nation, zone) or declaration_bar(war, nation, owner):
        return bar
    warning = "This is war with all China."
    if warlords(war):
        warning += " When your attacks are declared, every warlord will take a side."
    return Entry(True, "Invades China", starts_war(warning), partial(_invade, war, nation))


def _invade(war: War, nation: str) -> None:
    relations = war.relations
    foes = [
        faction
        for faction in RIVALS
        if relations.side(faction) != relations.side(nation) and faction not in relations.gone
    ]
    for foe in (*foes[1:], *warlords(war)):
        begin_war(war, nation, foe)
    if foes:
        declare_war(war, nation, foes[0], "all China" if foes[1:] else "")


def is_under_attack(war: War) -> bool:
    """Whether an outsider has just fallen on land that the Chinese hold."""
    return is_outsider(war, war.leader) and any(
        ATTACK in unit.did
        and is_outsider(war, unit.nation)
        and war.relations.at_war(unit.nation, war.owner(zone))
        and any(war.relations.at_war(unit.nation, faction) for faction in RIVALS)
        for zone in war.map.group("china")
        if not is_outsider(war, war.owner(zone))
        for unit in war.state.at(zone)
    )


@RULES.at_end_of(COMBAT_MOVEMENT)
def china_is_invaded(war: War) -> None:
    if INVADED not in war.state.happened and is_under_attack(war):
        war.first_time(INVADED)
        _invade(war, war.leader)
        war.log(f"{war.name(war.leader)} invades China.", RULE, kind="news", nation=war.leader)


@RULES.at_start_of(COMBAT)
def warlords_take_sides(war: War) -> None:
    take_sides(war, (CCP, DADAO), RULE, RULE)


def take_sides(war: War, suitors: Sequence[str], by_roll: str, by_default: str) -> None:
    """Borders count as they stood before the first warlord chose."""
    if war.state.happened.get(INVADED) != war.state.date:
        return
    neighbours = {w: [war.owner(zone) for zone in borders_of(war, w)] for w in warlords(war)}
    for warlord, owners in neighbours.items():
        joins, rule = KMT, by_default
        if courted := tuple(suitor for suitor in suitors if suitor in owners):
            table, roll = SIDES_OF_THE_DIE[courted], war.d12(warlord, "Allegiance")
            joins, rule = next(side for most, side in table.items() if roll.total <= most), by_roll
            text = f"{war.name(warlord)} must take a side, and rolls {roll.total}."
            war.log(text, rule, kind="dice", nation=warlord, rolls=(roll,))
        joins = CCP if joins in war.relations.gone else joins
        _join(war, warlord, joins, rule)


def _join(war: War, warlord: str, faction: str, rule: str) -> None:
    """A warlord whose own land is attacked never joins the attacker's friends."""
    zones = war.state.zones_of(warlord)
    attacked = any(ATTACK in unit.did for zone in zones for unit in war.state.at(zone))
    if attacked and not war.relations.at_war(faction, war.leader):
        faction = next(each for each in RIVALS if war.relations.at_war(each, war.leader))
    align(war, warlord, faction, rule)
