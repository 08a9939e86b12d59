"""Each nation's powers on its page, with when they can be used."""

from collections.abc import Iterable

from maproom.engine.scene import Row, Section
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War

RULES = Hooks()
POWERS = {
    "germany": {
        "condor-legion": ("The Condor Legion", "In Production, during Spain's civil war"),
        "blitzkrieg": ("Blitzkrieg", "In non-combat movement, at war, before July 1941"),
        "afrika-korps": ("The Afrika Korps", "In non-combat movement, once Italy fights an Ally"),
        "barbarossa": ("Barbarossa", "On declaring war on the USSR, before your battles"),
    },
    "ussr": {"total-war": ("Total war", "In Production, at war with a major")},
    "japan": {
        "surprise-attack": ("Surprise attack", "On declaring war on an Ally, before your battles")
    },
    "britain": {"call-up": ("The call-up", "In your first Production at war with the Axis")},
    "usa": {
        "draft": ("The draft", "In your first Production at war with a major"),
        "overlord": ("Overlord", "In combat movement against Germany, from January 1943"),
    },
}


@RULES.nation_page
def national_powers(war: War, nation: str) -> Iterable[Section]:
    rows = []
    for power, (name, when) in POWERS.get(nation, {}).items():
        used = war.state.happened.get(f"power:{power}")
        rows.append(Row((name, f"Used in {date_name(used)}" if used else when), rule=f"GW-{power}"))
    yield Section("Once in a game", rows=tuple(rows))
