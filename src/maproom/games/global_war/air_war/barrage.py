"""Advanced artillery fires over a border, at troops or at a city."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.air_war.cities import is_ruined
from maproom.games.global_war.air_war.raids import bombard
from maproom.games.global_war.air_war.targets import the_city
from maproom.games.global_war.air_war.values import values
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.skirmish import Skirmish, party
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DONE
from maproom.games.global_war.movement.land import guarding
from maproom.games.global_war.movement.missions import (
    keep_if,
    kinds_that,
    may_give_orders,
    mission,
    ready_of,
)
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.state import COMBAT
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Shot
from maproom.systems.zone_war.plans import Leg, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-barrage"
BARRAGE, SHELL = "barrage", "shell"
ORDERS = {
    BARRAGE: ("Fire a barrage", "Guns fire once next door, unanswered, and do not move."),
    SHELL: ("Shell a city", "Each gun does one D6 of damage to a city next door."),
}


def _in_range(war: War, fire: str, nation: str, origin: str) -> list[str]:
    near = [z for z in war.map.by_land[origin] if war.relations.at_war(nation, war.owner(z))]
    if fire == SHELL:
        return [zone for zone in near if war.data.zones[zone].city and not is_ruined(war, zone)]
    return [zone for zone in near if war.hostile_troops(zone, nation)]


@RULES.orders
def order_fire(war: War, nation: str) -> Iterable[Prompt]:
    if not may_give_orders(war, nation) or not war.has(nation, "artillery"):
        return
    guns = ready_of(war, kinds_that(war, lambda kind: "barrage" in kind.traits))
    guns = keep_if(guns, lambda _, gun: gun.left is None and not gun.aboard)
    for fire, (title, hint) in ORDERS.items():
        ready = {z: here for z, here in guns.items() if _in_range(war, fire, here[0].nation, z)}
        if ready:
            ask = war.ask(nation, fire, title, RULE, hint)
            yield move_prompt(war, ask, ready, partial(_plan, war, fire))


def _plan(war: War, fire: str, origin: str, guns: list[Unit]) -> Plans:
    return {
        to: mission(
            war,
            (origin, to),
            [Leg(guns, (origin,), 0, RULE, (DONE, f"{fire}:{to}"))],
            fire.capitalize(),
            "into action against",
        )
        for to in _in_range(war, fire, guns[0].nation, origin)
    }


@RULES.at_start_of(COMBAT)
def guns_open_the_phase(war: War) -> None:
    if war.has(war.leader, "artillery"):
        war.then(OpenFire())


class OpenFire(Step, tag="gw.open-fire"):
    def run(self, war: War) -> None:
        batteries: dict[tuple[str, str], list[Unit]] = {}
        for zone, gun in war.state.units_of(*war.movers):
            for deed in gun.did:
                if deed.startswith((f"{BARRAGE}:", f"{SHELL}:")):
                    batteries.setdefault((zone, deed), []).append(gun)
                    war.state.put(zone, [replace(gun, did=(DONE,))])
        for (origin, deed), guns in batteries.items():
            fire, _, zone = deed.partition(":")
            if fire == BARRAGE:
                _barrage(war, origin, zone, guns)
                continue
            for city in the_city(war, zone, guns[0].nation):
                bombard(war, zone, city, guns, len(guns), RULE)


def _barrage(war: War, origin: str, zone: str, guns: list[Unit]) -> None:
    nation = guns[0].nation
    setting, at = Setting(zone, nation), values(war).barrage - bool(guarding(war, zone, origin))
    if troops := party(
        war, setting, war.hostile_troops(zone, nation), attacking=False, silent=True
    ):
        shells = tuple(Shot(gun.kind, max(1, at)) for gun in guns)
        text = f"{war.name(nation)} lays a barrage on {war.place(zone)}."
        Skirmish(setting, {}, troops, shells).fight(war, text, RULE)
