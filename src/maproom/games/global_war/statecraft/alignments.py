"""Minor nations that choose a side for reasons of their own."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.calendar import january
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.state import COMBAT
from maproom.games.global_war.statecraft.spheres import in_soviet_sphere
from maproom.games.global_war.statecraft.treaties import NAZI_SOVIET, stands
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-special-alignments"
BALKANS = ("romania", "hungary", "bulgaria")
SATELLITES = ("mongolia", "tannu-tuva")
PROTECTORS = {"nationalist-spain": "germany", "republican-spain": "ussr", "vichy": "germany"}


def is_free(war: War, minor: str, major: str) -> bool:
    """Whether a minor still exists, has not been won by another side and has not been attacked."""
    relations = war.relations
    unclaimed = relations.side(minor) in ("", relations.side(major))
    exists = minor not in relations.gone and major in war.powers
    return exists and unclaimed and not relations.at_war(minor, major)


def join(war: War, minors: Iterable[str], major: str) -> None:
    for minor in minors:
        if is_free(war, minor, major) and war.state.zones_of(minor):
            align(war, minor, major, RULE)


@RULES.turn_begins
def minors_come_in(war: War) -> None:
    leader = war.leader
    if leader == "japan" and war.state.date >= january(1939):
        join(war, ["siam"], leader)
    if leader in ("germany", "italy") and _has_troops_beside(war, leader, "iraq"):
        join(war, ["iraq"], leader)
    if leader == "germany" and "france-fell" in war.state.happened:
        war.then(CourtTheBalkans())


def _has_troops_beside(war: War, nation: str, minor: str) -> bool:
    border = (near for zone in war.state.zones_of(minor) for near in war.map.by_land[zone])
    units = (unit for zone in border for unit in war.state.at(zone))
    return any(unit.nation == nation and war.realm(unit) == "land" for unit in units)


class CourtTheBalkans(Step, tag="gw.court-the-balkans"):
    def ask(self, war: War) -> Iterable[Prompt]:
        options = [
            Option(minor, war.name(minor), zone=zones[0], nation=minor)
            for minor in BALKANS
            if is_free(war, minor, "germany") and (zones := war.state.zones_of(minor))
        ]
        if options:
            hint = "With France beaten, one of them comes in each turn."
            ask = war.ask("germany", "balkans", "Which nation joins Germany?", RULE, hint)
            yield ask.choose(options, partial(self._choose, war))

    def _choose(self, war: War, minor: str) -> None:
        war.end(self)
        join(war, [minor], "germany")


@RULES.war_declared
def wars_draw_minors_in(war: War, nation: str, target: str) -> None:
    relations = war.relations
    if relations.at_war("germany", "ussr"):
        join(war, BALKANS, "germany")
    if relations.fights_a_major("ussr"):
        join(war, SATELLITES, "ussr")
    if relations.fights_a_major("britain") and war.relations.is_neutral("poland"):
        join(war, ["poland"], "britain")
    if nation == "ussr" and target in ("norway", "denmark") and relations.is_neutral(target):
        join(war, ["sweden"], "germany")


@RULES.patron
def natural_patron(war: War, attacker: str, minor: str, usual: str) -> str:
    under_pact = minor == "finland" and stands(war, NAZI_SOVIET)
    if attacker == "ussr" and (under_pact or minor in (*BALKANS, "sweden")):
        return "germany" if "germany" in war.powers else usual
    return "ussr" if minor in SATELLITES and attacker != "ussr" and "ussr" in war.powers else usual


@RULES.may_align
def turkey_never_joins(war: War, minor: str) -> bool:
    return minor != "turkey"


@RULES.at_end_of(COMBAT)
def victims_join_their_protectors(war: War) -> None:
    attacker, relations = war.leader, war.relations
    for minor, protector in PROTECTORS.items():
        if relations.at_war(attacker, minor) and (attacker, minor) != ("france", "vichy"):
            join(war, [minor], protector)
    if attacker != "kmt":
        join(war, [each for each in SATELLITES if relations.at_war(attacker, each)], "ussr")
    if attacker == "ussr":
        targets = [track.path[-1] for track in war.state.tracks if track.attack]
        beyond = {war.data.zones[zone].owner for zone in targets if not in_soviet_sphere(war, zone)}
        join(war, [minor for minor in (*BALKANS, "sweden") if minor in beyond], "germany")
    if "spain-won:germany" in war.state.happened and _britain_is_losing(war):
        join(war, ["nationalist-spain"], "germany")


def _britain_is_losing(war: War) -> bool:
    def axis_holds(zone: str) -> bool:
        return war.relations.side(war.owner(zone)) == "axis"

    return axis_holds("london") or (axis_holds("gibraltar") and axis_holds("lower-egypt"))
