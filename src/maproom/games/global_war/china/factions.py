"""The parties to China's civil war, and where they may go and whom they may fight."""

from functools import partial

from maproom.engine.errors import Bar
from maproom.engine.state import Record
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.state import COMBAT, PLACEMENT
from maproom.games.global_war.tables import Count, Price, Row
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

KMT, CCP, DADAO, JAPAN = "kmt", "ccp", "dadao", "japan"
RIVALS = {KMT: CCP, CCP: KMT}


class China(Row, frozen=True):
    morale: Price
    """The roll from which an attacking KMT unit falls back."""
    backfire: Price
    """The influence roll that hands a warlord to the KMT."""
    major_income: Price
    japanese_bonus: tuple[str, ...]
    """The zones that each pay Japan 1 more."""
    soviet_railway: Count


class CivilWar(Record, tag="gw.civil-war"):
    winner: str = ""


RULES = Hooks()
china_values = RULES.table("china", China)


def is_faction(war: War, nation: str) -> bool:
    """Whether it is the KMT or the CCP, and still under China's rules for want of major rank."""
    return nation in RIVALS and nation not in war.relations.majors


def is_outsider(war: War, nation: str) -> bool:
    return nation not in (KMT, CCP, DADAO) and not war.data.nations[nation].warlord


def is_warlord(war: War, nation: str) -> bool:
    """Whether it is a warlord who has not yet taken a side."""
    return bool(nation) and war.data.nations[nation].warlord and war.relations.is_neutral(nation)


def warlords(war: War) -> list[str]:
    owners = (war.owner(zone) for zone in war.map.group("china") if zone in war.map.in_play)
    return [owner for owner in dict.fromkeys(owners) if is_warlord(war, owner)]


def borders_of(war: War, warlord: str) -> list[str]:
    """The zones next to a warlord's."""
    own = [zone for zone in war.map.group("china") if war.owner(zone) == warlord]
    return list(dict.fromkeys(near for zone in own for near in war.map.by_land[zone]))


@RULES.fence
def confinement(war: War, unit: Unit) -> Fence | None:
    confined = is_faction(war, unit.nation) and war.state.read(CivilWar).winner != unit.nation
    return partial(_beyond_china, war, unit.nation) if confined or unit.nation == DADAO else None


def _beyond_china(war: War, nation: str, here: str, there: str) -> Bar | None:
    theatre = war.map.group("china-theatre")
    shores = war.map.coast[there] if there in war.map.seas else (there,)
    if any(zone in theatre for zone in shores):
        return None
    return Bar(f"{war.name(nation)} stays in China while the civil war lasts.", "GW-china-confined")


@RULES.declaration_bar
def only_on_outsiders_in_china(war: War, nation: str, target: str) -> Bar | None:
    if not is_faction(war, nation) or not is_outsider(war, target):
        return None
    force = war.relations.force(target)
    for zone in war.map.group("china-theatre"):
        if war.owner(zone) in force or any(unit.nation in force for unit in war.state.at(zone)):
            return None
    reason = f"Until it is a major, {war.name(nation)} fights only outsiders who are in China."
    return Bar(reason, "GW-china-declare")


@RULES.at_end_of(COMBAT, PLACEMENT)
def civil_war_ends(war: War) -> None:
    armed = [nation for nation in RIVALS if _has_an_army(war, nation)]
    winner = armed[0] if len(armed) == 1 else ""
    if armed and winner != war.state.read(CivilWar).winner:
        war.state.edit(CivilWar).winner = winner
        text = "The Chinese civil war flares up again."
        if winner:
            text = f"{war.name(RIVALS[winner])} has no army: {war.name(winner)} wins the civil war."
        war.log(text, "GW-china-civil-war", kind="news", nation=winner)


def _has_an_army(war: War, nation: str) -> bool:
    return any(war.type(unit).move and not unit.lender for _, unit in war.state.units_of(nation))


@RULES.tables_read
def names_exist(war: War) -> None:
    zones = china_values(war).japanese_bonus
    check_names("china.japanese_bonus", "zone", zones, war.data.zones)
