"""Going to war."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.economy.income import income_level, mobilize
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import pair
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import starts_war

RULES = Hooks()


def declaration_bar(war: War, nation: str, target: str) -> Bar | None:
    relations = war.relations
    side = relations.side(nation)
    if nation in relations.patrons:
        return Bar(
            f"{war.name(nation)} is a controlled minor, and starts no wars.", "GW-controlled"
        )
    if side == relations.side(target):
        reason = f"{war.name(target)} is on your side, and shares its land only once aligned."
        return Bar(reason, "GW-aligned")
    if war.relations.at_truce(nation, target):
        return Bar(f"You have a truce with {war.name(target)}.", "GW-declare")
    leader = relations.head(nation)
    return war.hooks.declaration_bar.first(war, leader, target)


def begin_war(war: War, nation: str, target: str) -> None:
    """Put two nations, each with its whole force, at war, with no further effect."""
    force = war.relations.force
    pairs = (pair(a, b) for a in force(nation) for b in force(target))
    war.set_politics(wars=tuple(dict.fromkeys((*war.state.politics.wars, *pairs))))


def declare_war(war: War, nation: str, target: str, named: str = "") -> None:
    """`named` is what the log calls the target, if not by its own name."""
    if war.relations.at_war(nation, target):
        return
    nation, target = war.relations.head(nation), war.relations.head(target)
    begin_war(war, nation, target)
    war.first_time(f"declared:{nation}")
    text = f"{war.name(nation)} declares war on {named or war.name(target)}."
    war.log(text, "GW-declare", kind="news", nation=nation)
    war.hooks.war_declared.run(war, nation, target)


@RULES.war_declared
def war_brings_full_income(war: War, nation: str, target: str) -> None:
    relations = war.relations
    if nation in relations.majors and target in relations.majors:
        for member in (*relations.force(target), *relations.force(nation)[1:]):
            mobilize(war, member, "War")


@RULES.declaration_bar
def needs_income(war: War, nation: str, target: str) -> Bar | None:
    needed, level = war.data.nations[nation].war_income, income_level(war, nation)
    if level >= needed:
        return None
    reason = f"{war.name(nation)} cannot declare war until its income is {needed}; it is {level}."
    return Bar(reason, "GW-may-declare")


@RULES.anytime
def offer_declarations(war: War, nation: str) -> Iterable[Prompt]:
    """On a major, at any moment. War on a minor is declared by invading it."""
    relations = war.relations
    if not relations.is_head(nation):
        return
    warning = starts_war("Wars do not end. Declare it?")
    options = [
        Option(target, war.name(target), nation=target, confirm=warning)
        for target in war.majors
        if relations.is_head(target)
        if not relations.at_war(nation, target) and not declaration_bar(war, nation, target)
    ]
    if options:
        hint = "To attack a minor nation, simply move in."
        ask = war.ask(nation, f"declare:{nation}", "Declare war", "GW-declare", hint)
        yield ask.choose(options, partial(declare_war, war, nation))
