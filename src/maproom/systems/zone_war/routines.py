"""The questions that a player may leave to standing orders."""

from maproom.engine.decisions import RoutineKind


def routines(money: str) -> tuple[RoutineKind, RoutineKind, RoutineKind]:
    sortie = {"all": "Send all that can go", "none": "Send none"}
    return (
        RoutineKind("casualties", "Casualties", {"usual": "Cheapest first"}, f"{money} are hit"),
        RoutineKind("scramble", "Scrambles", sortie, f"{money} could be sent"),
        RoutineKind("intercept", "Interception", sortie, f"{money} could be sent"),
    )
