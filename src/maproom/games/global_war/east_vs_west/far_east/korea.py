"""Korea, divided between the USA and the USSR."""

from maproom.engine.errors import Bar
from maproom.games.global_war.china.factions import CCP
from maproom.games.global_war.east_vs_west.sequel import CHINA_WON, PLUTO, Sequel, is_open
from maproom.games.global_war.economy.product import site
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import NO_LIMIT, Site
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

KOREA = "korea"
OCCUPATION = "occupation"
BAR = Bar("The occupation forces may not leave a divided Korea.", "EVW-2.2.4a")


def divide(war: War) -> None:
    war.state.coholders[KOREA] = ("usa",)
    war.state.put(KOREA, [unit.marked(OCCUPATION) for unit in war.state.at(KOREA)])


@RULES.fence
def occupiers_stay(war: War, unit: Unit) -> Fence | None:
    return (lambda here, there: BAR) if OCCUPATION in unit.marks else None


@RULES.battle_ends
def the_victor_has_all_korea(war: War, battle: Battle, won: bool) -> None:
    if battle.zone != KOREA or not won:
        return
    if not war.foes(KOREA, battle.attacker).isdisjoint(war.state.coholders.get(KOREA, ())):
        del war.state.coholders[KOREA]
    if KOREA not in war.state.coholders:
        war.state.put(KOREA, [unit.marked(OCCUPATION, False) for unit in war.state.at(KOREA)])


@RULES.milestone
def the_north_passes_to_the_ccp(war: War, milestone: str) -> None:
    if milestone != CHINA_WON or war.state.read(Sequel).china != CCP:
        return
    if is_open(war, PLUTO) and war.owner(KOREA) == "ussr":
        war.state.owners[KOREA] = CCP
        soviet = [unit for unit in war.state.at(KOREA) if unit.nation == "ussr"]
        war.state.change(KOREA, soviet, nation=CCP)
        text = "Soviet Korea passes to the CCP, with the troops there."
        war.log(text, "EVW-2.2.4b", kind="news", nation=CCP, zone=KOREA)


@RULES.sites
def the_ccp_recruits_in_the_north(
    war: War, nation: str, kind: str, usual: list[Site]
) -> list[Site]:
    if nation != CCP or not is_open(war, PLUTO) or war.owner(KOREA) != CCP:
        return usual
    unit = war.data.units.get(kind)
    if unit and unit.realm == "land" and usual and all(each.zone != KOREA for each in usual):
        return [*usual, site(war, KOREA, "levy", NO_LIMIT)]
    return usual
