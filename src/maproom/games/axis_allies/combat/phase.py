"""The combat phase: raids, then landings, then the other battles."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.battle import OpenBattle
from maproom.games.axis_allies.combat.raids import missions
from maproom.games.axis_allies.combat.rockets import Rockets
from maproom.games.axis_allies.combat.scrambling import responses
from maproom.games.axis_allies.combat.stating import attackers_in, defenders_in, landing_in
from maproom.games.axis_allies.deeds import DONE, INTERCEPTED, SCRAMBLED, bound_for
from maproom.games.axis_allies.movement.landing import bring_down, homeless
from maproom.games.axis_allies.tables import Ids
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.losses import ALL_TO_THE_END
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit

DEFENDERS_MOVE = 1
"""How far an aircraft flies when its carrier or base is lost."""


def combat_steps(war: War) -> list[Step]:
    return [*responses(war), Rockets(), *missions(war), FightBattles(), StandDown()]


def pending_battles(war: War) -> list[str]:
    zones = (
        zone if ATTACK in unit.did else bound_for(unit) if unit.aboard else ""
        for zone, unit in war.state.units_of(war.active)
        if unit.did
    )
    return [zone for zone in dict.fromkeys(zones) if zone]


def all_attackers(war: War, zone: str) -> list[Unit]:
    landing = () if war.is_sea(zone) else landing_in(war, zone).values()
    return [*attackers_in(war, zone), *(unit for troops in landing for unit in troops)]


class FightBattles(Step, tag="aa.fight-battles"):
    automatic: Ids = ()
    """The attacker's seat, once it has asked for every battle to be fought to the end."""

    def ask(self, war: War) -> Iterable[Prompt]:
        options = [_option(war, zone) for zone in _next_battles(war)]
        walkovers = [option for option in options if not option.detail]
        if walkovers or self.automatic:
            options = (walkovers or options)[:1]
        if options:
            hint = "Landings come first. Otherwise battles are fought in the order that you choose."
            ask = war.ask(war.active, "battle", "Choose the next battle", "AA-battle", hint)
            prompt = ask.choose(options, lambda zone: war.then(OpenBattle(zone, self.automatic)))
            if len(options) > 1:
                prompt.button(ALL_TO_THE_END, partial(self._fight_all, ask.seat))
            yield prompt

    def _fight_all(self, seat: str) -> None:
        self.automatic = (seat,)


def _next_battles(war: War) -> list[str]:
    """Landings and the seas that they come from, while there are any."""
    pending = pending_battles(war)
    seas = [zone for zone in pending if war.is_sea(zone) and war.landing_from(zone)]
    landings = {zone: landing_in(war, zone) for zone in pending if not war.is_sea(zone)}
    coasts = [zone for zone, waves in landings.items() if waves and not waves.keys() & seas]
    return [*seas, *coasts] or pending


def _option(war: War, zone: str) -> Option:
    defenders = defenders_in(war, zone, war.active)
    detail = f"{war.describe(all_attackers(war, zone))} against {war.describe(defenders)}"
    return Option(zone, war.place(zone), detail if defenders else "", zone, nation=war.active)


class StandDown(Step, tag="aa.stand-down"):
    """Defending aircraft find a place to land. Other units that moved or fought are done."""

    def run(self, war: War) -> None:
        state, friends = war.state, war.friends(war.active)
        for zone in war.used_with("fought:"):
            planes = [u for u in war.hostile(zone, war.active) if war.domain(u) == "air"]
            aloft = [plane for plane in planes if not plane.aboard]
            scrambled = [plane for plane in aloft if SCRAMBLED in plane.did]
            bring_down(war, zone, scrambled, DEFENDERS_MOVE)
            if war.is_sea(zone):
                others = [plane for plane in aloft if plane not in scrambled]
                bring_down(war, zone, homeless(war, zone, others), DEFENDERS_MOVE)
        for zone in list(state.taken):
            interceptors = [u for u in war.hostile(zone, war.active) if INTERCEPTED in u.did]
            bring_down(war, zone, interceptors, DEFENDERS_MOVE)
        for zone, units in list(state.units.items()):
            busy = (unit for unit in units if unit.did or unit.left is not None)
            if spent := [u for u in busy if u.nation in friends and war.domain(u) != "air"]:
                state.note(zone, spent, DONE)
