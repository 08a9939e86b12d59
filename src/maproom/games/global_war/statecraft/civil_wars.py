"""The wars in Spain and Abyssinia."""

from collections.abc import Iterable

from msgspec.structs import replace

from maproom.engine.errors import Bar
from maproom.games.global_war.hooks import Fence, Hooks
from maproom.games.global_war.politics.neutrals import align, dissolve
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

SPAINS = ("nationalist-spain", "republican-spain")


def spain_is_at_war(war: War) -> bool:
    return war.relations.at_war(*SPAINS)


@RULES.game_begins
def spain_may_be_settled(war: War) -> None:
    survivors = [side for side in SPAINS if side not in war.relations.gone]
    if len(survivors) == 1 and survivors[0] in war.relations.patrons:
        war.first_time(f"spain-won:{war.relations.patrons[survivors[0]]}")


@RULES.fence
def confined_to_their_own_war(war: War, unit: Unit) -> Fence | None:
    if unit.nation == "abyssinia":
        bar = Bar("Abyssinia may attack only Eritrea.", "GW-abyssinia")
        return lambda here, there: None if there in ("abyssinia", "eritrea") else bar
    if unit.nation not in SPAINS or not spain_is_at_war(war):
        return None
    land = war.state.zones_of(*SPAINS)
    allowed = {*land, *(sea for zone in land for sea in war.map.coast[zone])}
    bar = Bar("The Spanish sides stay in Spanish land and waters.", "GW-spain")
    return lambda here, there: None if there in allowed else bar


@RULES.declaration_bar
def outsiders_keep_out(war: War, nation: str, target: str) -> Bar | None:
    if target in SPAINS and spain_is_at_war(war):
        return Bar("No outsider may attack Spain during its civil war.", "GW-spain")
    return None


@RULES.captured
def spain_is_decided(war: War, conqueror: str, zone: str, loser: str) -> None:
    if not spain_is_at_war(war):
        if zone == "madrid":
            war.first_time("madrid-fell")
        return
    if conqueror not in SPAINS or not war.owns(conqueror, *war.map.group("spain")):
        return
    state, beaten = war.state, next(side for side in SPAINS if side != conqueror)
    state.disband(beaten)
    for place in state.zones_of(*SPAINS):
        state.owners[place] = conqueror
        for facility in war.facilities(place):
            war.refit(place, facility, replace(facility, damage=0, builder=conqueror))
    dissolve(war, beaten)
    state.capitals[conqueror] = "madrid"
    war.first_time(f"spain-won:{war.relations.patrons.get(conqueror)}")
    text = f"{war.name(conqueror)} wins the Spanish civil war."
    war.log(text, "GW-spain", kind="news", nation=conqueror, zone="madrid")


@RULES.supply_hosts
def spain_opens_its_harbours(war: War, nation: str) -> Iterable[str]:
    if f"spain-won:{nation}" in war.state.happened:
        yield from (side for side in SPAINS if war.relations.patrons.get(side) == nation)


@RULES.captured
def abyssinia_is_decided(war: War, conqueror: str, zone: str, loser: str) -> None:
    if (conqueror, zone, loser) == ("italy", "abyssinia", "abyssinia"):
        war.state.disband(loser)
        dissolve(war, loser)
        war.log("Italy wins its war in Abyssinia.", "GW-abyssinia", kind="news", zone=zone)
    elif (conqueror, zone) == ("abyssinia", "eritrea"):
        wars = war.state.politics.wars
        war.set_politics(wars=tuple(pair for pair in wars if conqueror not in pair))
        war.first_time("abyssinia-won")
        war.log("Abyssinia wins its war with Italy.", "GW-abyssinia", kind="news", zone=zone)


@RULES.turn_begins
def abyssinia_joins_france(war: War) -> None:
    won = "abyssinia-won" in war.state.happened and "abyssinia" in war.relations.clients("france")
    if won and war.relations.fights_a_major("france"):
        align(war, "abyssinia", "france", "GW-abyssinia")
