"""The powers and limits of Britain, France and the USA."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.games.global_war.calendar import january
from maproom.games.global_war.economy.breakthroughs import Breakthrough
from maproom.games.global_war.economy.gifts import give
from maproom.games.global_war.economy.product import Site
from maproom.games.global_war.hooks import Bar, Fence, Hooks
from maproom.games.global_war.movement.legs import Plans, is_combat_move
from maproom.games.global_war.powers.once import is_in_force, is_spent, spend
from maproom.games.global_war.state import COMBAT_MOVEMENT, PRODUCTION
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

CALL_UP = {"militia": 2, "colonial-infantry": 2}
ONE_LANDING = Bar("They are lent for one landing on a German Atlantic coast.", "GW-overlord")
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


def _beaches(war: War) -> list[str]:
    atlantic = (z for z in war.state.zones_of("germany") if war.data.zones[z].region == "europe")
    return [zone for zone in atlantic if any(sea.startswith("a") for sea in war.map.coast[zone])]


def _lendable(war: War, zone: str) -> list[tuple[str, Unit]]:
    """The Commonwealth's units in a zone and its seas."""
    commonwealth = war.relations.force("britain")
    places = (zone, *war.map.coast[zone])
    units = ((place, unit) for place in places for unit in war.state.at(place))
    return [(p, u) for p, u in units if u.nation in commonwealth and not u.marks and not u.lender]


@RULES.orders
def overlord(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "usa" or war.state.phase != COMBAT_MOVEMENT or war.state.date < january(1943):
        return
    relations = war.relations
    if is_spent(war, "overlord") or not relations.at_war(nation, "germany"):
        return
    if "britain" not in relations.friends(nation) or not _beaches(war):
        return
    options = [
        Option(zone, f"From {war.place(zone)}", war.describe(unit for _, unit in units), zone)
        for zone in war.map.home("britain")
        if war.owns("britain", zone) and (units := _lendable(war, zone))
    ]
    if options:
        hint = "Its units there and offshore join one landing on a German Atlantic coast."
        ask = war.ask(nation, "overlord", "Overlord, once in the game", "GW-overlord", hint)
        yield ask.choose(options, partial(_lend, war))


def _lend(war: War, zone: str) -> None:
    spend(war, "usa", "overlord", f"Overlord: the forces in {war.place(zone)} join the Americans.")
    for place, unit in _lendable(war, zone):
        war.state.change(place, [unit], nation="usa", lender=unit.nation, marks=("overlord",))


@RULES.fence
def overlord_has_one_target(war: War, unit: Unit) -> Fence | None:
    if "overlord" not in unit.marks or war.realm(unit) != "land":
        return None
    landed = [
        z for z, u in war.state.units_of("usa") if "overlord" in u.marks and "landing" in u.did
    ]
    beaches = landed[:1] or _beaches(war)
    return lambda here, there: None if there in war.map.seas or there in beaches else ONE_LANDING


@RULES.plans
def lent_ships_and_aircraft_serve_the_landing(
    war: War, origin: str, units: list[Unit], plans: Plans
) -> None:
    if lent := [unit for unit in units if "overlord" in unit.marks]:
        front = _front(war)
        for to, plan in list(plans.items()):
            if plan.entry.attack and to not in front and any(u in lent for u in plan.units):
                del plans[to]


@RULES.no_missions
def is_lent_for_overlord(war: War, unit: Unit) -> bool:
    return "overlord" in unit.marks


@RULES.refusal
def lent_for_the_landing_alone(war: War, unit: Unit, origin: str, to: str) -> Bar | None:
    hostile = war.hostile(to, "usa") or war.relations.at_war("usa", war.owner(to))
    strays = "overlord" in unit.marks and hostile and to not in _front(war)
    return ONE_LANDING if strays else None


def _front(war: War) -> set[str]:
    return {place for zone in _beaches(war) for place in (zone, *war.map.coast[zone])}


@RULES.turn_ends
def lent_units_go_back(war: War) -> None:
    if is_in_force(war, "overlord"):
        for zone, unit in war.state.units_of("usa"):
            if "overlord" in unit.marks:
                war.state.change(zone, [unit], nation=unit.lender, lender="", marks=())
