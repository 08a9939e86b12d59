"""Stages of research that a rule gives for nothing."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.war import RESEARCH_STAGES, War


class Breakthrough(Step, tag="gw.breakthrough"):
    """One stage in each of two of these technologies."""

    nation: str
    technologies: tuple[str, ...]
    rule: str

    def ask(self, war: War) -> Iterable[Prompt]:
        stages = war.state.research.get(self.nation, {})
        open_ = [each for each in self.technologies if not war.has(self.nation, each)]
        items = tuple(
            Item(each, _title(each), 1, "research", detail=f"At stage {stages.get(each, 0)}")
            for each in open_
        )
        picks = dict.fromkeys(open_[:2], 1)
        limit = Limit("Technologies", dict.fromkeys(open_, 1), len(picks), len(picks))
        ask = war.ask(self.nation, "breakthrough", "Advance two technologies", self.rule)
        yield ask.counts(Counts(items, (limit,), picks), partial(self._advance, war))

    def _advance(self, war: War, picks: Tally) -> None:
        war.end(self)
        stages = war.state.research.setdefault(self.nation, {})
        for each in picks:
            stages[each] = stages.get(each, 0) + 1
            text = f"{war.name(self.nation)} reaches stage {stages[each]} of {RESEARCH_STAGES} in"
            war.log(f"{text} {_title(each)}.", self.rule, nation=self.nation)


def _title(technology: str) -> str:
    return technology.replace("-", " ").title()
