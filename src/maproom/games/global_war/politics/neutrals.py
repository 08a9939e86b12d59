"""Minor nations: neutral until attacked, then controlled by a major, and at last aligned."""

from msgspec.structs import replace

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import COMBAT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances

RULES = Hooks()


def control(war: War, minor: str, patron: str, rule: str = "GW-controlled") -> None:
    war.set_politics(patrons=tuple((war.relations.patrons | {minor: patron}).items()))
    text = f"{war.name(minor)} comes under the control of {war.name(patron)}."
    war.log(text, rule, kind="news", nation=patron, zone=_seat_of_government(war, minor))


def align(war: War, minor: str, major: str, rule: str = "GW-aligned") -> None:
    """The minor's land and units become the major's, and its own wars lapse."""
    state = war.state
    text = f"{war.name(minor)} joins {war.name(major)}."
    war.log(text, rule, kind="news", nation=major, zone=_seat_of_government(war, minor))
    war.hooks.aligned.run(war, major, minor)
    for zone in state.zones_of(minor):
        state.owners[zone] = major
        for facility in war.facilities(zone):
            if facility.builder == minor:
                war.refit(zone, facility, replace(facility, builder=major))
    for zone, unit in state.units_of(minor):
        state.change(zone, [unit], nation=major)
    state.works[:] = [replace(w, nation=major) if w.nation == minor else w for w in state.works]
    dissolve(war, minor)


def dissolve(war: War, nation: str) -> None:
    """Strike a nation from the list of those that exist."""
    politics = war.state.politics
    war.set_politics(
        wars=tuple(pair for pair in politics.wars if nation not in pair),
        truces=tuple(pair for pair in politics.truces if nation not in pair),
        pacts=tuple(pair for pair in politics.pacts if nation not in pair),
        patrons=tuple(pair for pair in politics.patrons if nation not in pair),
        gone=tuple(dict.fromkeys((*politics.gone, nation))),
    )


def revive(war: War, nation: str) -> None:
    war.set_politics(gone=tuple(each for each in war.state.politics.gone if each != nation))


def has_nothing_left(war: War, nation: str) -> bool:
    return not war.state.zones_of(nation) and not any(war.state.units_of(nation))


def _seat_of_government(war: War, minor: str) -> str:
    zones = war.state.zones_of(minor)
    capital = war.state.capitals.get(minor, "")
    return capital if capital in zones or not zones else zones[0]


@RULES.at_end_of(COMBAT)
def victims_find_a_patron(war: War) -> None:
    for minor in sorted(war.relations.enemies(war.leader)):
        if war.relations.is_neutral(minor):
            patron = _usual_patron(war, war.leader, minor)
            for rule in war.hooks.patron:
                patron = rule(war, war.leader, minor, patron)
            if has_nothing_left(war, minor):
                dissolve(war, minor)
            elif patron:
                control(war, minor, patron)
    align_co_belligerents(war)


def _usual_patron(war: War, attacker: str, minor: str) -> str:
    relations, capital = war.relations, war.state.capitals.get(minor, "")
    majors = war.majors
    if relations.side(attacker) == "allies":
        axis = [nation for nation in majors if relations.side(nation) == "axis"]
        away = distances([capital], war.map.by_air) if capital else {}
        return min(axis, key=lambda n: away.get(war.state.capitals[n], 999), default="")
    first = ["usa", "britain"] if capital in war.map.group("americas") else ["britain", "usa"]
    return next((nation for nation in first if nation in majors), "")


def align_co_belligerents(war: War) -> None:
    for minor, patron in war.state.politics.patrons:
        same_war = war.relations.fight_the_same_major(minor, patron)
        if same_war and all(rule(war, minor) for rule in war.hooks.may_align):
            align(war, minor, patron)


@RULES.war_declared
def patrons_take_in_their_minors(war: War, nation: str, target: str) -> None:
    align_co_belligerents(war)
