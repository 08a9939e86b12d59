"""Where the USSR may attack without a declaration, and where its pact forbids it."""

from functools import partial

from maproom.engine.errors import Bar
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.frontiers import declaring_entry
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.declarations import needs_income
from maproom.games.global_war.statecraft.treaties import (
    GERMAN_SHARE,
    NAZI_SOVIET,
    SOVIET_SHARE,
    pact_bar,
    stands,
)
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry

RULES = Hooks()


def in_soviet_sphere(war: War, zone: str) -> bool:
    """Originally neutral land on the Soviet border."""
    original = war.data.nations.get(war.data.zones[zone].owner)
    if original is None or original.side or original.warlord or zone in war.map.group("mongolia"):
        return False
    home = war.map.home("ussr")
    return any(neighbour in home for neighbour in war.map.by_air[zone])


def has_left_its_sphere(war: War) -> bool:
    satellites = ("mongolia", "tannu-tuva", "republican-spain", "nationalist-spain")
    return any(
        original not in satellites and not war.data.nations[original].side
        for zone in war.state.zones_of("ussr")
        if (original := war.data.zones[zone].owner) != "ussr" and not in_soviet_sphere(war, zone)
    )


@RULES.entry
def soviet_sphere(war: War, nation: str, zone: str) -> Entry | None:
    if nation != "ussr" or not is_combat_move(war) or not in_soviet_sphere(war, zone):
        return None
    owner, relations = war.owner(zone), war.relations
    if owner not in relations.majors or owner in relations.gone or relations.at_war(nation, owner):
        return None
    if relations.side(owner) == "comintern":
        return None
    if needs_income(war, nation, owner) or pact_bar(war, nation, owner):
        return None
    attack = partial(war.open_incident, zone, *relations.force(owner))
    return Entry(True, "In the Soviet sphere: no declaration", on_enter=attack)


@RULES.entry
def spheres_of_the_pact(war: War, nation: str, zone: str) -> Entry | Bar | None:
    if nation != "ussr" or not stands(war, NAZI_SOVIET) or not is_combat_move(war):
        return None
    owner, relations = war.owner(zone), war.relations
    if zone in GERMAN_SHARE:
        return Bar(f"The pact leaves {war.place(zone)} to Germany.", "GW-molotov-ribbentrop")
    if zone not in SOVIET_SHARE or owner == "germany" or owner in relations.gone:
        return None
    if relations.at_war(nation, owner) or relations.at_truce(nation, owner):
        return None
    if owner in relations.majors:
        attack = partial(war.open_incident, zone, *relations.force(owner))
        return Entry(True, "Allowed by the pact", on_enter=attack)
    return declaring_entry(war, nation, owner, "Allowed by the pact")
