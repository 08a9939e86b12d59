"""The industrial segment: opening idle factories, and mobilizing."""

from collections import Counter

from maproom.engine.decisions import Counts, Item, Limit, Option
from maproom.engine.errors import Bar
from maproom.engine.wording import listed
from maproom.games.gathering_storm.europe import Europe, without
from maproom.games.gathering_storm.state import Arrival, Names

RULE = "GS-mobilization"
NEW_COUNTER = "counter:0"


def mobilizable(play: Europe, power: str) -> str:
    """The kind of factory that would be mobilized next, if there is one."""
    nation = play.powers[power]
    if nation.idle:
        return "idle"
    locked = power == "russia" and not play.state.russia_unlocked
    return "civilian" if nation.civilian and not locked else ""


def is_fully_mobilized(play: Europe, power: str) -> bool:
    return not mobilizable(play, power)


def mobilization_cost(play: Europe) -> int:
    table = play.values.industry
    return max(table.cheapest_mobilization, table.mobilization - play.index)


def bar_to_mobilizing(play: Europe, power: str) -> Bar | None:
    nation, table, turn = play.powers[power], play.values.industry, play.state.round
    if is_fully_mobilized(play, power):
        if nation.civilian:
            return Bar("Civilian factories stay civilian until Germany turns east.", "GS-14.43C")
        return Bar("Every factory is mobilized.", RULE)
    if power == "russia":
        due = nation.last_mobilized + play.values.cohesion.intervals[play.cohesion]
        if nation.last_mobilized and turn < due:
            return Bar(f"At this cohesion you may next mobilize in {play.date(due)}.", "GS-22.73D")
    elif 0 < nation.last_mobilized == turn - 1 and play.index < table.hurry_at:
        reason = f"You cannot mobilize two turns running until the index is {table.hurry_at}."
        return Bar(reason, RULE)
    elif power != "germany":
        needed = nation.military * table.german_lead + 1
        if play.powers["germany"].military < needed:
            return Bar(f"You may mobilize once Germany has {needed} military factories.", RULE)
    if nation.tiles < (cost := mobilization_cost(play)):
        return Bar(f"Mobilizing costs {cost} TP, and you have {nation.tiles}.", RULE)
    return None


def industry_options(play: Europe, power: str) -> list[Option]:
    nation, values, options = play.powers[power], play.values, []
    yields = values.income.civilian_factory
    if not bar_to_mobilizing(play, power):
        kind = mobilizable(play, power)
        detail = f"{values.industry.units} new units, and a new or better activity counter."
        if kind == "civilian":
            detail += f" You lose the factory's {yields} TP a turn."
        label = f"Mobilize one {kind} factory: {mobilization_cost(play)} TP"
        options.append(Option("mobilize", label, detail, icon="major-factory", nation=power))
    if power != "russia" and nation.idle and nation.tiles >= values.industry.conversion:
        label = f"Open an idle factory: {values.industry.conversion} TP"
        detail = f"It turns civilian: {yields} TP a turn, and a new activity counter."
        options.append(Option("convert", label, detail, icon="minor-factory", nation=power))
    return options


def industry_cost(play: Europe, industry: Names) -> int:
    if "mobilize" in industry:
        return mobilization_cost(play)
    return play.values.industry.conversion if "convert" in industry else 0


def mobilization_form(play: Europe, power: str) -> Counts:
    nation, table, group = play.powers[power], play.values.industry, "Forces"
    forces = [
        Item(
            unit,
            values.name.capitalize(),
            table.units,
            values.icon,
            power,
            f"Reaches Reserve in {play.date(play.state.round + values.delay)}",
            group,
        )
        for unit, values in play.values.units.items()
    ]
    if nation.shipyards and nation.swaps < table.shipyard_swaps:
        detail = "At once" + ("; raises Allied support" if play.side[power] == "axis" else "")
        forces.append(Item("shipyard", "A shipyard", 1, "minor-shipyard", power, detail, group))
    group = "Activity counter"
    counters = [Item(NEW_COUNTER, "A new counter of value 1", 1, group=group)] + [
        Item(f"counter:{value}", f"Raise a counter from {value} to {value + 1}", 1, group=group)
        for value in sorted(set(nation.counters))
        if value < table.best_counter
    ]
    limits = (
        Limit("Forces", {item.id: 1 for item in forces}, table.units, table.units),
        Limit("Counter", {item.id: 1 for item in counters}, 1, 1),
    )
    units = list(play.values.units)
    # Two strong counters win diplomacy. After that, more counters beat stronger ones.
    raisable = [value for value in nation.counters[-2:] if value < table.best_counter]
    suggested = {f"counter:{min(raisable, default=0)}": 1}
    for turn in range(table.units):
        unit = units[(nation.military + turn) % len(units)]
        suggested[unit] = suggested.get(unit, 0) + 1
    return Counts((*forces, *counters), limits, suggested, "Next")


def carry_out_industry(play: Europe, power: str) -> None:
    nation = play.powers[power]
    play.pay(power, industry_cost(play, nation.orders.industry))
    if "convert" in nation.orders.industry:
        nation.idle -= 1
        nation.civilian += 1
        _improve_counter(play, power, 0)
        play.log(f"{play.name(power)} opens an idle factory.", "GS-factories", nation=power)
    elif "mobilize" in nation.orders.industry:
        _mobilize(play, power, nation.orders.mobilization)


def _mobilize(play: Europe, power: str, choices: Names) -> None:
    nation, turn, gains = play.powers[power], play.state.round, []
    if nation.idle:
        nation.idle -= 1
    else:
        nation.civilian -= 1
    nation.military += 1
    nation.last_mobilized = turn
    for choice, count in Counter(choices).items():
        if choice == "shipyard":
            nation.shipyards += 1
            nation.swaps += 1
            gains.append("a shipyard")
        elif choice in play.values.units:
            due = turn + play.values.units[choice].delay
            nation.arriving += (Arrival(choice, due),) * count
            gains.append(f"{count} {choice} due in {play.date(due)}")
        else:
            _improve_counter(play, power, int(choice.removeprefix("counter:")))
    play.log(f"{play.name(power)} mobilizes: {listed(gains)}.", RULE, kind="buy", nation=power)


def _improve_counter(play: Europe, power: str, value: int) -> None:
    """Raise a counter by one. A value of 0 is a new counter."""
    nation = play.powers[power]
    kept = without(nation.counters, value) if value else nation.counters
    nation.counters = tuple(sorted((*kept, value + 1)))


def receive_units(play: Europe, power: str) -> None:
    nation, turn = play.powers[power], play.state.round
    due = [arrival.unit for arrival in nation.arriving if arrival.turn <= turn]
    if due:
        nation.arriving = tuple(arrival for arrival in nation.arriving if arrival.turn > turn)
        for unit in due:
            nation.reserve[unit] += 1
        text = f"Into the {play.adjective(power)} Reserve: {listed(due)}."
        play.log(text, RULE, nation=power)
