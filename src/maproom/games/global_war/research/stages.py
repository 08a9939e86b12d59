"""The technologies, and progress towards them."""

from collections.abc import Iterable
from functools import partial

from maproom.games.global_war.hooks import Hooks, Project
from maproom.games.global_war.references import check_names
from maproom.games.global_war.tables import Count, Price, Row
from maproom.games.global_war.war import RESEARCH_STAGES, War

RULE = "GW-research"
EARLY_STAGES = 2


class Technology(Row, frozen=True):
    name: str
    target: Price
    """The roll, or higher, that gains a stage."""
    about: str


class Research(Row, frozen=True):
    third_stage_date: Price
    income_needed: dict[str, Count]
    """The income at which a nation's factories begin to give it rolls."""


RULES = Hooks()
research_values = RULES.table("research", Research)
technologies = RULES.table("technologies", dict[str, Technology])


def stage_of(war: War, nation: str, technology: str) -> int:
    return war.state.research.get(war.relations.head(nation), {}).get(technology, 0)


def may_advance(war: War, nation: str, technology: str) -> bool:
    early = war.state.date < research_values(war).third_stage_date
    return stage_of(war, nation, technology) < (EARLY_STAGES if early else RESEARCH_STAGES)


def gain_stage(war: War, nation: str, technology: str, rule: str = RULE) -> None:
    lead, known = war.relations.head(nation), technologies(war)[technology]
    stage = stage_of(war, lead, technology) + 1
    war.state.research.setdefault(lead, {})[technology] = stage
    if stage < RESEARCH_STAGES:
        text = f"{war.name(lead)} reaches stage {stage} of {RESEARCH_STAGES} in {known.name}."
        war.log(text, rule, nation=lead)
        return
    text = f"{war.name(lead)} completes {known.name}. {known.about}."
    war.log(text, "GW-technologies", kind="news", nation=lead)
    war.hooks.researched.run(war, lead, technology)


@RULES.projects
def unfinished_technologies(war: War, nation: str) -> Iterable[Project]:
    for id, each in technologies(war).items():
        if may_advance(war, nation, id):
            stage = stage_of(war, nation, id)
            detail = f"At stage {stage} of {RESEARCH_STAGES}. {each.about}" if stage else each.about
            succeed = partial(gain_stage, war, nation, id)
            yield Project(id, each.name, each.target, detail, RULE, succeed)


@RULES.tables_read
def names_exist(war: War) -> None:
    needed = research_values(war).income_needed
    check_names("research.income_needed", "nation", needed, war.data.nations)
