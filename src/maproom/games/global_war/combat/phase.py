"""The Combat phase: battles in the attacker's order."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.combat.battle import OpenBattle
from maproom.games.global_war.combat.stating import attackers_in, defenders_in, landing_seas
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DIVED
from maproom.games.global_war.war import War
from maproom.systems.zone_war.losses import ALL_TO_THE_END
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit

RULES = Hooks()


@RULES.absent
def has_dived(war: War, unit: Unit) -> bool:
    return DIVED in unit.did


def pending_battles(war: War) -> list[str]:
    return war.zones_where(lambda unit: ATTACK in unit.did)


class FightBattles(Step, tag="gw.fight-battles"):
    def ask(self, war: War) -> Iterable[Prompt]:
        pending = pending_battles(war)
        # A landing waits for the battle in its sea.
        ready = [z for z in pending if not set(landing_seas(attackers_in(war, z))) & set(pending)]
        if not ready:
            return
        options = [_option(war, zone) for zone in ready]
        walkovers = [option for option in options if not option.detail]
        hint = "Battles are fought one at a time, in the order that you choose."
        ask = war.ask(war.leader, "battle", "Choose the next battle", "GW-battle", hint)
        prompt = ask.choose(walkovers[:1] or options, lambda zone: war.then(OpenBattle(zone)))
        if len(ready) > 1 and not walkovers:
            battles = [OpenBattle(zone, automatic=(ask.seat,)) for zone in ready]
            prompt.button(ALL_TO_THE_END, partial(war.then, *battles))
        yield prompt


def _option(war: War, zone: str) -> Option:
    attackers = attackers_in(war, zone)
    defenders = defenders_in(war, zone, attackers[0].nation)
    detail = f"{war.describe(attackers)} against {war.describe(defenders)}" if defenders else ""
    return Option(zone, war.place(zone), detail, zone, nation=attackers[0].nation)
