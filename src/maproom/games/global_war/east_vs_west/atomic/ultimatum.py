"""The roll that can make a bombed nation surrender, and its chance."""

from msgspec.structs import replace

from maproom.engine.state import Step
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.east_vs_west.atomic.values import Arsenals, values
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.going_nuclear.sorties import bombs_bound_for
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Statement
from maproom.systems.going_nuclear.radiation import markers_in

RULES = Hooks()

SIDES = 12


def homeland_of(war: War, zone: str) -> str:
    """The major that a bomb there would threaten, if any."""
    nation = war.data.zones[zone].owner
    at_stake = nation in war.powers and nation in war.relations.majors
    return nation if at_stake and zone in war.map.home(nation) and war.owns(nation, zone) else ""


def markers_at_home(war: War, nation: str) -> int:
    return sum(markers_in(war.state, zone, war.state.date) for zone in war.map.home(nation))


def resolve(war: War, income: int) -> int:
    """The total that the roll must beat."""
    return income // values(war).income_step


def chance(war: War, nation: str, bombs: int) -> float:
    """That it surrenders this turn, if so many more are sent against its home country."""
    flying = sum(bombs_bound_for(war, zone) for zone in war.map.home(nation))
    safe = resolve(war, income_of(war, nation)) - markers_at_home(war, nation) - flying - bombs
    return 1 - min(SIDES, max(0, safe)) / SIDES


def prospect(war: War, zone: str, bombs: int) -> str:
    if nation := homeland_of(war, zone):
        return f"{chance(war, nation, bombs):.0%} chance that {war.name(nation)} surrenders."
    return "No chance of a surrender: it is not their home country."


def note_the_income(war: War, zone: str) -> None:
    if nation := homeland_of(war, zone):
        war.state.edit(Arsenals).incomes.setdefault(nation, income_of(war, nation))


class SurrenderRolls(Step, tag="evw.surrender-rolls"):
    attacker: str

    def run(self, war: War) -> None:
        record = war.state.edit(Arsenals)
        incomes, record.incomes = record.incomes, {}
        for nation, income in incomes.items():
            markers, against = markers_at_home(war, nation), resolve(war, income)
            at = against - markers + 1
            roll = war.roll(SIDES, at=at, high=True, label="Surrender", nation=nation)
            text = (
                f"{war.name(nation)} {'breaks' if roll.hits else 'fights on'}: {roll.total}, plus "
                f"{markers} for radiation, against {against} for its income of {income}."
            )
            war.log(text, "EVW-9.1.7.1", kind="dice", nation=nation, rolls=(roll,))
            if roll.hits:
                self._give_in(war, nation)

    def _give_in(self, war: War, nation: str) -> None:
        war.state.edit(Arsenals).beaten[nation] = self.attacker
        cash, war.state.cash[nation] = war.state.cash.get(nation, 0), 0
        war.state.cash[self.attacker] += cash
        text = (
            f"{war.name(nation)} sues for peace, and gives {cash} IPP to {war.name(self.attacker)}."
        )
        war.log(text, "EVW-9.1.7.3a", kind="news", nation=nation)


@RULES.statement
def the_beaten_fight_one_exchange(war: War, setting: Setting, statement: Statement) -> Statement:
    beaten = war.state.read(Arsenals).beaten
    if beaten and any(
        unit.nation in beaten for unit in war.hostile(setting.zone, setting.attacker)
    ):
        return replace(statement, limit=1)
    return statement
