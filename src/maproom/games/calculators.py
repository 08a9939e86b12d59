"""Battle odds outside any game.

>>> from maproom.games.calculators import odds
>>> round(odds("axis-allies", "2 inf + art", {"infantry": 2}).attacker_wins, 4)
0.7777
"""

import importlib
from collections.abc import Mapping
from functools import cache

import msgspec

from maproom.engine.errors import InputError
from maproom.engine.names import id_for
from maproom.odds.calculator import Calculator
from maproom.odds.options import FULL, Effort
from maproom.odds.questions import Cheapest, Question, Report
from maproom.odds.results import Odds

TITLES = {
    "global-war": "Global War 1936",
    "axis-allies": "Axis & Allies",
    "conquest": "Conquest & Consequence",
}
SYSTEMS = tuple(TITLES)

Units = str | Mapping[str, int]


def odds(
    system: str, attack: Units, defend: Units, effort: Effort = FULL, **options: object
) -> Odds:
    """The options are the fields of `maproom.odds.questions.Question`."""
    answered = report(system, attack, defend, effort, **options).odds
    assert answered
    return answered


def cheapest(
    system: str, attack: Units, defend: Units, at_least: float, **options: object
) -> Cheapest:
    """The cheapest part of `attack` that has at least this chance, in per cent."""
    found = report(system, attack, defend, FULL, at_least=at_least, **options).cheapest
    if found is None:
        raise InputError("Ask for a chance above 0 per cent.")
    return found


def report(
    system: str, attack: Units, defend: Units, effort: Effort = FULL, **options: object
) -> Report:
    fields = {"system": system, "attack": attack, "defend": defend, **options}
    try:
        question = msgspec.convert(
            {key: _as_text(value) for key, value in fields.items()}, Question
        )
    except msgspec.ValidationError as error:
        raise InputError(f"An option is wrong: {error}.") from None
    answer = calculator(system).answer(question, effort)
    for side, troops in ("attacker", answer.armies.attack), ("defender", answer.armies.defend):
        if not troops:
            raise InputError(f"The {side} has no units.")
    return answer


def calculator(system: str) -> Calculator:
    return _calculator(id_for("combat system", system, TITLES))


def warm_up() -> None:
    """Compiles the solvers, or loads them from disk, so that no later question waits for it."""
    load_exact_solver()
    odds("axis-allies", "infantry", "infantry", FULL._replace(states=1, standard_error=0.1))


def load_exact_solver() -> None:
    odds("axis-allies", "infantry", "infantry")


@cache
def _calculator(system: str) -> Calculator:
    module = importlib.import_module(f"maproom.games.{system.replace('-', '_')}.calculator")
    made: Calculator = module.calculator()
    return made


def _as_text(value: object) -> object:
    if isinstance(value, Mapping):
        return ", ".join(f"{count} {name}" for name, count in value.items())
    return value
