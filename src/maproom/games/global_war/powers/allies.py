"""The powers and limits of Britain, France and the USA."""

from maproom.engine.errors import Bar
from maproom.games.global_war.economy.gifts import give
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.powers.once import is_in_force, is_spent, spend
from maproom.games.global_war.research.breakthroughs import Breakthrough
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

RULES = Hooks()

CALLED_UP = 2
BRITISH_SCIENCE = ("asw", "long-range", "heavy-bombers")


@RULES.turn_begins
def first_turn_at_war(war: War) -> None:
    nation, relations = war.leader, war.relations
    if not relations.fights_a_major(nation):
        return
    if nation == "britain" and relations.fights_a_major_of(nation, "axis"):
        _call_up_the_empire(war)
    elif nation == "usa" and not is_spent(war, "draft"):
        spend(war, nation, "draft", "The draft: American infantry cost 1 less this turn.")
    elif nation == "france":
        war.first_time("france-at-war")


def _call_up_the_empire(war: War) -> None:
    if is_spent(war, "call-up"):
        return
    spend(war, "britain", "call-up", "Britain calls up the Empire.")
    home = war.map.home("britain")
    colonies = [zone for zone in war.held("britain") if zone not in home and war.value(zone)]
    give(war, "britain", "militia", CALLED_UP)
    give(war, "britain", "colonial-infantry", CALLED_UP, colonies)
    war.then(Breakthrough("britain", BRITISH_SCIENCE, "GW-call-up"))


@RULES.war_declared
def war_comes_in_time_for_production(war: War, nation: str, target: str) -> None:
    if war.state.phase == PRODUCTION:
        first_turn_at_war(war)


@RULES.cost
def the_draft(war: War, nation: str, kind: str, cost: tuple[int, ...]) -> tuple[int, ...]:
    unit = war.data.units.get(kind)
    if nation == "usa" and unit and unit.group == "infantry" and is_in_force(war, "draft"):
        return (max(1, cost[0] - 1),)
    return cost


@RULES.sites
def american_units_enter_in_britain(
    war: War, nation: str, kind: str, sites: list[Site]
) -> list[Site]:
    unit, allowed = war.data.units.get(kind), war.perk(nation, "enter-in-britain")
    if not allowed or not unit or unit.realm == "sea" or unit.raised or "home-built" in unit.traits:
        return sites
    room, friends = allowed - war.used("enter-in-britain"), war.relations.friends(nation)
    britain = [zone for zone in war.map.home("britain") if war.owner(zone) in friends]
    return sites + [Site(zone, "enter-in-britain", room) for zone in britain]


@RULES.may_face
def no_fort_against_belgium(war: War, nation: str, zone: str, border: str) -> bool:
    return not (
        nation == "france" and border == "belgium" and war.relations.is_neutral(war.owner(border))
    )


@RULES.entry
def france_is_slow_to_attack(war: War, nation: str, zone: str) -> Bar | None:
    if nation != "france" or not is_combat_move(war):
        return None
    homeland = zone in war.map.home("germany") or zone in war.map.home("italy")
    if homeland and war.state.happened.get("france-at-war", war.state.date) == war.state.date:
        reason = "France cannot attack the German or Italian homeland until a full turn at war."
        return Bar(reason, "GW-france")
    return None
