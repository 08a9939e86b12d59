"""When the firing stops."""

from maproom.engine.state import Step
from maproom.games.global_war.combat.blitz import BLITZ_WITHIN, Blitz
from maproom.games.global_war.combat.stating import attackers_in, draw_up
from maproom.games.global_war.combat.withdrawal import stood_down, withdraw
from maproom.games.global_war.marks import DIVED, SCRAMBLED
from maproom.games.global_war.movement.landing import airborne, bring_down
from maproom.games.global_war.politics.conquest import capture
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War


class EndBattle(Step, tag="gw.end-battle"):
    def run(self, war: War) -> None:
        battle = war.battle
        zone, array = battle.zone, draw_up(war, battle.zone)
        standing = array.side(False, battle.exchange + battle.fought)[0]
        troops = [unit for unit in array.attackers if war.realm(unit) == "land"]
        at_sea = zone in war.map.seas
        won = not standing and bool(array.attackers if at_sea else troops)
        war.state.change(zone, [unit for unit in troops if unit.aboard], aboard=0)
        if not won:
            withdraw(war, zone)
            war.destroy(zone, attackers_in(war, zone), "GW-withdraw", "with no way back")
        victors = attackers_in(war, zone)
        war.state.put(zone, map(stood_down, victors))
        if battle.fought:
            self._announce(war, battle, won)
        if at_sea:
            self._clear_the_sea(war, battle)
        elif won:
            if battle.exchange <= BLITZ_WITHIN:
                war.then(Blitz(zone, tuple(unit.id for unit in victors)))
            capture(war, zone, [unit.nation for unit in troops])
        war.hooks.battle_ends.run(war, battle, won)
        war.state.battle = None

    def _announce(self, war: War, battle: Battle, won: bool) -> None:
        place, attacker = war.place(battle.zone), war.name(battle.attacker)
        text = f"{attacker} wins the battle of {place}." if won else f"The attack on {place} ends."
        war.log(text, "GW-battle", kind="battle", nation=battle.attacker, zone=battle.zone)

    def _clear_the_sea(self, war: War, battle: Battle) -> None:
        """Defending submarines have dived, and aircraft that lost their carrier get one move."""
        zone = battle.zone
        boats = [u for u in war.hostile(zone, battle.attacker) if war.type(u).group == "submarine"]
        war.state.note(zone, boats, DIVED)
        planes = [u for u in airborne(war, zone, list(battle.defenders)) if SCRAMBLED not in u.did]
        bring_down(war, zone, planes, moves=1)
