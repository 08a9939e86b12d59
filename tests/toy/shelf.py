"""Putting the toy game in the catalog, and short ways to play it."""

from pathlib import Path

from maproom.engine.decisions import Action, Pick
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.games import catalog
from tests.toy.game import BOX


def shelve(setattr):
    """Make the toy the only game, by `setattr` or a monkeypatch's."""
    setattr(catalog, "boxes", lambda: (BOX,))
    setattr(catalog, "chart_paths", lambda: {"toy": Path(__file__).with_name("toy.chart.json")})


def toy_setup(rounds=4):
    return catalog.Setup("skirmish", (), {"rounds": str(rounds)})


def toy_game(rounds=4):
    setup = toy_setup(rounds)
    return BOX.game(BOX.scenarios[0], setup, BOX.tables(setup))


def toy_table(seed=1):
    return Table(toy_game(), SeededDice.from_number(seed))


def pick(seat, decision, option):
    return Action(seat, decision, Pick(option))


ORDERS = (pick("red", "order", "guard"), pick("blue", "order", "guard"))
