"""The combat phase: raids, then landings, then the other battles."""

from collections.abc import Iterable

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.battle import OpenBattle
from maproom.games.axis_allies.combat.raids import missions
from maproom.games.axis_allies.combat.rockets import Rockets
from maproom.games.axis_allies.combat.scrambling import is_landing_from, responses
from maproom.games.axis_allies.combat.stating import attackers_in, defenders_in, landing_in
from maproom.games.axis_allies.movement.landing import bring_down, homeless
from maproom.games.axis_allies.state import bound_for
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.units import Unit


def combat_steps(war: War) -> list[Step]:
    return [*responses(war), Rockets(), *missions(war), FightBattles(), StandDown()]


def pending_battles(war: War) -> list[str]:
    zones = (
        zone if "attack" in unit.did else bound_for(unit) if unit.aboard else ""
        for zone, unit in war.state.units_of(war.active)
        if unit.did
    )
    return [zone for zone in dict.fromkeys(zones) if zone]


def all_attackers(war: War, zone: str) -> list[Unit]:
    landing = () if war.is_sea(zone) else landing_in(war, zone).values()
    return [*attackers_in(war, zone), *(unit for troops in landing for unit in troops)]


class FightBattles(Step, tag="aa.fight-battles"):
    def ask(self, war: War) -> Iterable[Prompt]:
        pending = pending_battles(war)
        seas = [zone for zone in pending if war.is_sea(zone) and is_landing_from(war, zone)]
        coasts = [
            zone
            for zone in pending
            if not war.is_sea(zone)
            and (landing := landing_in(war, zone))
            and not landing.keys() & seas
        ]
        if options := [_option(war, zone) for zone in [*seas, *coasts] or pending]:
            walkovers = [option for option in options if not option.detail]
            hint = "Landings come first. Otherwise battles are fought in the order that you choose."
            ask = war.ask(war.active, "battle", "Choose the next battle", "AA-battle", hint)
            yield ask.choose(walkovers[:1] or options, lambda zone: war.then(OpenBattle(zone)))


def _option(war: War, zone: str) -> Option:
    defenders = defenders_in(war, zone, war.active)
    detail = f"{war.describe(all_attackers(war, zone))} against {war.describe(defenders)}"
    return Option(zone, war.place(zone), detail if defenders else "", zone, nation=war.active)


class StandDown(Step, tag="aa.stand-down"):
    """Defending aircraft find a place to land. Other units that moved or fought are done."""

    def run(self, war: War) -> None:
        state = war.state
        for zone in [
            key.removeprefix("fought:") for key in state.used if key.startswith("fought:")
        ]:
            planes = [
                u for u in war.hostile(zone, war.active) if war.domain(u) == "air" and not u.aboard
            ]
            scrambled = [unit for unit in planes if "scrambled" in unit.did]
            bring_down(war, zone, scrambled, 1)
            if war.is_sea(zone):
                bring_down(
                    war, zone, homeless(war, zone, [u for u in planes if u not in scrambled]), 1
                )
        for zone in list(state.taken):
            bring_down(
                war, zone, [u for u in war.hostile(zone, war.active) if "intercepted" in u.did], 1
            )
        for zone, units in list(state.units.items()):
            busy = [u for u in units if u.did or u.left is not None]
            if spent := [
                u for u in busy if war.domain(u) != "air" and u.nation in war.friends(war.active)
            ]:
                state.note(zone, spent, "done")
