"""East vs West without its optional rules, whose dice would get in the way."""

from functools import partial

from maproom.games.global_war.calendar import january
from maproom.games.global_war.politics.declarations import declaration_bar
from maproom.games.global_war.state import PLACEMENT
from tests.global_war.bench import Bench, choices
from tests.global_war.east_vs_west import sequels

OFF = {"partisans": "off", "diplomacy": "off"}
REVIEW = january(1945)
WEST = ("usa", "britain", "france")
WORLD_WAR = [
    *((axis, foe) for axis in ("germany", "italy") for foe in (*WEST, "ussr")),
    *(("japan", foe) for foe in (*WEST, "kmt", "ccp")),
]

pluto = partial(sequels.pluto, options=OFF)
unthinkable = partial(sequels.unthinkable, options=OFF)
continued = partial(sequels.continued, options=OFF, wars=WORLD_WAR)
campaign = partial(Bench, expansions=["east-vs-west"], options=OFF, wars=WORLD_WAR)


def held(**zones):
    """held(germany="paris warsaw") as a table of owners."""
    return {zone: nation for nation, names in zones.items() for zone in names.split()}


def round_ends(owners=None, units=None, date=REVIEW, **setting):
    """A 1936 game, played from the last phase of a round to the next decision."""
    return campaign(units, turn="usa", phase=PLACEMENT, date=date, owners=owners, **setting)


def declare(bench, nation, target):
    return bench.pick(target, f"declare:{nation}", bench.war.seat(nation))


def barred(bench, nation, target):
    """The rule that forbids a declaration, once it is seen that the order is not on offer."""
    order = bench.optional(bench.war.seat(nation)).get(f"declare:{nation}")
    assert order is None or target not in choices(order)
    return declaration_bar(bench.war, nation, target).rule
