"""The fall of France, Vichy, Free France, and the liberation of Paris."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.combat.withdrawal import call_off
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.economy.production import Buy
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.marks import DOCKED, DONE
from maproom.games.global_war.politics.conquest import adopt_facilities, hand_over
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.politics.neutrals import align, control
from maproom.games.global_war.politics.surrender import enemies_own
from maproom.games.global_war.sea_war.berths import dock
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

UNOCCUPIED = ("southern-france", "corsica")
ARMISTICE_ARMY = {"infantry": 3, "artillery": 1, "fighter": 1}
ALWAYS_FREE = ("french-guiana", "st-pierre-island")
TOULON, TOULON_HARBOUR = "m1", "southern-france"
FREE_COLONY_AT, FREE_SHIP_AT, SCUTTLED_AT, VICHY_SHIP_AT = 6, 3, 7, 10


@RULES.captured
def paris_decides(war: War, conqueror: str, zone: str, loser: str) -> None:
    happened = war.state.happened
    if "france" not in war.powers:
        return
    if "france-fell" not in happened:
        ring = war.map.by_land["paris"]
        if enemies_own(war, "france", ["paris"]) or enemies_own(war, "france", ring):
            war.first_time("france-fell")
            war.then(FranceFalls(conqueror))
    elif zone == "paris" and war.owner(zone) == "france" and war.first_time("paris-liberated"):
        war.then(FranceIsRestored())


@RULES.captor
def french_land_is_liberated(war: War, conqueror: str, zone: str, owner: str) -> str:
    allied = war.relations.side(conqueror) == "allies" and "france" in war.powers
    return "france" if allied and war.data.zones[zone].owner == "france" else owner


class FranceFalls(Step, tag="gw.france-falls"):
    conqueror: str

    def run(self, war: War) -> None:
        state, armistice = war.state, war.leader == "germany"
        war.log("France falls. The Free French fight on.", "GW-vichy", kind="news", zone="paris")
        war.set_politics(majors=tuple(each for each in state.politics.majors if each != "france"))
        state.titles["france"] = "Free France"
        state.peace_income.pop("france", None)
        state.tray.pop("france", None)
        state.cash[war.leader] += state.cash["france"]
        state.cash["france"] = 0
        for zone in [*war.map.home("france"), *(["corsica"] if armistice else [])]:
            if war.owner(zone) == "france":
                state.remove(zone, [unit for unit in state.at(zone) if unit.nation == "france"])
                _cede(war, zone, "vichy" if armistice and zone in UNOCCUPIED else self.conqueror)
        if armistice:
            _found_vichy(war)
        state.works[:] = [work for work in state.works if work.nation != "france"]


def _cede(war: War, zone: str, to: str) -> None:
    """A zone that other Allies garrison stays Free French. Attacks on any other are off."""
    units = war.state.at(zone)
    if any(u.nation != "france" and war.relations.side(u.nation) == "allies" for u in units):
        return
    hand_over(war, zone, to)
    war.state.change(zone, [unit for unit in units if unit.nation == "france"], nation=to)
    call_off(war, zone)
    if to == "vichy":
        adopt_facilities(war, zone, to)


def _found_vichy(war: War) -> None:
    control(war, "vichy", "germany", "GW-vichy")
    begin_war(war, "vichy", "france")
    if kept := [zone for zone in UNOCCUPIED if war.owner(zone) == "vichy"]:
        for kind, count in ARMISTICE_ARMY.items():
            war.state.add(kept[0], kind, "vichy", count)
    for work in list(war.state.works):
        if work.nation == "france" and work.kind in war.data.units:
            fate = _ship_fate(war, work.kind, work.seas[0], at_home=True)
            if fate:
                war.state.works.append(replace(work, id=war.state.new_id(), nation=fate))
    for sea, ship in war.state.units_of("france"):
        if war.realm(ship) == "sea":
            _divide_ship(war, sea, ship)
    blocs: dict[str, list[str]] = {}
    for zone in war.state.zones_of("france"):
        printed = war.data.zones[zone]
        if not printed.home and zone not in (*ALWAYS_FREE, *UNOCCUPIED):
            bloc = next((group for group in printed.groups if group.startswith("bloc-")), zone)
            blocs.setdefault(bloc, []).append(zone)
    for bloc, zones in blocs.items():
        _divide_colony(war, bloc, zones)


def _ship_fate(war: War, kind: str, sea: str, *, at_home: bool) -> str:
    """Who gets a ship, or "" if it is scuttled."""
    roll = war.d12("france", "French ship")
    prize = "japan" if sea[0] in "ip" and "japan" in war.powers else "germany"
    fate = "" if roll.total <= SCUTTLED_AT else "vichy" if roll.total <= VICHY_SHIP_AT else prize
    if roll.total <= FREE_SHIP_AT and not at_home:
        fate = "france"
    verdict = f"goes to {war.name(fate)}" if fate else "is scuttled"
    text = f"A French {war.data.units[kind].name} in {war.place(sea)} {verdict}."
    war.log(text, "GW-vichy", kind="dice", nation="france", zone=sea, rolls=(roll,))
    return fate


def _divide_ship(war: War, sea: str, ship: Unit) -> None:
    shores = war.map.coast[sea]
    in_port = any(z in war.map.home("france") or z in war.state.taken for z in shores)
    fate = _ship_fate(war, ship.kind, sea, at_home=DOCKED in ship.marks and in_port)
    if fate != "france":
        war.state.remove(sea, [ship])
    if fate not in ("", "france"):
        prize = replace(ship, nation=fate, marks=(), left=0, did=(DONE,))
        war.state.put(TOULON if fate == "vichy" else sea, [prize])
        if fate == "vichy" and war.type(prize).group != "submarine":
            dock(war, TOULON, TOULON_HARBOUR, [prize])


def _divide_colony(war: War, bloc: str, zones: list[str]) -> None:
    roll = war.d12("france", "Colony", FREE_COLONY_AT)
    claimant = "japan" if bloc == "bloc-indochina" and "japan" in war.powers else "vichy"
    fate = "france" if roll.hits else claimant
    text = f"{', '.join(map(war.place, zones))}: for {war.name(fate)}."
    war.log(text, "GW-vichy", kind="dice", nation=fate, zone=zones[0], rolls=(roll,))
    if fate != "france":
        for zone in zones:
            _cede(war, zone, fate)


class FranceIsRestored(Step, tag="gw.france-is-restored"):
    def run(self, war: War) -> None:
        war.state.titles.pop("france", None)
        war.state.capitals["france"] = "paris"
        war.set_politics(majors=(*war.state.politics.majors, "france"))
        text = "Paris is free, and France is a major again."
        war.log(text, "GW-vichy", kind="news", zone="paris")
        if "vichy" in war.relations.patrons:
            align(war, "vichy", "france", "GW-vichy")


@RULES.income
def tribute(war: War, nation: str) -> Iterable[Income]:
    if war.relations.patrons.get("vichy") == nation and not war.used("vichy-spends"):
        yield Income("Tribute from Vichy", land_value(war, "vichy"), "GW-vichy")


@RULES.orders
def let_vichy_spend(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != PRODUCTION or war.relations.patrons.get("vichy") != nation:
        return
    if not war.used("vichy-spends") and (income := land_value(war, "vichy")):
        option = Option(
            "spend", f"Let Vichy spend its {income} IPP", "You get no tribute this turn"
        )
        ask = war.ask(nation, "vichy-income", "Vichy's income", "GW-vichy")
        yield ask.choose([option], partial(_spend, war, income))


def _spend(war: War, income: int, choice: str) -> None:
    war.use("vichy-spends")
    war.state.cash["vichy"] = war.state.cash.get("vichy", 0) + income
    war.then(Buy("vichy"))
