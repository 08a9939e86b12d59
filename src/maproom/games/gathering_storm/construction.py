"""The construction segment: Reserve units made active, and work in the shipyards."""

from maproom.engine.decisions import Counts, Item, Limit
from maproom.engine.wording import counted, listed
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.state import Hull, Names, Numbers
from maproom.games.gathering_storm.support import support

RULE = "GS-glossary-construction"
SAVE = "save"


def _pools(counters: Numbers) -> dict[int, Numbers]:
    """Each sum that these counters can make. The strongest are kept back, for diplomacy."""
    pools: dict[int, Numbers] = {0: ()}
    for counter in sorted(counters):
        pools = {points + counter: (*pool, counter) for points, pool in pools.items()} | pools
    return pools


def construction_form(play: Europe, power: str, tiles: int, ready: Numbers) -> Counts | None:
    nation, price = play.powers[power], play.values.construction.unit
    points = max(value for value in _pools(ready) if value <= tiles)
    units, free = _unit_items(play, power, points >= price)
    slips = _ship_items(play, power) if points + nation.saved_points else []
    room = min(points, play.values.construction.saved_points - nation.saved_points)
    saving = []
    if nation.shipyards and room > 0:
        detail = f"You have {nation.saved_points} saved"
        saving = [Item(SAVE, "Save points for later ships", room, detail=detail, group="Shipyards")]
    if not (units or free or slips):
        return None
    fresh = {item.id: price for item in units} | {item.id: 1 for item in saving}
    weights = fresh | {item.id: 1 for item in slips}
    limits = [
        Limit("Points", weights, points + nation.saved_points),
        Limit("New points (saved ones go only to ships)", fresh, points, shown=False),
    ]
    if slips:
        limits.append(Limit("Shipyards", {i.id: 1 for i in slips}, nation.shipyards))
    suggested = {free[0].id: 1} if free else {}
    if free:
        most = len(play.held(power, "free-build"))
        limits.append(Limit("Free builds", {item.id: 1 for item in free}, most))
        for item in free:
            unit = item.id.removeprefix("free:")
            both = {item.id: 1, f"build:{unit}": 1}
            limits.append(Limit(f"Reserve {unit}", both, nation.reserve[unit], shown=False))
    if power == "russia" and support(play, power) < 0 and (units or free):
        label = "Builds that negative support demands"
        every = {item.id: 1 for item in units + free}
        limits.append(Limit(label, every, sum(item.most for item in units + free), 1))
        suggested = suggested or {units[0].id: 1}
    if not suggested:
        # Ships under way first, then a unit, so long as a point is left for diplomacy.
        hulls = [item.id for item in slips if item.id.startswith("hull:")]
        suggested = dict.fromkeys(hulls[: min(nation.shipyards, max(0, points - 1))], 1)
        if units and points - len(suggested) > price:
            suggested[units[0].id] = 1
    return Counts((*units, *free, *slips, *saving), tuple(limits), suggested, "Review orders")


def _unit_items(play: Europe, power: str, affordable: bool) -> tuple[list[Item], list[Item]]:
    paid: list[Item] = []
    free: list[Item] = []
    if play.held(power, "no-builds"):
        return paid, free
    gifts = len(play.held(power, "free-build"))
    for unit, values in play.values.units.items():
        if count := play.powers[power].reserve[unit]:
            label, detail = f"Build {unit}", f"{count} in Reserve"
            if affordable:
                paid.append(Item(f"build:{unit}", label, 1, values.icon, power, detail, "Units"))
            if gifts:
                most, label = min(gifts, count), f"{label}, free"
                free.append(Item(f"free:{unit}", label, most, values.icon, power, "", "Units"))
    return paid, free


def _ship_items(play: Europe, power: str) -> list[Item]:
    nation, ships, group = play.powers[power], play.values.ships, "Shipyards"
    if not nation.shipyards:
        return []
    items = []
    for slip, hull in enumerate(nation.hulls):
        ship = ships[hull.ship]
        label, detail = f"Work on the {ship.name}", f"{hull.points} of {ship.points} done"
        items.append(Item(f"hull:{slip}", label, 1, ship.icon, power, detail, group))
    for name, ship in ships.items():
        label = f"Lay down a {ship.name}"
        detail = f"1 point a turn for {ship.points} turns: navy +{ship.fleet:g}"
        items.append(Item(f"lay:{name}", label, nation.shipyards, ship.icon, power, detail, group))
    return items


def costs(item: str) -> bool:
    return item.startswith(("build:", "hull:", "lay:"))


def _points(play: Europe, work: Names) -> tuple[int, int]:
    """The points that go to units, and to hulls."""
    units = sum([each.startswith("build:") for each in work])
    hulls = sum([each.startswith(("hull:", "lay:")) for each in work])
    return units * play.values.construction.unit, hulls


def counters_for(play: Europe, power: str, work: Names, ready: Numbers) -> Numbers:
    """The cheapest counters that pay for this work, once saved points are used."""
    units, hulls = _points(play, work)
    needed = units + work.count(SAVE) + max(0, hulls - play.powers[power].saved_points)
    pools = _pools(ready)
    return pools[min(value for value in pools if value >= needed)]


def carry_out_construction(play: Europe, power: str) -> None:
    nation, work = play.powers[power], play.powers[power].orders.construction
    counters = counters_for(play, power, work, nation.ready)
    play.use_counters(power, counters)
    built = [each.split(":")[1] for each in work if each.startswith(("build:", "free:"))]
    for unit in built:
        nation.reserve[unit] -= 1
        nation.active[unit] += 1
    if built:
        text = f"{play.name(power)} builds {listed(built)}."
        play.log(text, "GS-units", kind="place", nation=power, zone=power)
    if nation.shipyards:
        left = nation.saved_points + sum(counters) - sum(_points(play, work))
        saved = min(left, play.values.construction.saved_points)
        if saved > nation.saved_points:
            text = f"{play.name(power)} has {counted(saved, 'shipbuilding point')} saved."
            play.log(text, "GS-glossary-shipbuilding", nation=power)
        nation.saved_points = saved
        _work_on_hulls(play, power, work)


def _work_on_hulls(play: Europe, power: str, work: Names) -> None:
    nation, ships, name = play.powers[power], play.values.ships, play.name(power)
    hulls = [
        Hull(hull.ship, hull.points + (f"hull:{slip}" in work))
        for slip, hull in enumerate(nation.hulls)
    ]
    for ship in (each.removeprefix("lay:") for each in work if each.startswith("lay:")):
        hulls.append(Hull(ship, 1))
        play.log(f"{name} lays down a {ships[ship].name}.", "GS-ships", kind="buy", nation=power)
    nation.hulls = tuple(hull for hull in hulls if hull.points < ships[hull.ship].points)
    for ship in (hull.ship for hull in hulls if hull not in nation.hulls):
        nation.fleet += ships[ship].fleet
        nation.launched += (ship,)
        play.log(f"{name} completes a {ships[ship].name}.", "GS-ships", kind="place", nation=power)
