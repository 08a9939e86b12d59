"""What Global 1940 says only in its notes, and leaves to the players."""

from msgspec.structs import replace

from maproom.games.axis_allies.reading.source import Source
from maproom.games.axis_allies.tables import Map, Notes

GLOBAL_1940 = "world_war_ii_global"
AMERICAN_ENTRY = "americans:triggerAttachment_Americans_War_Japanese"
FRENCH_LIBERATION = "french:triggerAttachment_French_1_Liberation"
FRENCH_GRANT = 12
GOAL = (
    "The Axis needs 8 victory cities in Europe or 6 in the Pacific, and the Allies need Berlin, "
    "Rome and Tokyo, for a whole round."
)
ARCTIC_CONVOY = "russians:conditionAttachment_Russians_1_Convoy_Clear"


def amended(game: Map, source: Source) -> Map:
    if source.setting("mapName").lower() != GLOBAL_1940:
        return game
    triggers, conditions = dict(game.triggers), dict(game.conditions)
    for key, trigger in game.triggers.items():
        if key == AMERICAN_ENTRY:
            triggers[key] = replace(trigger, optional=True, title="Declare war on the Axis")
        elif key.startswith(FRENCH_LIBERATION):
            triggers[key] = replace(trigger, grant=FRENCH_GRANT)
    if convoy := conditions.get(ARCTIC_CONVOY):
        tests = tuple(replace(test, who="unallied") for test in convoy.zones)
        conditions[ARCTIC_CONVOY] = replace(convoy, zones=tests)
    notes = Notes(
        keeps_away={"americans": "japanese"},
        overflies={"japanese": ("british", "uk-pacific", "french")},
        refund_unplaced=True,
        hold_victory=True,
        goal=GOAL,
    )
    return replace(game, triggers=triggers, conditions=conditions, notes=notes)
