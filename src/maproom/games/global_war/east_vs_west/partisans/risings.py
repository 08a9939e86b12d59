"""Partisans come into the open as militia, and Communist ones make war on minors."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Tally
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.east_vs_west.partisans.bands import bands_of, disband, is_home
from maproom.games.global_war.east_vs_west.partisans.values import values
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.frontiers import rival_attack
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, Entry
from maproom.systems.zone_war.tracks import Track
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RISEN = "risen"
FREEDOM_FIGHTER = "freedom fighter"


def _is_a_revolution(war: War, nation: str, zone: str) -> bool:
    """Communists against a minor, outside their own home countries."""
    owner, relations = war.owner(zone), war.relations
    minor = owner not in war.powers and owner not in relations.gone
    abroad = not is_home(war, "ussr", zone) and not is_home(war, "ccp", zone)
    return minor and abroad and relations.side(nation) == "comintern" != relations.side(owner)


def starts_a_war(war: War, nation: str, zone: str) -> bool:
    return _is_a_revolution(war, nation, zone) and not war.relations.at_war(nation, war.owner(zone))


def _may_rise(war: War, nation: str, zone: str) -> bool:
    owner, relations = war.owner(zone), war.relations
    hostile = relations.at_war(nation, owner) or owner in relations.gone
    at_truce = war.relations.at_truce(nation, owner)
    allowed = hostile or (_is_a_revolution(war, nation, zone) and not at_truce)
    return allowed and not rival_attack(war, nation, zone)


@RULES.orders
def order_a_rising(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != COMBAT_MOVEMENT:
        return
    table, items, suggested = values(war), [], {}
    for zone, count in bands_of(war, nation).items():
        if count < table.per_militia or not _may_rise(war, nation, zone):
            continue
        owner = war.owner(zone)
        guards = [u for u in war.state.at(zone) if u.nation == owner] or war.hostile(zone, nation)
        detail = f"Against {war.describe(guards)}" if guards else "Unguarded"
        if starts_a_war(war, nation, zone):
            detail += f". This declares war on {war.name(owner)}"
        elif not guards:
            suggested[zone] = count // table.per_militia
        most = count // table.per_militia
        items.append(Item(zone, war.place(zone), most, "militia", nation, detail, zone=zone))
    if items:
        hint = (
            f"Each {table.per_militia} partisans become 1 militia, which attacks its zone at "
            f"{table.militia_attack}. Your other units may join in."
        )
        title = f"{war.name(nation)}: turn partisans into militia"
        ask = war.ask(nation, f"rising:{nation}", title, "EVW-10.5", hint)
        yield ask.counts(Counts(tuple(items), (), suggested, "Rise"), partial(_rise, war, nation))


def _rise(war: War, nation: str, counts: Tally) -> None:
    revolutions = {zone: war.owner(zone) for zone in counts if _is_a_revolution(war, nation, zone)}
    for zone, count in counts.items():
        disband(war, nation, zone, count * values(war).per_militia)
        militia = war.state.add(zone, "militia", nation, count)
        marks = (FREEDOM_FIGHTER,) if zone in revolutions else ()
        war.state.change(zone, militia, did=(ATTACK, RISEN), left=0, start=zone, marks=marks)
        war.state.tracks.append(Track(nation, (zone,), attack=True))
        text = (
            f"Partisans of {war.name(nation)} rise in {war.place(zone)}: {war.describe(militia)}."
        )
        rule = "EVW-10.6a" if marks else "EVW-10.5"
        war.log(text, rule, kind="move", nation=nation, zone=zone)
    for minor in revolutions.values():
        if minor not in war.relations.gone:
            declare_war(war, nation, minor)


@RULES.profile
def risen_militia_attack(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if profile.attacking and RISEN in unit.did:
        profile.value = values(war).militia_attack


@RULES.entry
def the_west_may_intervene(war: War, nation: str, zone: str) -> Entry | Bar | None:
    """Only while freedom fighters alone hold the zone."""
    units, owner, relations = war.state.at(zone), war.owner(zone), war.relations
    if not any(FREEDOM_FIGHTER in unit.marks for unit in units) or not is_combat_move(war):
        return None
    western = nation in relations.majors and relations.side(nation) == "allies"
    alone = all(FREEDOM_FIGHTER in unit.marks for unit in units if unit.nation == owner)
    if western and alone and not relations.at_war(nation, owner):
        begin = partial(_intervene, war, nation, zone)
        return rival_attack(war, nation, zone) or Entry(True, "Starts no war", on_enter=begin)
    return None


def _intervene(war: War, nation: str, zone: str) -> None:
    if not war.used(f"intervention:{zone}"):
        war.use(f"intervention:{zone}")
        war.open_incident(zone, war.owner(zone))
        text = (
            f"{war.name(nation)} attacks the freedom fighters in {war.place(zone)}, without a war."
        )
        war.log(text, "EVW-10.6b", nation=nation, zone=zone)


@RULES.captor
def the_minor_is_restored(war: War, conqueror: str, zone: str, owner: str) -> str:
    minor = war.data.zones[zone].owner
    survives = minor in war.relations.clients(conqueror) or war.relations.is_neutral(minor)
    return minor if war.used(f"intervention:{zone}") and survives else owner
