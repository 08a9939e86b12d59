"""Force pools: what each power's mobilizations are worth, and the counters that they buy."""

from collections import Counter
from collections.abc import Iterator

from maproom.engine.errors import RefusedError
from maproom.engine.wording import counted, listed
from maproom.games.gathering_storm.transition.figures import Ending, Line, Lines

POOL_RULES = {
    "germany": "GST-4.36a",
    "italy": "GST-4.46",
    "britain": "GST-4.56",
    "france": "GST-4.66",
    "russia": "GST-4.75a",
}
ON_THE_MAP, BUILDS = "On the map", "Allowable builds"
Lots = dict[str, Counter[str]]
"""BRPs of each type of unit, by where or when they enter the war."""


def force_pools(ending: Ending) -> Lines:
    for power in ending.storm.powers:
        yield from _pool(ending, power)


def mobilizations(ending: Ending, power: str) -> int:
    part = ending.form.power(power)
    locked = power == "russia" and not ending.form.russia.civilian_unlocked
    return part.military_factories + part.idle_factories + part.civilian_factories * (not locked)


def _pool(ending: Ending, power: str) -> Lines:
    who, each, rule = ending.name(power), ending.war.powers[power].mobilization, POOL_RULES[power]
    count, lots = mobilizations(ending, power), _lots(ending, power)
    pool = count * each
    danzig = ending.war.pools.danzig * (power == "germany" and ending.holds_danzig)
    working = f"{counted(count, 'mobilization')} at {each}"
    working += f", and {danzig} for Danzig" if danzig else ""
    yield Line(who, "Force pool, in BRPs", pool + danzig, rule, working)
    to_come = pool - sum(lot.total() for lot in lots.values())
    if to_come < 0:
        raise RefusedError(
            f"{who} has units worth {pool - to_come} BRPs, but its factories make a force pool of "
            f"{pool}.",
            rule,
        )
    specials = list(_russian_specials(ending)) if power == "russia" else []
    counted_specials = sum(cost for _, cost in specials)
    _take_out(lots, max(0, counted_specials - to_come))
    to_come = max(0, to_come - counted_specials)
    if power == "italy":
        yield from _italian_air(ending, lots)
    for place, lot in lots.items():
        if lot.total():
            yield Line(who, place, _counters(ending, lot), "GST-units", f"{lot.total()} BRPs")
    if danzig:
        yield Line(who, "Allowable builds for Danzig", ending.war.pools.danzig_units, "GST-4.36b")
    yield from (line for line, _ in specials)
    if to_come:
        yield Line(who, "BRPs of units still to be mobilized", to_come, "GST-36.11")
    yield from _own_pick(ending, power, pool + danzig - counted_specials)


def _lots(ending: Ending, power: str) -> Lots:
    part, book = ending.form.power(power), ending.book
    units = {ON_THE_MAP: Counter(part.active), BUILDS: Counter(part.reserve)}
    units[BUILDS]["infantry"] += part.new_shipyards
    for arrival in sorted(part.arriving, key=lambda each: book.turn(each.turn)):
        waits = book.turn(arrival.turn) > ending.first_turn
        place = f"{BUILDS} from {arrival.turn}" if waits else BUILDS
        units.setdefault(place, Counter())[arrival.unit] += 1
    worth = ending.war.powers[power].mobilization // ending.storm.industry.units
    lots: Lots = {
        place: Counter({unit: count * worth for unit, count in lot.items()})
        for place, lot in units.items()
    }
    if power == "italy":
        squadron = ending.war.pools.italian_squadrons * ending.war.counters["naval_air"]
        for place, lot in units.items():
            lots[place]["air"] = lot["air"] * squadron
    return lots


def _take_out(lots: Lots, brps: int) -> None:
    """Make room for special units: from infantry first, and from what enters last."""
    for unit in ("infantry", "armor", "air"):
        for lot in reversed(lots.values()):
            taken = min(brps, lot[unit])
            lot[unit] -= taken
            brps -= taken


