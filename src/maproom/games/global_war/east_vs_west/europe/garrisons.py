"""In Pluto the USSR keeps a land unit in each satellite's capital, and in any that it conquers."""

from maproom.engine.errors import Bar
from maproom.games.global_war.east_vs_west.sequel import PLUTO, is_open
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plan
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

GARRISON = "garrison"
BAR = Bar("The USSR must keep a land unit in this capital.", "EVW-2.2.1b")


def _capitals(war: War) -> list[str]:
    nations, start, zones = war.data.nations, war.data.setup.owners, war.data.zones
    satellites = terms(war).garrisoned_nations
    return [
        zone
        for name, nation in nations.items()
        if war.owner(zone := nation.capital) == "ussr"
        if name in satellites or start.get(zone, zones[zone].owner) != "ussr"
    ]


def post_garrisons(war: War) -> None:
    """The duty falls on a unit that could go no further anyway, or else on the cheapest."""
    for zone in _capitals(war):
        troops = [u for u in war.state.at(zone) if u.nation == "ussr" and war.realm(u) == "land"]
        guard = min(
            troops,
            key=lambda u: (u.left != 0, war.type(u).price, GARRISON not in u.marks),
            default=None,
        )
        changed = (u for u in troops if (u is guard) != (GARRISON in u.marks))
        war.state.put(zone, [unit.marked(GARRISON, unit is guard) for unit in changed])


def _review(war: War) -> None:
    if war.leader == "ussr" and is_open(war, PLUTO):
        post_garrisons(war)


@RULES.phase_begins
def at_each_phase(war: War, phase: str) -> None:
    _review(war)


@RULES.arrived
def a_relief_frees_the_guard(war: War, plan: Plan) -> None:
    if not plan.entry.attack:
        _review(war)


@RULES.captured
def a_conquered_capital_needs_one(war: War, conqueror: str, zone: str, loser: str) -> None:
    _review(war)
    # With no movement left, it does not blitz on.
    war.state.change(zone, [unit for unit in war.state.at(zone) if GARRISON in unit.marks], left=0)


@RULES.fence
def the_guard_stays(war: War, unit: Unit) -> Fence | None:
    return (lambda here, there: BAR) if GARRISON in unit.marks else None
