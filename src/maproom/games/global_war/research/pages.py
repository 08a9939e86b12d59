"""Research as players see it."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Link, Page, Row, Section, Track
from maproom.engine.wording import counted, listed
from maproom.games.global_war.economy.income import income_level
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.research.rolls import (
    income_needed,
    programme_of,
    research_bar,
    rolls_of,
)
from maproom.games.global_war.research.stages import RULE, stage_of, technologies
from maproom.games.global_war.war import RESEARCH_STAGES, War

RULES = Hooks()


def _summary(war: War, nation: str) -> str:
    if bar := research_bar(war, nation):
        return bar.reason
    text = f"{counted(rolls_of(war, nation), 'free roll')} a turn."
    if income_level(war, nation) < (needed := income_needed(war, nation)):
        text += f" Its major factories give rolls from an income of {needed}."
    if programme := programme_of(war, nation):
        text += f" Working on {listed(each.name for each in programme)}."
    return text


@RULES.nation_page
def progress(war: War, nation: str) -> Iterable[Section]:
    lead = war.relations.head(nation)
    tracks = tuple(
        Track(each.name, stage, RESEARCH_STAGES, nation=lead)
        for id, each in technologies(war).items()
        if (stage := stage_of(war, lead, id))
    )
    if tracks or lead in war.relations.majors:
        yield Section("Research", _summary(war, lead), tracks=tracks, rule=RULE)


@RULES.pages
def research_page(war: War) -> Linked[Page]:
    yield Link("research", "Research"), partial(_page, war)


def _page(war: War) -> Page:
    leads = [nation for nation in war.powers if war.relations.is_head(nation)]
    rolls = tuple(
        Row((war.name(each), _summary(war, each)), each)
        for each in leads
        if each in war.relations.majors
    )
    rows = tuple(
        Row((f"{each.name}: {each.about}", f"{each.target}+", _standing(war, leads, id)))
        for id, each in technologies(war).items()
    )
    text = "Four successes complete a technology. The third cannot come before July 1939."
    columns = "Technology", "Roll", "Stages"
    chart = Section("Technologies", text, columns, rows, rule="GW-technologies")
    return Page("Research", (chart, Section("Rolls", rows=rolls, rule=RULE)))


def _standing(war: War, nations: list[str], technology: str) -> str:
    stages = {nation: stage_of(war, nation, technology) for nation in nations}
    return ", ".join(
        f"{war.name(nation)} {'has it' if stage >= RESEARCH_STAGES else stage}"
        for nation, stage in sorted(stages.items(), key=lambda each: -each[1])
        if stage
    )
