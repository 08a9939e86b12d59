"""The free rolls of each turn, and the standing choice of projects on which they are spent."""

from collections.abc import Iterable

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.errors import Bar
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Record, Step
from maproom.engine.wording import counted, listed
from maproom.games.global_war.economy.income import income_level
from maproom.games.global_war.economy.plants import major_factories
from maproom.games.global_war.hooks import Hooks, Project
from maproom.games.global_war.research.stages import RULE, research_values, stage_of
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.statecraft.treaties import pact_pays
from maproom.games.global_war.war import War

RULES = Hooks()


class Programmes(Record, tag="gw.programmes"):
    chosen: dict[str, tuple[str, ...]] = {}
    """Each nation's projects. One that has chosen none has stopped its research."""


def research_bar(war: War, nation: str) -> Bar | None:
    return war.hooks.research_bar.first(war, nation)


def rolls_of(war: War, nation: str) -> int:
    if research_bar(war, nation):
        return 0
    rolls = war.perk(nation, "research")
    if income_level(war, nation) >= income_needed(war, nation):
        rolls += major_factories(war, nation)
    if nation == "ussr" and pact_pays(war):
        rolls += 1
    return rolls


def income_needed(war: War, nation: str) -> int:
    return research_values(war).income_needed.get(nation, 0)


def projects_of(war: War, nation: str) -> list[Project]:
    """Those open to it, the nearest to completion first."""
    projects = war.hooks.projects.gather(war, nation)
    return sorted(projects, key=lambda project: -stage_of(war, nation, project.id))


def programme_of(war: War, nation: str) -> list[Project]:
    chosen = war.state.read(Programmes).chosen.get(nation, ())
    return [project for project in projects_of(war, nation) if project.id in chosen]


def _choosing(war: War, nation: str, ask: Ask, least: int) -> Prompt:
    projects, kept = projects_of(war, nation), [each.id for each in programme_of(war, nation)]
    items = tuple(
        Item(each.id, each.name, 1, "research", detail=f"Needs {each.target}+. {each.detail}")
        for each in projects
    )
    spare = [each.id for each in projects if each.id not in kept]
    suggested = dict.fromkeys([*kept, *spare[: max(0, least - len(kept))]], 1)
    limit = Limit("Projects", {each.id: 1 for each in projects}, len(projects), least, shown=False)

    def adopt(picks: Tally) -> None:
        chosen, open_ = war.state.edit(Programmes).chosen, {each.id for each in projects}
        resting = [id for id in chosen.get(nation, ()) if picks and id not in open_]
        chosen[nation] = (*picks, *resting)
        names = listed(each.name for each in projects if each.id in picks)
        war.log(f"{war.name(nation)} sets its scientists to work on {names}.", RULE, nation=nation)

    return ask.counts(Counts(items, (limit,), suggested, "Research these"), adopt)


@RULES.at_start_of(PRODUCTION)
def scientists_report(war: War) -> None:
    if war.state.read(Programmes).chosen.get(war.leader) != ():
        war.then(RollForResearch(war.leader))


class RollForResearch(Step, tag="gw.research"):
    """It asks only if the standing choice would leave a roll unused."""

    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        rolls = min(rolls_of(war, self.nation), len(projects_of(war, self.nation)))
        if len(programme_of(war, self.nation)) < rolls:
            title = f"{war.name(self.nation)}: choose at least {counted(rolls, 'research project')}"
            hint = "You roll for them free, every turn. Choose more to be asked less often."
            ask = war.ask(self.nation, "research", title, RULE, hint)
            yield _choosing(war, self.nation, ask, rolls)

    def run(self, war: War) -> None:
        nation = self.nation
        for project in programme_of(war, nation)[: rolls_of(war, nation)]:
            roll = war.roll(12, at=project.target, high=True, label=project.name, nation=nation)
            outcome = "a success" if roll.hits else "no progress"
            text = f"{war.name(nation)} researches {project.name}: {outcome}."
            war.log(text, project.rule, kind="dice", nation=nation, rolls=(roll,))
            if roll.hits:
                project.succeed()


@RULES.orders
def change_of_programme(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != PRODUCTION or nation != war.leader:
        return
    if rolls_of(war, nation) and projects_of(war, nation):
        hint = "They are rolled from your next turn on. Choose none to stop all research."
        ask = war.ask(nation, "research-projects", "Change research projects", RULE, hint)
        yield _choosing(war, nation, ask, 0)
