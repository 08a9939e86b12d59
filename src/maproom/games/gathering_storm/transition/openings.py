"""The figures with which the war opens, which both the start sheet and the worksheet use."""

from maproom.engine.decisions import Tally
from maproom.games.gathering_storm.transition.figures import Ending
from maproom.games.gathering_storm.transition.values import CARDS

NAVAL_AIR_POWERS = ("germany", "italy", "britain", "japan", "usa")
CARD_RULES = {
    "axis": "GST-48.23a",
    "britain": "GST-48.23b",
    "japan": "GST-48.23c",
    "usa": "GST-48.23d",
}


def base(ending: Ending, power: str) -> int:
    factories = ending.form.power(power).military_factories
    return factories * ending.war.economy.military_factory + ending.war.powers[power].base


def preparation_levels(ending: Ending, power: str) -> int:
    return ending.steps(power, "economic-preparation") // ending.war.limits.steps_per_level


def preparation(ending: Ending, power: str) -> int:
    """What economic preparation adds to a construction limit."""
    if not ending.war.powers[power].prepares:
        return 0
    return preparation_levels(ending, power) - ending.war.limits.normal_levels


def construction_limit(ending: Ending, power: str, brp_base: int) -> int:
    return max(0, brp_base // ending.war.economy.base_per_limit + preparation(ending, power))


def naval_air_rate(ending: Ending, power: str) -> int:
    if power in ("japan", "usa"):
        return (ending.war.japan if power == "japan" else ending.war.usa).naval_air
    if power not in NAVAL_AIR_POWERS:
        return 0
    return ending.war.powers[power].naval_air + ending.results(power, "naval-air-training")


def codebreaking_cards(ending: Ending, pool: str) -> Tally:
    cards = dict(ending.war.codebreaking[pool].cards)
    if researcher := {"axis": "germany", "britain": "britain"}.get(pool):
        gain = ending.war.research.codebreaking_card
        if turned := min(cards.get("blank", 0), ending.results(researcher, "codebreaking")):
            cards["blank"] -= turned
            cards[gain] = cards.get(gain, 0) + turned
    return cards


def in_words(cards: Tally) -> str:
    return ", ".join(f"{cards[card]} {name}" for card, name in CARDS.items() if cards.get(card))


def tensions(ending: Ending) -> Tally:
    """The level of each track that is kept."""
    form = ending.form
    levels = {
        "us-axis": max(0, form.aggression_index - ending.war.usa.index_offset),
        "us-japanese": 0,
    }
    if form.pact == "holds":
        levels["russo-german"] = form.russia.turns_at_full_cohesion
    return levels


def fatal_country(ending: Ending) -> str:
    """The country whose crisis began the war."""
    aim = ending.storm.aggressions.get(ending.form.cause)
    return aim.country if aim else ""


def victims(ending: Ending) -> list[str]:
    """The countries that suffered a successful aggression."""
    countries = ending.book.choices["countries"]
    taken = [
        aim.country or name for name, aim in ending.storm.aggressions.items() if ending.took(name)
    ]
    return [country for country in dict.fromkeys(taken) if country in countries]
