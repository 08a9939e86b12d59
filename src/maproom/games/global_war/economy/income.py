"""What a nation collects, and how a nation at peace wakes up."""

from collections.abc import Iterable

from maproom.engine.events import Roll
from maproom.engine.state import Step
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.war import War

RULES = Hooks()

PAID_WITHOUT_A_CAPITAL = ("fec", "anzac", "kmt", "ccp")


def land_value(war: War, nation: str) -> int:
    state, in_play = war.state, war.map.in_play
    own = [z for z in state.zones_of(nation) if z in in_play and z not in state.coholders]
    shared = [z for z, others in state.coholders.items() if nation in (war.owner(z), *others)]
    return sum(map(war.value, own)) + sum(
        war.value(zone) // (1 + len(state.coholders[zone])) for zone in shared
    )


@RULES.income
def income_from_land(war: War, nation: str) -> Iterable[Income]:
    land = land_value(war, nation)
    yield Income("Land", land, "GW-income")
    level = war.state.peace_income.get(nation)
    if level is not None and level < land:
        yield Income(f"Peacetime economy, at {level}", level - land, "GW-peace-income")


def income_lines(war: War, nation: str) -> list[Income]:
    capital = war.state.capitals.get(nation, "")
    if nation not in PAID_WITHOUT_A_CAPITAL and capital and not war.owns(nation, capital):
        return [Income(f"{war.place(capital)} is lost", 0, "GW-capital")]
    return war.hooks.income.gather(war, nation)


def income_of(war: War, nation: str) -> int:
    return max(0, sum(line.amount for line in income_lines(war, nation)))


def west_doubles_the_ussr(war: War) -> bool:
    return income_of(war, "usa") + income_of(war, "britain") > 2 * income_of(war, "ussr")


def income_level(war: War, nation: str) -> int:
    """How far it has mobilized, which is what its freedoms depend on."""
    return war.state.peace_income.get(nation, war.data.nations[nation].full_income)


def raise_income(war: War, nation: str, rise: int | Roll, why: str, rule: str) -> None:
    """Lift, or with a negative rise lower, a peacetime income. At full income nothing happens."""
    if nation not in war.state.peace_income:
        return
    rolls, amount = ((rise,), rise.total) if isinstance(rise, Roll) else ((), rise)
    full = war.data.nations[nation].full_income
    level = war.state.peace_income[nation] = max(0, min(full, income_level(war, nation) + amount))
    if level == full:
        del war.state.peace_income[nation]
    change = "rises" if amount >= 0 else "falls"
    text = f"{why}: the income of {war.name(nation)} {change} to {level} of {full}."
    war.log(text, rule, kind="income", nation=nation, rolls=rolls)


def roll_income(war: War, nation: str, dice: int, sides: int, why: str, rule: str) -> None:
    if nation in war.state.peace_income:
        raise_income(war, nation, war.roll(sides, dice, label="Income", nation=nation), why, rule)


def mobilize(war: War, nation: str, why: str) -> None:
    raise_income(war, nation, war.data.nations[nation].full_income, why, "GW-peace-income")


class CollectIncome(Step, tag="gw.collect-income"):
    def run(self, war: War) -> None:
        for nation in war.state.active:
            lines = income_lines(war, nation)
            amount = max(0, sum(line.amount for line in lines))
            cash = war.state.cash[nation] = war.state.cash.get(nation, 0) + amount
            text = f"{war.name(nation)} collects {amount} IPP, and has {cash}."
            war.log(text, "GW-income", kind="income", nation=nation)
            for line in lines:
                if line.amount > 0 and line.rule != "GW-income":
                    text = f"That includes {line.amount} IPP: {line.source}."
                    war.log(text, line.rule, kind="income", nation=nation)
