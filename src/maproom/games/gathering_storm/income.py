"""The income phase, and the tiles in which money is kept."""

from maproom.engine.state import Step
from maproom.games.gathering_storm.europe import Europe, explained, without
from maproom.games.gathering_storm.state import Term, Terms, nonzero, total
from maproom.games.gathering_storm.support import support

RULE = "GS-income"


class CollectIncome(Step, tag="gs.income"):
    def run(self, play: Europe) -> None:
        for power, nation in play.powers.items():
            nation.income = draw_income(play, power)
            nation.prizes = 0
            amount = total(nation.income)
            play.pay(power, -amount)
            text = (
                f"{play.name(power)} collects {amount} TP ({explained(nation.income)}) "
                f"and holds {nation.tiles}."
            )
            play.tell(play.partners(power), text, RULE, kind="income", nation=power)


def draw_income(play: Europe, power: str) -> Terms:
    return *income_terms(play, power), Term("random tile", draw_tile(play), "GS-tiles")


def income_terms(play: Europe, power: str) -> Terms:
    table, nation, climate = play.values.income, play.powers[power], play.state.climate
    weather = 0 if power == "russia" else table.climate[abs(climate)] * (1 if climate > 0 else -1)
    unkept = max(0, sum(nation.active.values()) - nation.military)
    prizes = nation.prizes * play.values.civil_wars.prize_counter
    return nonzero(
        [
            Term("civilian factories", nation.civilian * table.civilian_factory, RULE),
            Term("support", support(play, power), "GS-support"),
            Term("trade pacts", len(trade_pacts(play, power)) * table.trade_pact, "GS-trade-pacts"),
            Term("climate", weather, "GS-climate"),
            Term("events", sum([event.amount for event in play.held(power, "income")]), RULE),
            Term("civil war counters", prizes, "GS-civil-wars"),
            Term("maintenance", -unkept * table.upkeep, "GS-maintenance"),
        ]
    )


def trade_partner(play: Europe, minor: str) -> str:
    """The power that trades with a country: the largest holder of its alliance's flags."""
    if minor in play.state.trade_pacts:
        return play.state.trade_pacts[minor]
    flags, needed = play.state.flags[minor], play.values.diplomacy.trade_pact_flags
    if len(flags) >= needed:
        for alliance, values in play.values.alliances.items():
            if play.flags(minor, alliance) >= needed:
                return max(values.powers, key=flags.count)
    return ""


def trade_pacts(play: Europe, power: str) -> list[str]:
    state = play.state
    pacts = [
        place
        for place, flags in state.flags.items()
        if (power in flags or place in state.trade_pacts)
        and place not in play.powers
        and trade_partner(play, place) == power
    ]
    if state.pact == "holds" and power in ("germany", "russia"):
        pacts.append("russia" if power == "germany" else "germany")
    return pacts


def draw_tile(play: Europe) -> int:
    state, table = play.state, play.values.tiles
    if play.game.setup.options.get("tiles") == "dice":
        return play.draw(table.values)
    tile = play.draw(state.pool)
    state.pool = without(state.pool, tile)
    if len(state.pool) < table.refill_below:
        state.pool += table.values * table.refill
    return tile
