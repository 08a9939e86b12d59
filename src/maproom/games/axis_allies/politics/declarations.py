"""Declaring war."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.wording import listed
from maproom.games.axis_allies.politics.conditions import holds
from maproom.games.axis_allies.politics.stances import change_stances, changes
from maproom.games.axis_allies.politics.triggers import moments
from maproom.games.axis_allies.tables import Declaration
from maproom.games.axis_allies.war import War

RULE = "AA-politics"


def open_declarations(war: War, nation: str) -> dict[str, Declaration]:
    return {
        key: each
        for key, each in war.map.declarations.items()
        if each.nation == nation and each.cost <= war.state.cash[nation]
        if not war.used(key) and holds(war, each.condition) and changes(war, each.shifts)
    }


def new_enemies(war: War, declaration: Declaration) -> list[str]:
    """Neutrals that follow a power into war are not named."""
    nation = declaration.nation
    foes = [
        shift.second if shift.first == nation else shift.first
        for shift in changes(war, declaration.shifts)
        if nation in (shift.first, shift.second) and war.map.stances[shift.stance].kind == "war"
    ]
    return [foe for foe in foes if war.seat(foe)] or foes


def declaration_orders(war: War) -> Iterable[Prompt]:
    """War is declared as combat movement begins, before anything has moved."""
    if not war.state.tracks and (offered := open_declarations(war, war.active)):
        hint = "Declare before you move anything."
        options = [_option(war, key, each) for key, each in offered.items()]
        ask = war.ask(war.active, "declare", "Declare war", RULE, hint)
        yield ask.choose(options, partial(_declare, war))


def _option(war: War, key: str, declaration: Declaration) -> Option:
    foes = new_enemies(war, declaration)
    label = f"On {listed(map(war.name, foes))}" if foes else war.map.conditions[key].title
    joining = dict.fromkeys(
        war.name(nation)
        for shift in changes(war, declaration.shifts)
        if war.map.stances[shift.stance].kind == "allied" and {shift.first, shift.second} & {*foes}
        for nation in (shift.first, shift.second)
        if nation not in foes and war.seat(nation) == nation
    )
    details = [f"They will side with {listed(joining)}."] * bool(joining)
    details += [f"Costs {declaration.cost} IPC."] * bool(declaration.cost)
    return Option(key, label, " ".join(details), nation=next(iter(foes), ""))


def _declare(war: War, key: str) -> None:
    """The moments since the map's own politics phase come again, to answer the declaration."""
    declaration, sequence, now = war.map.declarations[key], war.map.sequence, war.state.cursor
    war.use(key)
    war.state.cash[war.active] -= declaration.cost
    change_stances(war, declaration.shifts)
    politics = [p for p in sequence if p.nation == war.active and p.kind == "politics"]
    names = [*(f"after:{phase.name}" for phase in politics), f"before:{sequence[now].name}"]
    for name in reversed(names):
        war.then(*moments(war, name))
