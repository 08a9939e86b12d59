"""Stages of research that a rule gives for nothing."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.research.stages import (
    gain_stage,
    may_advance,
    stage_of,
    technologies,
)
from maproom.games.global_war.war import War


class Breakthrough(Step, tag="gw.breakthrough"):
    """One stage in each of two of these technologies."""

    nation: str
    technologies: tuple[str, ...]
    rule: str

    def ask(self, war: War) -> Iterable[Prompt]:
        known = technologies(war)
        open_ = [each for each in self.technologies if may_advance(war, self.nation, each)]
        stages = {each: stage_of(war, self.nation, each) for each in open_}
        items = tuple(
            Item(each, known[each].name, 1, "research", detail=f"At stage {stage}")
            for each, stage in stages.items()
        )
        picks = dict.fromkeys(open_[:2], 1)
        limit = Limit("Technologies", dict.fromkeys(open_, 1), len(picks), len(picks))
        ask = war.ask(self.nation, "breakthrough", "Advance two technologies", self.rule)
        yield ask.counts(Counts(items, (limit,), picks), partial(self._advance, war))

    def _advance(self, war: War, picks: Tally) -> None:
        war.end(self)
        for each in picks:
            gain_stage(war, self.nation, each, self.rule)
