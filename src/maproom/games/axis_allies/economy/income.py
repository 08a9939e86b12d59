"""Collecting income: territories, convoys, objectives and war bonds."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.politics.conditions import times_met
from maproom.games.axis_allies.politics.triggers import is_left, spend
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES

CONVOY_HITS_TO = 3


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
        income = land_income(war, nation) - _convoy_losses(war, nation)
        cash[nation] += income
        war.log(f"{name} collect {income} IPC.", "AA-income", kind="income", nation=nation)
        for key in objectives_of(war, nation):
            objective = war.map.conditions[key]
            if is_left(war, key, objective.uses) and (pay := objective.pays * times_met(war, key)):
                spend(war, key, objective.uses)
                cash[nation] = max(0, cash[nation] + pay)
                war.log(
                    f"{name}: {pay} IPC for {objective.title}.",
                    "AA-objectives",
                    kind="income",
                    nation=nation,
                )
        dice = sum(tech.bond_dice for tech in war.techs(nation))
        if dice and not war.used("bonds"):
            war.use("bonds")
            roll = war.roll(SIDES, dice, label="War bonds", nation=nation)
            war.log(
                f"{name} raise {roll.total} IPC in war bonds.",
                "AA-technologies",
                kind="dice",
                nation=nation,
                rolls=(roll,),
            )
            war.then(ShareBonds(nation, roll.total))


def _convoy_losses(war: War, nation: str) -> int:
    """No territory loses more than its value, however many seas it touches."""
    if war.map.nations[nation].no_convoys:
        return 0
    left = {zone: war.value(zone) for zone in war.state.zones_of(nation)}
    seas = dict.fromkeys(
        s for zone in left for s in war.atlas.waters[zone] if war.map.zones[s].convoy
    )
    total = 0
    for sea in sorted(seas, key=lambda sea: sum(zone in left for zone in war.atlas.lands[sea])):
        raiders = [u for u in war.hostile(sea, nation) if war.kind(u).convoy_dice and not u.aboard]
        coasts = [zone for zone in war.atlas.lands[sea] if left.get(zone)]
        if not raiders or not coasts:
            continue
        damage = sum(war.kind(unit).convoy_dice for unit in raiders)
        rolls = (
            [
                war.roll(
                    SIDES, damage, at=CONVOY_HITS_TO, label="Convoy raid", nation=raiders[0].nation
                )
            ]
            if war.rules.convoy_dice
            else []
        )
        for roll in rolls:
            damage = sum(face for face in roll.faces if face <= CONVOY_HITS_TO)
        lost = 0
        for zone in sorted(coasts, key=lambda zone: sum(s in seas for s in war.atlas.waters[zone])):
            share = min(left[zone], damage - lost)
            left[zone] -= share
            lost += share
        total += lost
        text = f"{war.name(nation)} lose {lost} IPC to raiders in {war.place(sea)}."
        war.log(text, "AA-convoys", kind="dice", nation=nation, zone=sea, rolls=tuple(rolls))
    return total


class ShareBonds(Step, tag="aa.share-bonds"):
    nation: str
    amount: int

    def ask(self, war: War) -> Iterable[Prompt]:
        purses = [purse for purse in war.purses(war.leader(self.nation)) if war.has_capital(purse)]
        if len(purses) > 1:
            items = tuple(Item(p, war.name(p), self.amount, "coin", p) for p in purses)
            limit = Limit("IPC", dict.fromkeys(purses, 1), self.amount, self.amount)
            ask = war.ask(self.nation, "bonds", "Share out the war bonds", "AA-economies")
            yield ask.counts(
                Counts(items, (limit,), {self.nation: self.amount}), partial(self._share, war)
            )

    def _share(self, war: War, counts: Tally) -> None:
        war.end(self)
        for purse, amount in counts.items():
            war.state.cash[purse] += amount

    def run(self, war: War) -> None:
        war.state.cash[self.nation] += self.amount
