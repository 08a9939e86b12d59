"""Battlecruisers that cruise alone against trade."""

from collections.abc import Iterable

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.skirmish import Skirmish, party
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DOCKED, DONE, RAIDING
from maproom.games.global_war.movement.missions import (
    has_radar,
    kinds_that,
    may_give_orders,
    ready_of,
)
from maproom.games.global_war.sea_war.standing_orders import is_willing
from maproom.games.global_war.sea_war.values import values
from maproom.games.global_war.state import COMBAT, NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Aim
from maproom.systems.zone_war.plans import ATTACK, Leg
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-raiders"


@RULES.absent
def is_raiding(war: War, unit: Unit) -> bool:
    return RAIDING in unit.marks


@RULES.orders
def order_a_cruise(war: War, nation: str) -> Iterable[Prompt]:
    if not may_give_orders(war, nation, NON_COMBAT_MOVEMENT):
        return
    options, ships = [], {}
    for sea, units in ready_of(war, kinds_that(war, lambda kind: "raider" in kind.traits)).items():
        for ship in units:
            recall = is_raiding(war, ship)
            id = f"{'recall' if recall else 'raid'}:{sea}"
            if id not in ships and DOCKED not in ship.marks and ship.left is None:
                ships[id] = sea, ship
                verb = "Recall the raider" if recall else "Send out the battlecruiser"
                options.append(Option(id, f"{verb} in {war.place(sea)}", zone=sea, icon=ship.kind))
    if options:
        hint = "A raider blocks nobody, slips past fleets, and raids any convoy line that it is on."
        ask = war.ask(nation, "cruise", "Send a battlecruiser raiding", RULE, hint)
        yield ask.choose(options, lambda id: _toggle(war, *ships[id]))


def _toggle(war: War, sea: str, ship: Unit) -> None:
    sets_out = not is_raiding(war, ship)
    toggled = ship.marked(RAIDING, sets_out)
    war.state.put(sea, [toggled if sets_out else toggled.having(DONE)])
    what = "goes raiding" if sets_out else "rejoins the fleet"
    text = f"A {war.type(ship).name} of {war.name(ship.nation)} in {war.place(sea)} {what}."
    war.log(text, RULE, nation=ship.nation, zone=sea)


@RULES.moved
def an_attack_ends_the_cruise(war: War, leg: Leg) -> None:
    if ATTACK in leg.deeds and RAIDING in leg.units[0].marks:
        now = [unit for unit in war.state.at(leg.path[-1]) if unit in leg.units]
        war.state.put(leg.path[-1], [ship.marked(RAIDING, on=False) for ship in now])


@RULES.at_start_of(COMBAT)
def hunt_raiders(war: War) -> None:
    for sea, raider in war.state.units_of(*war.relations.enemies(war.leader)):
        if RAIDING in raider.marks:
            own = (u for u in war.hostile(sea, raider.nation) if u.nation in war.state.active)
            search_for(war, sea, raider, [unit for unit in own if ATTACK not in unit.did])


def search_for(war: War, sea: str, raider: Unit, enemies: list[Unit]) -> None:
    """The surface warships and combat aircraft among `enemies` try to bring it to action."""
    ships = [unit for unit in enemies if war.type(unit).group == "ship"]
    planes = [unit for unit in enemies if war.realm(unit) == "air" and war.type(unit).attack]
    if not (hunters := ships + planes):
        return
    nation, figures = hunters[0].nation, values(war)
    setting = Setting(sea, nation, sea=True)
    quarry = party(war, setting, [raider], attacking=False)
    quarry[raider] = replace(quarry[raider], aim=Aim(picked=True))
    action = Skirmish(setting, party(war, setting, hunters, attacking=True), quarry)
    if not is_willing(war, nation, "hunt", action):
        return
    stealth = figures.evasion + has_radar(war, raider)
    radar = any(has_radar(war, hunter) for hunter in hunters)
    search = len(ships) + figures.air_search * len(planes) + radar
    while True:
        rolls = war.d12(raider.nation, f"Raider +{stealth}"), war.d12(nation, f"Search +{search}")
        lead = rolls[0].total + stealth - rolls[1].total - search
        fate = "slips away" if lead > 0 else "is caught" if lead else "is glimpsed, and lost again"
        text = f"The raider of {war.name(raider.nation)} in {war.place(sea)} {fate}."
        war.log(text, RULE, kind="dice", nation=raider.nation, zone=sea, rolls=rolls)
        if lead:
            break
    if lead < 0:
        action.fight(war, f"It fights one exchange with {war.describe(hunters)}.", RULE)
