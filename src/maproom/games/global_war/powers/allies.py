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

CALL_UP = {"militia": 2, "colonial-infantry": 2}
BRITISH_SCIENCE = ("asw", "long-range", "heavy-bombers")


@RULES.turn_begins
def first_turn_at_war(war: War) -> None:
    nation, relations = war.leader, war.relations
    foes = relations.enemies(nation) & relations.majors
    if nation == "britain" and not is_spent(war, "call-up"):
        if any(relations.side(foe) == "axis" for foe in foes):
            spend(war, nation, "call-up", "Britain calls up the Empire.")
            colonies = [zone for zone in war.held(nation) if zone not in war.map.home(nation)]
            for kind, count in CALL_UP.items():
                abroad = [zone for zone in colonies if war.value(zone)] if kind != "militia" else []
                give(war, nation, kind, count, abroad)
            war.then(Breakthrough(nation, BRITISH_SCIENCE, "GW-call-up"))
    elif nation == "usa" and foes and not is_spent(war, "draft"):
        spend(war, nation, "draft", "The draft: American infantry cost 1 less this turn.")
    elif nation == "france" and foes:
        war.first_time("france-at-war")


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
    unit = war.data.units.get(kind)
    if (
        not war.perk(nation, "enter-in-britain")
        or unit is None
        or unit.realm == "sea"
        or unit.raised
    ):
        return sites
    room = war.perk(nation, "enter-in-britain") - war.used("enter-in-britain")
    friends = war.relations.friends(nation)
    open_ = [zone for zone in war.map.home("britain") if war.owner(zone) in friends]
    barred = "home-built" in unit.traits
    return sites + [Site(zone, "enter-in-britain", room) for zone in open_ if not barred]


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
