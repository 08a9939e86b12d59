"""What raises the incomes of nations at peace."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from maproom.engine.state import Record
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.economy.income import land_value, raise_income, roll_income
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.references import check_names
from maproom.games.global_war.state import COMBAT_MOVEMENT, Battle
from maproom.games.global_war.statecraft.treaties import EASTERN_POLAND, NAZI_SOVIET, stands
from maproom.games.global_war.war import War

Rises = dict[str, Annotated[str, Meta(pattern=r"^\d\d?([Dd][1-9]\d?)?$")]]


class Trigger(Struct, frozen=True, forbid_unknown_fields=True):
    rises: Rises
    by: tuple[str, ...] = ()
    on: tuple[str, ...] = ()
    under_pact: Rises | None = None
    once: bool = False
    rule: str = "GW-rises"


class Mobilization(Struct, frozen=True, forbid_unknown_fields=True):
    declarations: dict[str, Trigger]
    events: dict[str, Trigger]


class HeldRolls(Record, tag="gw.held-income-rolls"):
    rolls: list[tuple[str, int, int, str, str]] = []
    """The nation, its dice, their sides, the cause and the rule."""


RULES = Hooks()
mobilization = RULES.table("mobilization", Mobilization)


def alarm(war: War, event: str, why: str, only: Iterable[str] | None = None) -> None:
    _apply(war, mobilization(war).events[event], why, only)


def _apply(war: War, trigger: Trigger, why: str, only: Iterable[str] | None = None) -> None:
    softer = trigger.under_pact if stands(war, NAZI_SOVIET) else None
    for nation, rise in (softer or trigger.rises).items():
        if only is None or nation in only:
            count, _, sides = rise.upper().partition("D")
            if not sides:
                raise_income(war, nation, int(count), why, trigger.rule)
            elif war.state.phase == COMBAT_MOVEMENT:
                held = war.state.edit(HeldRolls).rolls
                held.append((nation, int(count), int(sides), why, trigger.rule))
            else:
                roll_income(war, nation, int(count), int(sides), why, trigger.rule)


@RULES.phase_begins
def held_dice_are_rolled(war: War, phase: str) -> None:
    """They wait until every attack is declared, so that until then each can be undone."""
    while war.state.read(HeldRolls).rolls:
        roll_income(war, *war.state.edit(HeldRolls).rolls.pop(0))


@RULES.turn_begins
def time_passes(war: War) -> None:
    date = war.state.date
    if date in (january(1937), january(1938), january(1939)):
        alarm(war, "five-year-plan", "The five-year plan", war.state.active)
    elif date >= july(1939):
        alarm(war, "rearmament", "Rearmament", war.state.active)


@RULES.war_declared
def aggression_alarms(war: War, nation: str, target: str) -> None:
    chinese = target in ("kmt", "ccp") or war.data.nations[target].warlord
    names = {target, "china" if chinese else "neutral" if war.relations.is_neutral(target) else ""}
    for name, trigger in mobilization(war).declarations.items():
        if nation in trigger.by and not names.isdisjoint(trigger.on):
            if not trigger.once or war.first_time(f"alarm:{name}"):
                _apply(war, trigger, f"{war.name(nation)} attacks {war.name(target)}")
            return


@RULES.completed
def capital_ships_alarm(war: War, nation: str, kind: str, zone: str) -> None:
    unit = war.data.units.get(kind)
    if unit and "capital" in unit.traits and nation in ("germany", "italy", "japan"):
        event = "japanese-capital-ship" if nation == "japan" else "european-capital-ship"
        alarm(war, event, f"{war.name(nation)} launches a capital ship")


@RULES.captured
def london_falls(war: War, conqueror: str, zone: str, loser: str) -> None:
    if zone == "london" and loser == "britain" and war.first_time("alarm:london"):
        alarm(war, "london", "London falls")


@RULES.battle_begins
def germany_goes_too_far_east(war: War, battle: Battle) -> None:
    if battle.attacker != "germany" or battle.zone not in EASTERN_POLAND:
        return
    warsaw_fell = war.owner("warsaw") == "germany" and "warsaw" not in war.state.taken
    if not (stands(war, NAZI_SOVIET) and warsaw_fell) and war.first_time("alarm:eastern-poland"):
        alarm(war, "eastern-poland", "Germany attacks eastern Poland")


@RULES.income
def soviet_peacetime_land(war: War, nation: str) -> Iterable[Income]:
    """Below full income, annexations pay on top of the peacetime level and conquests do not."""
    level = war.state.peace_income.get(nation)
    if nation != "ussr" or level is None:
        return
    zones = war.state.zones_of(nation)
    original = sum(war.value(zone) for zone in zones if war.data.zones[zone].owner == nation)
    annexed = sum(war.value(zone) for zone in zones if f"annexed:{zone}" in war.state.happened)
    if unpaid := min(level, land_value(war, nation)) - min(level, original):
        yield Income("Conquests pay nothing before full income", -unpaid, "GW-peace-income")
    if annexed:
        yield Income("Annexed land", annexed, "GW-annexation")


@RULES.tables_read
def names_exist(war: War) -> None:
    table, nations = mobilization(war), war.data.nations
    for part, triggers in ("declarations", table.declarations), ("events", table.events):
        for name, each in triggers.items():
            key = f"mobilization.{part}.{name}"
            check_names(key, "nation", [*each.by, *each.rises, *(each.under_pact or ())], nations)
            check_names(f"{key}.on", "nation", each.on, [*nations, "china", "neutral"])
            check_names(f"{key}.rule", "rule", [each.rule], ("GW-rises", "GW-remembered-rises"))
