"""Going Nuclear: working towards the bomb, and dropping it."""

from collections.abc import Iterator
from itertools import islice

from maproom.bots.quick.axis_allies.mind import Mind
from maproom.engine.decisions import Counts, Go, Move
from maproom.games.axis_allies.going_nuclear.delivery import ATOMIC
from maproom.games.axis_allies.going_nuclear.industry import ROLL
from maproom.games.axis_allies.going_nuclear.theatre import AxisTheatre, is_strategic
from maproom.systems.going_nuclear import programme
from maproom.systems.going_nuclear.values import BOMB, PLANT, REACTOR
from maproom.systems.zone_war.units import Unit

WEALTH = 35
"""The cash from which a programme is worth its price."""
WORTH_A_BOMB = 12


def wishes(mind: Mind, nation: str, form: Counts) -> Iterator[str]:
    """The plant and the reactor are begun once the research shows promise."""
    if BOMB not in mind.kinds:
        return
    theatre, offered = AxisTheatre(mind.war), [item.id for item in form.items]
    yield from (id for id in offered if id == BOMB or id.startswith("work:"))
    bombers = [kind for kind in offered if kind in mind.kinds and _carries(mind, kind)]
    if (theatre.bombs(nation) or BOMB in offered) and not _bombers(mind, nation):
        yield from bombers[:1]
    if form.limits[0].most >= WEALTH:
        held = {site.kind for site in theatre.sites() if theatre.holder(site.zone) == nation}
        begun = (PLANT, REACTOR) if programme.stage_of(theatre, nation) else ()
        yield from (id for id in (ROLL, *begun) if id in offered and id not in held)


def _carries(mind: Mind, kind: str) -> bool:
    return is_strategic(mind.game.map.kinds[kind])


def _bombers(mind: Mind, nation: str) -> list[tuple[str, Unit]]:
    return [(z, unit) for z, unit in mind.state.units_of(nation) if _carries(mind, unit.kind)]


def strike(mind: Mind, nation: str) -> Iterator[tuple[str, Go]]:
    """Each armed bomber goes where it would destroy most."""
    outlook = mind.outlook(nation)

    def harm(zone: str) -> float:
        return min(outlook.opposition(zone), 20) + outlook.worth(zone) / 4

    for origin, bomber in _bombers(mind, nation) if BOMB in mind.kinds else ():
        order = next((each for each in mind.view.optional() if each.id == ATOMIC), None)
        if order and isinstance(order.form, Move) and origin in order.form.sources:
            pieces = {order.form.sources[origin][0].id: 1}
            target = max(mind.view.routes(ATOMIC, origin, pieces), key=harm, default="")
            if target and harm(target) >= WORTH_A_BOMB:
                yield from ((ATOMIC, go) for go in mind.go(origin, target, [bomber], order))


def fetch_bombers(mind: Mind, nation: str) -> Iterator[Go]:
    """One to each zone that has a bomb."""
    for zone in AxisTheatre(mind.war).bombs(nation) if BOMB in mind.kinds else ():
        bombers = _bombers(mind, nation)
        if all(origin != zone for origin, _ in bombers):
            yield from islice((go for at, u in bombers for go in mind.go(at, zone, [u])), 1)
