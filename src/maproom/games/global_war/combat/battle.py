"""A battle, exchange by exchange."""

from collections.abc import Iterable
from enum import Enum
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.combat.aftermath import EndBattle
from maproom.games.global_war.combat.beachhead import come_ashore, hit_the_beach
from maproom.games.global_war.combat.casualties import fight_to_the_end, is_asked
from maproom.games.global_war.combat.fire import Volley
from maproom.games.global_war.combat.stating import attackers_in, defenders_in, draw_up
from maproom.games.global_war.combat.withdrawal import ways_out, withdraw
from maproom.games.global_war.marks import GROUNDED, SCRAMBLED
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import (
    can_harm,
)
from maproom.systems.zone_war.units import Unit


class OpenBattle(Step, tag="gw.open-battle"):
    zone: str
    automatic: tuple[str, ...] = ()
    """The seats that have already chosen to fight it to the end."""

    def run(self, war: War) -> None:
        shore_fire = hit_the_beach(war, self.zone)
        if attackers := attackers_in(war, self.zone):
            war.state.battle = Battle(self.zone, attackers[0].nation, shore_fire=shore_fire)
            war.battle.automatic = self.automatic
            war.then(Engage())
            war.hooks.battle_begins.run(war, war.battle)


class Engage(Step, tag="gw.engage"):
    def run(self, war: War) -> None:
        battle = war.battle
        attackers = attackers_in(war, battle.zone)
        defenders = defenders_in(war, battle.zone, battle.attacker)
        if not attackers or not defenders:
            war.then(EndBattle())
            return
        battle.defenders = tuple(dict.fromkeys(unit.nation for unit in defenders))
        text = (
            f"Battle of {war.place(battle.zone)}: {war.name(battle.attacker)} has "
            f"{war.describe(attackers)}, against {war.describe(defenders)}."
        )
        war.log(text, "GW-battle", kind="battle", nation=battle.attacker, zone=battle.zone)
        grounding = [GroundAircraft(nation) for nation in battle.defenders]
        war.then(*grounding, Volley(first_strike=True), Volley(), EndExchange())


class GroundAircraft(Step, tag="gw.ground-aircraft"):
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        zone = war.battle.zone
        if zone in war.map.seas or not is_asked(war, self.nation):
            return
        defenders = defenders_in(war, zone, war.battle.attacker)
        planes = [u for u in defenders if u.nation == self.nation and war.realm(u) == "air"]
        planes = [plane for plane in planes if SCRAMBLED not in plane.did]
        if planes and len(planes) < len(defenders):
            title = f"{war.place(zone)} is attacked. Do your aircraft fight?"
            hint = "Grounded aircraft cannot be hit, but are lost if the zone falls."
            options = [Option("fight", "They fight"), Option("ground", "Keep them on the ground")]
            ask = war.ask(self.nation, "ground", title, "GW-battle", hint, zone)
            prompt = ask.choose(options, partial(self._choose, war, planes), usual="fight")
            yield fight_to_the_end(war, prompt, partial(war.end, self))

    def _choose(self, war: War, planes: list[Unit], choice: str) -> None:
        war.end(self)
        if choice == "ground":
            war.state.note(war.battle.zone, planes, GROUNDED)


class EndExchange(Step, tag="gw.end-exchange"):
    def run(self, war: War) -> None:
        battle = war.battle
        if battle.exchange == 1:
            come_ashore(war, battle.zone)
        war.then(PressOn())
        war.hooks.exchange_ends.run(war, battle)


class Verdict(Enum):
    """How a battle stands after an exchange. A value is what the log says of it."""

    OPEN = "It goes on"
    DECIDED = "One side is gone"
    LIMIT = "No more exchanges may be fought"
    STALEMATE = "Neither side can harm the other"


class PressOn(Step, tag="gw.press-on"):
    """Between exchanges: the battle is decided, or the attacker fights on or withdraws."""

    def ask(self, war: War) -> Iterable[Prompt]:
        battle = war.battle
        if not is_asked(war, battle.attacker) or self._verdict(war) is not Verdict.OPEN:
            return
        if ways := ways_out(war, battle.zone):
            title = f"Fight on in {war.place(battle.zone)}?"
            hint = "Fight one more exchange, or leave the battle."
            ask = war.ask(battle.attacker, "press-on", title, "GW-withdraw", hint, battle.zone)
            options = [Option("fight", "Fight on"), *ways]
            prompt = ask.choose(options, partial(self._choose, war), usual="fight")
            yield fight_to_the_end(war, prompt, partial(self._choose, war, "fight"))

    def _choose(self, war: War, choice: str) -> None:
        war.end(self)
        if choice != "fight":
            withdraw(war, war.battle.zone, choice)
        self.run(war)

    def run(self, war: War) -> None:
        battle, verdict = war.battle, self._verdict(war)
        if verdict is Verdict.OPEN:
            battle.exchange, battle.fired = battle.exchange + 1, ()
            war.then(Volley(), EndExchange())
            return
        if verdict is not Verdict.DECIDED:
            war.log(
                f"{verdict.value} in {war.place(battle.zone)}.", "GW-withdraw", zone=battle.zone
            )
        war.then(EndBattle())

    def _verdict(self, war: War) -> Verdict:
        battle = war.battle
        array, coming = draw_up(war, battle.zone), battle.exchange + 1
        attackers, defenders = array.side(True, coming)[1], array.side(False, coming)[1]
        if not attackers or not defenders:
            return Verdict.DECIDED
        if array.statement.limit and coming > array.statement.limit:
            return Verdict.LIMIT
        live = can_harm(attackers, defenders, coming) or can_harm(defenders, attackers, coming)
        return Verdict.OPEN if live else Verdict.STALEMATE
