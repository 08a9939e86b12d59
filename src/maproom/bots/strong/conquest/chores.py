"""The small decisions, which need no guess at hidden blocks and no memory."""

from collections.abc import Callable

from maproom.bots.quick.conquest.player import form_of, options_of
from maproom.bots.quick.conquest.statecraft import cheapest_payment
from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.conquest.cardplay import Cardplay
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Cards, Counts, Decision, Pick, Select, Share, Zones
from maproom.games.conquest.values import JAPAN

IDLE_KINDS = ("air-force", "submarine", "carrier", "tank")
AS_QUICK_DOES = {
    "arrival": "This is the usual base for them",
    "counterplot": "A Double Agent, if you hold one, has no better use",
    "suppress": "Ground troops remove more partisans than they create",
    "next-battle": "The order makes little difference",
    "group": "The strongest group should fight first",
    "hit": "This block is the least missed",
    "kamikaze": "The blocks are worth more than one blow",
    "leave": "This is the nearest safe place",
}
"""The reasons for the answers that are left to `quick`."""


def choose_cadres(appraisal: Appraisal, decision: Decision) -> Reasoned:
    """Forts guard at no cost in commands, so they replace what would long have nothing to do."""
    play, form = appraisal.play, form_of(decision, Counts)
    counts = dict(form.suggested)
    for item in form.suggested:
        zone, kind = item.split(":")
        if kind in IDLE_KINDS and (play.atlas.shores[zone] or play.areas[zone].great_capital):
            fort = f"{zone}:fortress"
            trial = counts | {item: counts[item] - 1, fort: counts.get(fort, 0) + 1}
            counts = counts if counts_fault(form, trial) else trial
    return Reasoned(Share(counts), "Forts in ports and capitals free your troops for the field")


def choose_muster(appraisal: Appraisal, decision: Decision) -> Reasoned:
    kinds, area = (
        [option.id for option in options_of(decision)],
        appraisal.play.areas[decision.zone],
    )
    if "fortress" in kinds and not (appraisal.faction == JAPAN and area.china):
        return Reasoned(Pick("fortress"), "A Fortress guards best, and needs no supply")
    if "infantry" in kinds:
        return Reasoned(Pick("infantry"), "Infantry can both guard it and march on")
    return Reasoned(Pick(kinds[0]), "No troops are left in your pool that would serve better")


def choose_payment(appraisal: Appraisal, decision: Decision) -> Reasoned:
    form = form_of(decision, Counts)
    paid = cheapest_payment(form.limits[0].weights, form.limits[0].least, Cardplay(appraisal).keep)
    return Reasoned(Share(dict.fromkeys(paid, 1) or form.suggested), "These are least missed")


def choose_discards(appraisal: Appraisal, decision: Decision) -> Reasoned:
    form = form_of(decision, Cards)
    ranked = sorted((card.id for card in form.cards), key=Cardplay(appraisal).keep)
    why = "Keep the best card of each season, and what builds or researches"
    return Reasoned(Select(tuple(ranked[: form.least])), why)


def choose_activism(appraisal: Appraisal, decision: Decision) -> Reasoned:
    cardplay = Cardplay(appraisal)
    nation = max((option.id for option in options_of(decision)), key=cardplay.marker)
    return Reasoned(Pick(nation), cardplay.reason(f"court:{nation}"))


def choose_mark(appraisal: Appraisal, decision: Decision) -> Reasoned:
    marks = [option.id for option in options_of(decision)]
    return Reasoned(Pick(max(marks, key=Cardplay(appraisal).coup)), "It hurts most here")


def choose_recruits(appraisal: Appraisal, decision: Decision) -> Reasoned:
    form = form_of(decision, Zones)
    ranked = sorted(form.zones, key=Cardplay(appraisal).partisan, reverse=True)
    return Reasoned(Select(tuple(ranked[: form.least])), "A rising has most to win here")


ANSWERS: dict[str, Callable[[Appraisal, Decision], Reasoned]] = {
    "setup": choose_cadres,
    "muster": choose_muster,
    "factories": choose_payment,
    "discard": choose_discards,
    "activism": choose_activism,
    "plot": choose_mark,
    "recruit": choose_recruits,
}
