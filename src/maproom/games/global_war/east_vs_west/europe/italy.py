"""Italy changes sides."""

from maproom.engine.state import Record
from maproom.games.global_war.east_vs_west.settlements import (
    cede,
    change_side,
    make_peace,
    send_guests_home,
    share_land,
)
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.neutrals import revive
from maproom.games.global_war.politics.surrender import enemies_own, surrender
from maproom.games.global_war.war import War

RULES = Hooks()

ITALY = "italy"
RULE = "EVW-3.2.5a"


class Alignments(Record, tag="evw.alignments"):
    majors: dict[str, str] = {}
    """The major that each minor joined."""


@RULES.aligned
def remember_who_joined_whom(war: War, major: str, minor: str) -> None:
    war.state.edit(Alignments).majors[minor] = major


def join_the_allies(war: War) -> None:
    if war.relations.side(ITALY) == "allies":
        return
    if ITALY not in war.relations.gone and enemies_own(war, ITALY, ["rome"]):
        surrender(war, ITALY, war.owner("rome"), RULE)
    revive(war, ITALY)
    change_side(war, ITALY, "allies")
    side, master = war.relations.side, war.relations.master
    make_peace(war, lambda n: master(n) == ITALY, lambda n: side(n) == "allies")
    west = [n for n in war.powers if side(n) == "allies" and n not in (ITALY, "kmt")]
    share_land(war, ((ITALY, nation) for nation in west))
    war.log("Italy joins the Allies.", RULE, kind="news", nation=ITALY, zone="rome")
    for zone in war.map.home(ITALY):
        if side(war.owner(zone)) == "allies":
            cede(war, zone, ITALY, RULE)
    for zone in war.state.zones_of(ITALY):
        original = war.data.zones[zone].owner
        owner = war.state.read(Alignments).majors.get(original, original)
        if side(owner) == "allies" and owner not in war.relations.gone:
            cede(war, zone, owner, "EVW-3.2.5b")
    send_guests_home(war, war.state.zones_of(ITALY, "japan"), RULE)
