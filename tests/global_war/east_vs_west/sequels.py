"""Benches for East vs West."""

from maproom.games.global_war.calendar import july
from maproom.games.global_war.east_vs_west.opening import open_continuations
from tests.global_war.bench import Bench


def pluto(units=None, *, turn="ussr", **setting):
    return Bench(units, scenario="operation-pluto", turn=turn, **setting)


def unthinkable(units=None, *, turn="usa", **setting):
    return Bench(units, scenario="operation-unthinkable", turn=turn, **setting)


def continued(names, units=None, *, before=None, prepare=None, expansions=(), **setting):
    """A 1936 board on which these continuations open in July 1945, after `before(war)`."""

    def open_them(war):
        war.state.peace_income.clear()
        if before:
            before(war)
        open_continuations(war, tuple(names.split()))
        if prepare:
            prepare(war)

    setting.setdefault("date", july(1945))
    return Bench(units, expansions=("east-vs-west", *expansions), prepare=open_them, **setting)
