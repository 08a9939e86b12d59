"""Who may declare war on whom, beyond having the income for it, and what it costs."""

from collections.abc import Iterable

from maproom.engine.errors import Bar
from maproom.games.global_war.economy.income import income_level, raise_income
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.statecraft.spheres import has_left_its_sphere
from maproom.games.global_war.war import War

RULES = Hooks()

PENALTY = 10


def provoke(war: War, nation: str) -> None:
    """Give the Allies cause against an Axis major: it has armed their enemy or sunk their aid."""
    war.first_time(f"declared:{nation}")


@RULES.game_begins
def earlier_wars_count(war: War) -> None:
    if war.state.date > 1:
        for nation in war.powers:
            if war.relations.enemies(nation):
                provoke(war, nation)


def _is_mobilized(war: War, nation: str) -> bool:
    return nation not in war.state.peace_income


def _holds_allied_land(war: War, nations: list[str]) -> bool:
    relations = war.relations
    originals = {war.data.zones[zone].owner for zone in war.state.zones_of(*nations)}
    return any(relations.side(each) == "allies" for each in originals & relations.majors)


@RULES.declaration_bar
def allies_need_a_cause(war: War, nation: str, target: str) -> Bar | None:
    relations, happened = war.relations, war.state.happened
    if relations.side(nation) != "allies" or target not in war.powers or nation == "kmt":
        return None
    if relations.side(target) == "axis":
        if f"declared:{target}" in happened or _holds_allied_land(war, [target]):
            return None
        return Bar(f"{war.name(target)} has not yet given the Allies cause.", "GW-cause")
    if nation not in relations.majors:
        reason = "Free France fights the Comintern only once the USA is at war with the USSR."
        return None if relations.at_war("usa", "ussr") else Bar(reason, "GW-cause")
    comintern = [each for each in war.powers if relations.side(each) == "comintern"]
    cause = "comintern-attacked" in happened or _holds_allied_land(war, comintern)
    if _is_mobilized(war, "usa") and (cause or has_left_its_sphere(war)):
        return None
    reason = "The Allies need the USA at full income, and a cause, to attack the Comintern."
    return Bar(reason, "GW-cause")


@RULES.declaration_bar
def other_limits(war: War, nation: str, target: str) -> Bar | None:
    relations = war.relations
    if nation == "france" and nation not in relations.majors and target not in war.powers:
        return Bar("Free France cannot attack a minor nation.", "GW-cause")
    if nation == "ussr" and target in ("mongolia", "tannu-tuva"):
        return Bar(f"{war.name(target)} is a Soviet satellite.", "GW-special-alignments")
    ally = relations.side(target) == "allies" and target in relations.majors
    if nation == "ussr" and ally and not _is_mobilized(war, target):
        level = income_level(war, target)
        reason = f"The USSR may attack an Ally only at full income; {war.name(target)} has {level}."
        return Bar(reason, "GW-cause")
    return None


@RULES.war_declared
def price_of_aggression(war: War, nation: str, target: str) -> None:
    relations = war.relations
    if relations.side(nation) == "comintern" and relations.side(target) == "allies":
        if target in relations.majors:
            war.first_time("comintern-attacked")
            raise_income(war, nation, -PENALTY, "War on an Ally", "GW-aggression")
    elif relations.side(nation) == "allies" and nation in relations.majors:
        if not relations.is_neutral(target):
            return
        if nation == "usa" and not relations.fights_a_major(nation):
            full = war.data.nations[nation].full_income
            war.state.peace_income.setdefault(nation, full)
            raise_income(war, nation, -PENALTY, "War on a neutral", "GW-aggression")
        else:
            paid = min(PENALTY, war.state.cash[nation])
            war.state.cash[nation] -= paid
            war.use(f"fine:{nation}", PENALTY - paid)
            text = f"{war.name(nation)} pays {PENALTY} IPP for attacking a neutral"
            owed = f", {PENALTY - paid} of it from this turn's income" if paid < PENALTY else ""
            war.log(f"{text}{owed}.", "GW-aggression", nation=nation)


@RULES.income
def unpaid_fine(war: War, nation: str) -> Iterable[Income]:
    if nation in war.state.active and (owed := war.used(f"fine:{nation}")):
        yield Income("Owed for attacking a neutral", -owed, "GW-aggression")
