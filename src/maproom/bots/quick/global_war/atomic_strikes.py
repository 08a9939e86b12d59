"""Bringing bombs and bombers together within range, and dropping them."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.atomic_programme import is_nearly_armed, plays_going_nuclear
from maproom.bots.quick.global_war.bombing import sorties_of
from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Choose, Decision, Go, Pick
from maproom.games.global_war.east_vs_west.atomic import ultimatum
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.going_nuclear.delivery import target_bar
from maproom.games.global_war.going_nuclear.sorties import ORDER, bombs_bound_for, is_strategic
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre
from maproom.games.global_war.movement.phase import ready_units
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import programme
from maproom.systems.going_nuclear.blast import UNITS
from maproom.systems.going_nuclear.values import BOMB, REACTOR
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.stacks import stack_up, tally
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

LEAST_WORTH = 12
"""The IPP of harm below which a bomb is kept for a better day."""
RADIATION_WORTH, SURRENDER_WORTH = 3, 6
"""In turns of the income lost."""
FAR = 99


def _harm(war: War, nation: str, zone: str) -> tuple[float, float]:
    """What a bomb should cost the enemy in units, and in its best facility."""
    theatre, types = GlobalTheatre(war), war.data.facilities
    prices = sorted(theatre.likeness(unit).price for unit in theatre.exposed(zone, nation))
    share = 8 / 9 * sum(prices[:3]) if plays_going_nuclear(war) else sum(prices) / 4
    return share, max((types[f.kind].damage - f.damage for f in war.facilities(zone)), default=0)


def _worth(war: War, nation: str, zone: str) -> float:
    harm, radiation = _harm(war, nation, zone), RADIATION_WORTH * bool(war.value(zone))
    if plays_going_nuclear(war):
        return 0 if bombs_bound_for(war, zone) else max(harm) + radiation
    worth = sum(harm) / (1 + bombs_bound_for(war, zone)) + radiation
    if enemy := ultimatum.homeland_of(war, zone):
        # Even a hopeless roll leaves a marker for the next.
        worth += SURRENDER_WORTH * land_value(war, enemy) * (ultimatum.chance(war, enemy, 1) + 0.05)
    return worth


def _bombers(war: War, nation: str) -> dict[str, list[Unit]]:
    force = war.relations.force(nation)
    return {
        zone: bombers
        for zone, units in ready_units(war).items()
        if (bombers := [u for u in units if u.nation in force and is_strategic(war, u)])
    }


@HABITS.order(ORDER, COMBAT_MOVEMENT)
def drop_it_where_it_hurts(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war, nation = mind.war, mind.nation
    singly = {zone: bombers[:1] for zone, bombers in _bombers(war, nation).items()}
    strikes = [(_worth(war, nation, go.to), go) for go, _ in sorties_of(mind, decision, singly)]
    worth, best = max(strikes, key=lambda each: each[0], default=(0, None))
    return best if worth >= LEAST_WORTH else None


@HABITS.answer("ground-zero")
def aim_the_bomb(mind: Mind, decision: Decision) -> AnyAnswer:
    war, form = mind.war, decision.form
    assert isinstance(form, Choose)
    types = war.data.facilities
    worth: dict[str, float] = {
        f"{each.kind}:{each.id}": types[each.kind].damage - each.damage
        for each in war.facilities(decision.zone)
    }
    worth[UNITS] = _harm(war, mind.nation, decision.zone)[0]
    return Pick(max(form.options, key=lambda option: worth[option.id]).id)


@HABITS.reserved
def kept_for_the_bomb(mind: Mind, zone: str, unit: Unit) -> bool:
    if unit.kind == BOMB:
        return True
    return is_strategic(mind.war, unit) and is_nearly_armed(mind.war, unit.nation)


def _targets(war: War, nation: str) -> list[str]:
    """The better half of what it would bomb."""
    zones = war.state.zones_of(*war.relations.enemies(nation))
    if plays_going_nuclear(war):
        zones = [zone for zone in zones if not target_bar(war, nation, zone)]
    worth = {zone: _worth(war, nation, zone) for zone in zones}
    least = max(LEAST_WORTH, max(worth.values(), default=0) / 2)
    return [zone for zone in zones if worth[zone] >= least]


@HABITS.moves
def stage_the_bombers(mind: Mind, nation: str) -> Iterator[Go]:
    """A bomber fetches its bomb if it must, and then makes for a safe field near the targets."""
    war = mind.war
    if war.state.phase != NON_COMBAT_MOVEMENT or not is_nearly_armed(war, nation):
        return
    near_targets = distances(_targets(war, nation), war.map.by_air)
    theatre = GlobalTheatre(war)
    unclaimed = theatre.bombs(nation)
    reactors = [site.zone for site in programme.held(theatre, nation, REACTOR)]
    fleet = [(z, u) for z, units in _bombers(war, nation).items() for u in units if u.left is None]
    for origin, bomber in sorted(fleet, key=lambda each: not unclaimed[each[0]]):
        away, load = near_targets, []
        if unclaimed[origin]:
            load = [u for u in mind.war.state.at(origin) if u.kind == BOMB and u.left is None][:1]
            unclaimed[origin] -= 1
        elif waiting := [zone for zone, count in unclaimed.items() if count] or reactors:
            away = distances(waiting, war.map.by_air)
        yield from _fly_nearer(mind, origin, [bomber, *load], away)


def _fly_nearer(mind: Mind, origin: str, units: list[Unit], away: dict[str, int]) -> Iterator[Go]:
    war, outlook = mind.war, mind.outlook(units[0].nation)
    pieces = tally(stack_up(units, war.state.at(origin)), units)
    routes = mind.view.routes("move", origin, pieces)
    fields = [origin, *(to for to, route in routes.items() if route.pieces == pieces)]

    def drawback(zone: str) -> tuple[bool, int, bool]:
        exposed = outlook.threat(zone) > outlook.defence(zone)
        return exposed, away.get(zone, FAR), not war.working(zone, "airbase")

    if (best := min(fields, key=drawback)) != origin:
        yield Go(origin, best, pieces)
