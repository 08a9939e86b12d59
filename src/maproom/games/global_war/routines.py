"""The questions that a player may leave to standing orders."""

from maproom.engine.decisions import RoutineKind

_SORTIE = {"all": "Send all that can go", "none": "Send none"}

CASUALTIES = RoutineKind("casualties", "Casualties", {"usual": "Cheapest first"}, "IPP are hit")
SCRAMBLES = RoutineKind("scramble", "Scrambles", _SORTIE, "IPP could be sent")
INTERCEPTION = RoutineKind("intercept", "Interception", _SORTIE, "IPP could be sent")
ROUTINES = CASUALTIES, SCRAMBLES, INTERCEPTION