def _counters(ending: Ending, lot: Counter[str]) -> str:
    prices = ending.war.counters
    bought = {unit: lot[unit] // prices[unit] for unit in ("armor", "air", "naval_air")}
    left = lot.total() - sum(count * prices[unit] for unit, count in bought.items())
    parts = [
        (left // prices["infantry"], "infantry factor", ""),
        (bought["armor"], "armor factor", ""),
        (bought["air"], "AAF", "AAF"),
        (bought["naval_air"], "NAS", "NAS"),
    ]
    return ", ".join(counted(*part) for part in parts if part[0])


def _italian_air(ending: Ending, lots: Lots) -> Lines:
    prices, wanted = ending.war.counters, ending.form.italy.naval_air_squadrons
    squadrons = sum(lot["air"] for lot in lots.values()) // prices["naval_air"]
    if wanted > squadrons:
        reason = f"Italy has {counted(squadrons, 'air squadron')}, so it cannot take {wanted} NAS."
        raise RefusedError(reason, "GST-4.44B")
    for lot in lots.values():
        naval = min(lot["air"], wanted * prices["naval_air"])
        wanted -= naval // prices["naval_air"]
        lot["naval_air"] = naval + (lot["air"] - naval) % prices["air"]
        lot["air"] -= lot["naval_air"]
    each = ending.war.pools.italian_squadrons
    yield Line("Italy", "Air squadrons", squadrons, "GST-4.44A", f"{each} for each air unit")
    mix = Counter({unit: sum(lot[unit] for lot in lots.values()) for unit in ("air", "naval_air")})
    working = "Italy's choice; squadrons too few for an AAF stay NAS"
    yield Line("Italy", "Taken as", _counters(ending, mix) or "nothing", "GST-4.44B", working)


def _russian_specials(ending: Ending) -> Iterator[tuple[Line, int]]:
    """Russia's special units, each with the BRPs that it counts toward the pool."""
    prices, table = ending.war.counters, ending.storm.excess

    def builds(what: str, count: int, cost: int, rule: str) -> tuple[Line, int]:
        working = f"Counts {cost} BRPs toward the pool" if cost else "Not counted in the pool"
        return Line("Russia", what, count, rule, working), cost

    airborne = 1 + ending.results("russia", "specialized-units")
    cost = min(airborne, ending.war.pools.counted_airborne) * prices["airborne"]
    yield builds("Airborne units", airborne, cost, "GST-4.75d")
    if ending.results("russia", "air-transport"):
        yield builds("Air transports", 1, prices["air_transport"], "GST-4.75b")
    bombers = ending.storm.projects["strategic-bombers"]
    if ending.steps("russia", "strategic-bombers") >= bombers.results[-1]:
        yield builds("Strategic bomber factors", 1, 0, "GST-4.75c")
    russia = ending.form.russia
    excess = ending.storm.cohesion.excess(russia.purge_events)
    if russia.purge_infantry > (most := min(table.infantry, excess // table.events_per_infantry)):
        reason = f"{russia.purge_events} purge events buy at most {most} 3-3 infantry."
        raise RefusedError(reason, "GST-4.73E")
    if russia.purge_infantry:
        yield builds("Allowable 3-3 infantry from purges", russia.purge_infantry, 0, "GST-4.75e")


def _own_pick(ending: Ending, power: str, due: int) -> Lines:
    pick, prices = ending.form.power(power).own_pick, ending.war.counters
    worth = sum(getattr(pick, u) * prices[u] for u in ("infantry", "armor", "air", "naval_air"))
    who, rule = ending.name(power), "GST-4.36c" if power == "germany" else POOL_RULES[power]
    apart = listed(["replacements", *["special units"] * (power == "russia")])
    if worth and worth != due:
        reason = f"{who}'s own pick comes to {worth} BRPs, {apart} apart, and must come to {due}."
        raise RefusedError(reason, rule)
    if worth:
        yield Line(who, "Your own pick, in BRPs", worth, rule, f"It fits, {apart} apart")
