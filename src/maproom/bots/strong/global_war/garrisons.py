"""Militia, which need no factory and no ship, where a point hangs on a garrison."""

from collections.abc import Iterator
from functools import partial

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.strong.global_war.mind import RUMOUR, StrongOutlook, give_reason
from maproom.bots.strong.global_war.worth import goals_in_play
from maproom.engine.decisions import Counts, Go, Move
from maproom.games.global_war.economy.placement import TRAY
from maproom.games.global_war.economy.product import products
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

MILITIA, UPGRADE = "militia", "upgrade-to-infantry"
GARRISON = 12
"""The strength that it wants on an island for each point that hangs on it."""
PURSE_SHARE = 8
"""It buys one of each for so many IPP in hand."""


def _wall(war: War, nation: str) -> tuple[str, ...]:
    """The zones of an objective that needs troops in each, once they are nearly all its own."""
    for goal in goals_in_play(war):
        if goal.nation == nation and goal.test == "garrisoned":
            own = tuple(zone for zone in goal.where if war.owns(nation, zone))
            return own if len(own) >= len(goal.where) - 1 else ()
    return ()


def _troops(war: War, nation: str, zone: str) -> list[Unit]:
    return [u for u in war.state.at(zone) if u.nation == nation and war.realm(u) == "land"]


def _unmanned(war: War, nation: str) -> list[str]:
    """Militia free the troops that would otherwise have to stay."""
    wall = _wall(war, nation)
    return [z for z in wall if all(unit.kind != "militia" for unit in _troops(war, nation, z))]


@HABITS.reserved
def sentries_stay(mind: Mind, zone: str, unit: Unit) -> bool:
    war = mind.war
    if zone not in mind.doctrine(unit.nation).garrisons or zone not in _wall(war, unit.nation):
        return False
    troops = _troops(war, unit.nation, zone)
    return unit == min(troops, key=lambda each: war.type(each).worth, default=None)


def _peril(mind: Mind, nation: str, zone: str) -> float:
    """The points that hang on a weakly held zone which a landing or a march could take."""
    outlook = mind.outlook(nation)
    assert isinstance(outlook, StrongOutlook)
    points = outlook.valuer.points.get(zone, 0)
    exposed = outlook.threat(zone) > RUMOUR or not mind.war.map.by_land[zone]
    return points if exposed and outlook.defence(zone) < GARRISON * points else 0


def _sites(mind: Mind, nation: str, product: str) -> list[str]:
    known = products(mind.war, nation).get(product)
    return [site.zone for site in known.sites()] if known else []


def _posts(mind: Mind, nation: str) -> list[str]:
    """Where new militia would guard a point, the most pressing first."""
    sites, peril = _sites(mind, nation, MILITIA), partial(_peril, mind, nation)
    unmanned = [zone for zone in _unmanned(mind.war, nation) if zone in sites]
    return [*unmanned, *sorted(filter(peril, sites), key=peril, reverse=True)]


def _need_of_infantry(mind: Mind, nation: str, zone: str) -> float:
    at_the_front = any(near in mind.outlook(nation).pull for near in mind.war.map.by_land[zone])
    return at_the_front + 2 * _peril(mind, nation, zone)


@HABITS.wishes
def raise_and_arm_militia(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """Abroad a zone keeps few militia, and each that becomes infantry makes room for another."""
    most = form.limits[0].most // PURSE_SHARE
    needy = filter(partial(_need_of_infantry, mind, nation), _sites(mind, nation, UPGRADE))
    yield Wish(MILITIA, min(most, len(_posts(mind, nation))), 1.1)
    yield Wish(UPGRADE, min(most, len(list(needy))), 1.05)


@HABITS.place(UPGRADE)
def where_it_is_needed(mind: Mind, nation: str, zones: list[str]) -> str | None:
    best = max(zones, key=partial(_need_of_infantry, mind, nation))
    if not _need_of_infantry(mind, nation, best):
        return None
    give_reason(mind, f"{mind.war.place(best)} needs better troops")
    return best


def man_the_posts(mind: Mind, nation: str) -> Iterator[Go]:
    """Before the planner places the rest."""
    tray, one = TRAY + nation, {MILITIA: 1}
    for zone in _posts(mind, nation) if MILITIA in mind.state.tray.get(nation, ()) else ():
        form = mind.decision.form
        assert isinstance(form, Move)
        waiting = any(item.id == MILITIA for item in form.sources.get(tray, ()))
        if waiting and zone in mind.view.routes("place", tray, one):
            give_reason(mind, f"A point hangs on the garrison of {mind.war.place(zone)}")
            yield Go(tray, zone, one)
