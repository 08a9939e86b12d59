"""The three truces, and the wars that a continuation allows or demands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from maproom.engine.errors import Bar
from maproom.engine.scene import Row
from maproom.games.global_war.calendar import january
from maproom.games.global_war.east_vs_west.sequel import (
    AXIS_SPLIT,
    GERMAN_SOVIET_TRUCE,
    GERMAN_WESTERN_TRUCE,
    JAPANESE_WESTERN_TRUCE,
    PLUTO,
    UNTHINKABLE,
    Sequel,
    is_open,
)
from maproom.games.global_war.east_vs_west.settlements import make_peace
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.statecraft import monroe
from maproom.games.global_war.statecraft.right_to_declare import allies_need_a_cause, provoke
from maproom.games.global_war.statecraft.spheres import soviet_sphere
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

EUROPEAN_AXIS = ("germany", "italy")
WEST = ("usa", "britain", "fec", "anzac", "france")


def _germany_rules_the_west(war: War) -> bool:
    homes = (*war.map.home("france"), *war.map.home("britain"))
    return war.owns("germany", *homes) and war.relations.side(war.owner("rome")) == "axis"


def _japan_or_the_ussr_is_out(war: War) -> bool:
    return not war.relations.gone.isdisjoint(("japan", "ussr"))


class Truce(NamedTuple):
    axis: tuple[str, ...]
    others: tuple[str, ...]
    rule: str
    monroe: str = ""
    """The rule by which its Axis parties keep out of the Americas."""
    also_ends: Callable[[War], bool] = lambda war: False
    how: str = ""


TRUCES = {
    GERMAN_SOVIET_TRUCE: Truce(
        EUROPEAN_AXIS,
        ("ussr",),
        "EVW-4.1.3",
        also_ends=_germany_rules_the_west,
        how=", or Germany holds all France and Britain while the Axis has Rome",
    ),
    GERMAN_WESTERN_TRUCE: Truce(
        EUROPEAN_AXIS,
        (*WEST, "kmt"),
        "EVW-5.0b",
        "EVW-5.1.7",
        _japan_or_the_ussr_is_out,
        ", or Japan or the USSR surrenders",
    ),
    JAPANESE_WESTERN_TRUCE: Truce(("japan",), WEST, "EVW-6.0b", "EVW-6.1.4"),
}


def _agreed(war: War) -> list[str]:
    return [name for name in war.state.read(Sequel).open if name in TRUCES]


def _among(war: War, majors: tuple[str, ...], nation: str) -> bool:
    return war.relations.master(nation) in majors


def binds(war: War, name: str) -> bool:
    return f"evw.freed:{name}" not in war.state.happened and not TRUCES[name].also_ends(war)


def cease_fire(war: War) -> None:
    for name in _agreed(war):
        truce = TRUCES[name]
        make_peace(war, partial(_among, war, truce.axis), partial(_among, war, truce.others))
        for nation in truce.axis:
            # The Allies need no new cause once the truce stops binding.
            provoke(war, nation)
        war.log(f"The guns fall silent. {_terms(name)}", truce.rule, kind="news")


def _terms(name: str) -> str:
    return f"The truce holds until a party to it takes another major's capital{TRUCES[name].how}."


def truce_rows(war: War) -> tuple[Row, ...]:
    ended = "It no longer binds: either party may declare war."
    return tuple(
        Row(
            (terms(war).continuations[name].title, _terms(name) if binds(war, name) else ended),
            rule=TRUCES[name].rule,
            done=binds(war, name),
        )
        for name in _agreed(war)
    )


@RULES.declaration_bar
def a_truce_is_unbreakable(war: War, nation: str, target: str) -> Bar | None:
    for name in _agreed(war):
        truce = TRUCES[name]
        opposed = any(
            _among(war, truce.axis, one) and _among(war, truce.others, other)
            for one, other in ((nation, target), (target, nation))
        )
        if opposed and binds(war, name):
            return Bar(f"You have a truce with {war.name(target)}. {_terms(name)}", "EVW-1.2.1a")
    return None


@RULES.captured
def a_capital_falls(war: War, conqueror: str, zone: str, loser: str) -> None:
    capitals = war.data.nations[loser].capital, war.state.capitals.get(loser)
    if loser not in war.relations.majors or zone not in capitals:
        return
    for name in _agreed(war):
        party = _among(war, TRUCES[name].axis + TRUCES[name].others, conqueror)
        if party and war.first_time(f"evw.freed:{name}"):
            title = terms(war).continuations[name].title
            text = f"{title} no longer binds, now that {war.place(zone)} has fallen."
            war.log(text, "EVW-1.2.1b", kind="news", zone=zone)


def _monroe_rule(war: War, nation: str) -> str:
    for name in _agreed(war):
        if TRUCES[name].monroe and _among(war, TRUCES[name].axis, nation) and binds(war, name):
            return TRUCES[name].monroe
    return ""


@RULES.fence
def the_americas_are_closed(war: War, unit: Unit) -> Fence | None:
    rule = _monroe_rule(war, unit.nation)
    if not rule or not is_combat_move(war):
        return None
    bar = Bar("The truce binds you to the Monroe Doctrine.", rule)
    return lambda here, there: bar if there in war.map.group("americas") else None


@RULES.plans
def american_waters_are_closed(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    if _monroe_rule(war, units[0].nation):
        for to in [to for to, plan in plans.items() if plan.entry.confirm == monroe.WARNING]:
            del plans[to]


RULES.suspend(soviet_sphere, lambda war: is_open(war, GERMAN_SOVIET_TRUCE))
RULES.suspend(
    allies_need_a_cause,
    lambda war: is_open(war, AXIS_SPLIT, UNTHINKABLE, PLUTO),
)


def _duty(war: War) -> tuple[str, str, int, str] | None:
    """Who must declare war on whom, by when, and by which rule."""
    since = war.state.read(Sequel).since
    if is_open(war, UNTHINKABLE):
        return "ussr", "japan", since, "EVW-3.0b"
    if is_open(war, JAPANESE_WESTERN_TRUCE):
        return "japan", "ussr", since, "EVW-6.1.1"
    if is_open(war, AXIS_SPLIT):
        return "japan", "ussr", max(since, january(1946)), "EVW-7.1.2"
    return None


@RULES.at_start_of(COMBAT_MOVEMENT)
def a_war_falls_due(war: War) -> None:
    if duty := _duty(war):
        nation, target, date, rule = duty
        due = nation == war.leader and war.state.date >= date and target in war.powers
        if due and not war.relations.at_war(nation, target):
            war.log(f"{war.name(nation)} must now fight {war.name(target)}.", rule, nation=nation)
            declare_war(war, nation, target)
