"""The secret choice of cadres."""

from maproom.bots.quick.conquest.player import form_of
from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Counts, Decision, Share

IDLE_KINDS = ("air-force", "submarine", "carrier", "tank")


def choose_cadres(appraisal: Appraisal, decision: Decision) -> Reasoned:
    """Forts guard at no cost in commands, so they replace what would long have nothing to do."""
    form = form_of(decision, Counts)
    counts = dict(form.suggested)
    for item in form.suggested:
        zone, kind = item.split(":")
        exposed = appraisal.play.atlas.shores[zone] or appraisal.play.areas[zone].great_capital
        if kind in IDLE_KINDS and exposed:
            fort = f"{zone}:fortress"
            trial = counts | {item: counts[item] - 1, fort: counts.get(fort, 0) + 1}
            counts = counts if counts_fault(form, trial) else trial
    return Reasoned(Share(counts), "Forts in ports and capitals free your troops for the field")
