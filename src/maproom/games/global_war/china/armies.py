"""How Chinese armies are raised, paid for and kept in the line."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.china.factions import CCP, JAPAN, KMT, china_values, is_faction
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.combat.stating import attackers_in, defenders_in
from maproom.games.global_war.combat.withdrawal import lose_heart
from maproom.games.global_war.economy.product import site
from maproom.games.global_war.economy.supply import railways
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.state import PLACEMENT, Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.trays import NO_LIMIT, Site
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

GUNS = ("artillery", "aa-gun")
RECRUITS = {"infantry": 1, "militia": 2}


def levy_sites(war: War, nation: str, zones: Iterable[str]) -> list[Site]:
    """Room without limit in those of these Chinese zones that it has held all turn."""
    held = [zone for zone in zones if war.owner(zone) == nation and zone not in war.state.taken]
    return [site(war, zone, "levy", NO_LIMIT) for zone in held if zone in war.map.in_play]


@RULES.sites
def no_factory_needed(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    unit = war.data.units.get(kind) if is_faction(war, nation) else None
    if unit is None or unit.raised:
        return usual
    if unit.group == "infantry" or "cavalry" in unit.traits:
        return levy_sites(war, nation, war.map.group("china-theatre"))
    if nation == CCP and kind in GUNS:
        return usual + levy_sites(war, CCP, _railheads(war, war.state.zones_of("ussr")))
    return usual


@RULES.on_sale
def soviet_guns(war: War, nation: str, kind: str, usually: bool) -> bool:
    if nation != CCP or usually or kind not in GUNS:
        return usually
    return bool(_railheads(war, war.state.zones_of("ussr")))


def _railheads(war: War, soviet: Iterable[str]) -> list[str]:
    """The CCP zones that a railway through Communist land joins to any of these."""
    hosts = war.relations.hosts("ussr") | {CCP}
    sources = [zone for zone in soviet if war.owner(zone) == "ussr"]
    reached = distances(sources, railways(war), lambda zone: war.owner(zone) in hosts)
    return [zone for zone in reached if war.owner(zone) == CCP]


@RULES.income
def chinese_bonuses(war: War, nation: str) -> Iterable[Income]:
    china = china_values(war)
    if nation == JAPAN:
        if held := sum(war.owner(zone) == JAPAN for zone in china.japanese_bonus):
            yield Income("China's richest provinces", held, "GW-china-income")
    elif (
        nation == CCP
        and war.relations.fights_a_major(CCP)
        and _railheads(war, war.map.home("ussr"))
    ):
        yield Income("A railway to the USSR", china.soviet_railway, "GW-china-income")


@RULES.at_start_of(PLACEMENT)
def ccp_recruits(war: War) -> None:
    if war.leader == CCP and is_faction(war, CCP):
        war.then(CcpRecruits("GW-china-recruit"))


class CcpRecruits(Step, tag="gw.china-recruit"):
    rule: str

    def run(self, war: War) -> None:
        if zones := len(war.state.zones_of(CCP)):
            roll = war.d12(CCP, "Recruitment", at=zones)
            found = "finds recruits" if roll.hits else "finds no recruits"
            text = f"{war.name(CCP)} {found}: it needed {zones} or less, and rolled {roll.total}."
            war.log(text, self.rule, kind="dice", nation=CCP, rolls=(roll,))
            if roll.hits:
                war.then(Enlist())


class Enlist(Step, tag="gw.china-enlist"):
    def ask(self, war: War) -> Iterable[Prompt]:
        options = [
            Option(kind, war.count(kind, count), icon=kind, nation=CCP)
            for kind, count in RECRUITS.items()
        ]
        hint = "They are free. Militia only defend, and stay where you place them."
        ask = war.ask(CCP, "china-recruits", "Choose your recruits", "GW-china-recruit", hint)
        yield ask.choose(options, partial(self._enlist, war))

    def _enlist(self, war: War, kind: str) -> None:
        war.end(self)
        war.state.add_to_tray(CCP, kind, RECRUITS[kind])


def _may_lose_heart(war: War, unit: Unit) -> bool:
    conscript = not war.type(unit).traits.isdisjoint(("regular", "cavalry"))
    return conscript and unit.nation == KMT and is_faction(war, KMT)


@RULES.profile
def kmt_morale(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if unit.nation == KMT and profile.attacking and _may_lose_heart(war, unit):
        profile.flees = china_values(war).morale


@RULES.battle_begins
def kmt_morale_against_nobody(war: War, battle: Battle) -> None:
    if battle.attacker != KMT or defenders_in(war, battle.zone, KMT):
        return
    if troops := [unit for unit in attackers_in(war, battle.zone) if _may_lose_heart(war, unit)]:
        morale = china_values(war).morale
        roll = war.d12(KMT, "Morale", at=morale - 1, count=len(troops))
        text = f"{war.name(KMT)} tests its morale: {roll.hits} of {len(troops)} march on."
        war.log(text, "GW-kmt-morale", kind="dice", nation=KMT, zone=battle.zone, rolls=(roll,))
        fled = [unit for unit, face in zip(troops, roll.faces, strict=True) if face >= morale]
        lose_heart(war, battle.zone, fled)
