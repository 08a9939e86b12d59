"""Research."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Option, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted, listed
from maproom.games.axis_allies.tables import Ids, joined
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES

RULE = "AA-research"


def open_charts(war: War, nation: str) -> dict[str, Ids]:
    known = {*war.state.techs.get(nation, ()), *war.state.discoveries.get(nation, ())}
    charts = war.map.nations[nation].research
    left = {chart: tuple(t for t in techs if t not in known) for chart, techs in charts.items()}
    return {chart: techs for chart, techs in left.items() if techs}


def may_research(war: War, nation: str) -> bool:
    has_phase = any(p.nation == nation and p.kind == "research" for p in war.map.sequence)
    able = war.rules.research and has_phase and war.has_capital(nation)
    return able and not war.used("researched") and bool(open_charts(war, nation))


def research_prompt(war: War, nation: str) -> Iterable[Prompt]:
    row, kept = war.map.nations[nation], war.state.researchers.get(nation, 0)
    price, items = row.research_cost, []
    for purse in nation, *row.helps_research:
        if most := war.state.cash[purse] // price:
            detail = f"{price} IPC each, paid by {war.name(purse)}"
            items.append(Item(purse, "Research dice", most, "dice", purse, detail))
    if may_research(war, nation) and (items or kept):
        hint = "Any 6 is a breakthrough."
        if kept:
            hint += f" You also roll {kept} that you paid for before."
        ask = war.ask(nation, "research", "Research", RULE, hint)
        yield ask.counts(Counts(tuple(items), submit="Roll"), partial(_pay, war, nation))


def _pay(war: War, nation: str, counts: Tally) -> None:
    for purse, dice in counts.items():
        war.state.cash[purse] -= dice * war.map.nations[nation].research_cost
    if dice := sum(counts.values()) + war.state.researchers.pop(nation, 0):
        war.use("researched")
        war.then(Experiment(nation, dice))


class Research(Step, tag="aa.research"):
    """It is asked only of a nation with researchers. Others find it among their orders."""

    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        return research_prompt(war, self.nation) if war.state.researchers.get(self.nation) else ()


class Experiment(Step, tag="aa.experiment"):
    nation: str
    dice: int

    def ask(self, war: War) -> Iterable[Prompt]:
        if war.rules.pick_research:
            techs = (tech for chart in open_charts(war, self.nation).values() for tech in chart)
            options = [Option(tech, war.map.techs[tech].name) for tech in techs]
            ask = war.ask(self.nation, "project", "Choose what to research", RULE)
            yield ask.choose(options, partial(self._aim, war))

    def _aim(self, war: War, tech: str) -> None:
        war.end(self)
        if self._roll(war):
            discover(war, self.nation, tech)

    def run(self, war: War) -> None:
        if self._roll(war):
            war.then(Breakthrough(self.nation))

    def _roll(self, war: War) -> bool:
        nation = self.nation
        roll = war.roll(SIDES, self.dice, at=SIDES, high=True, label="Research", nation=nation)
        outcome = "a breakthrough" if roll.hits else "nothing yet"
        text = f"{war.name(nation)} research with {counted(self.dice, 'die', 'dice')}: {outcome}."
        war.log(text, RULE, kind="dice", nation=nation, rolls=(roll,))
        if not roll.hits and war.rules.researchers_stay:
            war.state.researchers[nation] = self.dice
        return bool(roll.hits)


class Breakthrough(Step, tag="aa.breakthrough"):
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        charts = open_charts(war, self.nation)
        options = [
            Option(chart, chart, listed((war.map.techs[tech].name for tech in techs), "or"))
            for chart, techs in charts.items()
        ]

        def roll_on(chart: str) -> None:
            war.end(self)
            discover(war, self.nation, war.draw(charts[chart]))

        ask = war.ask(self.nation, "chart", "Choose a chart to roll on", RULE)
        yield ask.choose(options, roll_on)


def discover(war: War, nation: str, tech: str) -> None:
    """It takes effect at the map's own moment for that, or at once if that has passed."""
    text = f"{war.name(nation)} discover {war.map.techs[tech].name}."
    war.log(text, RULE, kind="news", nation=nation)
    later = war.map.sequence[war.state.cursor :]
    if any(phase.nation == nation and phase.kind == "activate" for phase in later):
        war.state.discoveries[nation] = (*war.state.discoveries.get(nation, ()), tech)
    else:
        adopt(war, nation, tech)


def adopt(war: War, nation: str, tech: str) -> None:
    for each in nation, *war.map.nations[nation].shares_research:
        war.state.techs[each] = joined(war.state.techs.get(each, ()), (tech,))


def activate(war: War, nation: str) -> None:
    for tech in war.state.discoveries.pop(nation, ()):
        adopt(war, nation, tech)
