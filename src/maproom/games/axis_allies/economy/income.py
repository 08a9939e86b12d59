"""Collecting income: territories, objectives and war bonds."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.economy.convoys import convoy_losses
from maproom.games.axis_allies.politics.conditions import times_met
from maproom.games.axis_allies.politics.triggers import is_left, reward, spend
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES


def land_income(war: War, nation: str) -> int:
    return sum(map(war.value, war.state.zones_of(nation))) if war.has_capital(nation) else 0


def objectives_of(war: War, nation: str) -> list[str]:
    return [key for key, each in war.map.conditions.items() if each.pays and each.nation == nation]


class Collect(Step, tag="aa.collect"):
    nation: str

    def run(self, war: War) -> None:
        nation, name, cash = self.nation, war.name(self.nation), war.state.cash
        if not war.has_capital(nation):
            return
        income = land_income(war, nation) - convoy_losses(war, nation)
        cash[nation] += income
        war.log(f"{name} collect {income} IPC.", "AA-income", kind="income", nation=nation)
        for key in objectives_of(war, nation):
            objective = war.map.conditions[key]
            if is_left(war, key, objective.uses) and (pay := objective.pays * times_met(war, key)):
                spend(war, key, objective.uses)
                reward(war, nation, pay, objective.title)
        _sell_bonds(war, nation)


def _sell_bonds(war: War, nation: str) -> None:
    dice = sum(tech.bond_dice for tech in war.techs(nation))
    if dice and not war.used("bonds"):
        war.use("bonds")
        roll = war.roll(SIDES, dice, label="War bonds", nation=nation)
        text = f"{war.name(nation)} raise {roll.total} IPC in war bonds."
        war.log(text, "AA-technologies", kind="dice", nation=nation, rolls=(roll,))
        war.then(ShareBonds(nation, roll.total))


class ShareBonds(Step, tag="aa.share-bonds"):
    nation: str
    amount: int

    def ask(self, war: War) -> Iterable[Prompt]:
        purses = [purse for purse in war.purses(war.leader(self.nation)) if war.has_capital(purse)]
        if len(purses) > 1:
            items = tuple(Item(p, war.name(p), self.amount, "coin", p) for p in purses)
            limit = Limit("IPC", dict.fromkeys(purses, 1), self.amount, self.amount)
            ask = war.ask(self.nation, "bonds", "Share out the war bonds", "AA-economies")
            form = Counts(items, (limit,), {self.nation: self.amount})
            yield ask.counts(form, partial(self._share, war))

    def _share(self, war: War, counts: Tally) -> None:
        war.end(self)
        for purse, amount in counts.items():
            war.state.cash[purse] += amount

    def run(self, war: War) -> None:
        war.state.cash[self.nation] += self.amount
