"""The optional rule that opens Global War's own carpet bombing to every strategic bomber."""

from maproom.games.global_war.combat.stating import attackers_in
from maproom.games.global_war.going_nuclear.addon import CARPET
from maproom.games.global_war.going_nuclear.sorties import is_strategic
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()


@RULES.may_attack
def needs_no_technology(war: War, unit: Unit) -> bool:
    return is_strategic(war, unit) and war.game.setup.options.get(CARPET) == "on"


@RULES.battle_begins
def name_the_rule(war: War, battle: Battle) -> None:
    if bombers := [u for u in attackers_in(war, battle.zone) if needs_no_technology(war, u)]:
        text = f"{war.place(battle.zone)} is carpet-bombed by {war.describe(bombers)}."
        war.log(text, "GN-7.3a", nation=battle.attacker, zone=battle.zone)
