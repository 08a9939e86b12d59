"""A battle, exchange by exchange."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from maproom.engine.decisions import Option
from maproom.engine.events import Roll
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.global_war.combat.aftermath import EndBattle
from maproom.games.global_war.combat.beachhead import come_ashore, hit_the_beach
from maproom.games.global_war.combat.casualties import TakeHits, fight_to_the_end, is_asked
from maproom.games.global_war.combat.stating import Array, attackers_in, defenders_in, draw_up
from maproom.games.global_war.combat.withdrawal import lose_heart, ways_out, withdraw
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War, capitalized
from maproom.odds.global_war.statement import (
    SIDES,
    Aim,
    Shot,
    can_harm,
    hit_order,
    shots,
    strikes_first,
    victims,
)
from maproom.systems.zone_war.units import Unit


class OpenBattle(Step, tag="gw.open-battle"):
    zone: str

    def run(self, war: War) -> None:
        shore_fire = hit_the_beach(war, self.zone)
        if attackers := attackers_in(war, self.zone):
            battle = war.state.battle = Battle(
                self.zone, attackers[0].nation, shore_fire=shore_fire
            )
            war.then(Engage())
            for rule in war.hooks.battle_begins:
                rule(war, battle)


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
        planes = [plane for plane in planes if "scrambled" not in plane.did]
        if planes and len(planes) < len(defenders):
            title = f"{war.place(zone)} is attacked. Do your aircraft fight?"
            hint = "Grounded aircraft cannot be hit, but are lost if the zone falls."
            options = [Option("fight", "They fight"), Option("ground", "Keep them on the ground")]
            ask = war.ask(self.nation, "ground", title, "GW-battle", hint, zone)
            prompt = ask.choose(options, partial(self._choose, war, planes))
            yield fight_to_the_end(war, prompt, partial(war.end, self))

    def _choose(self, war: War, planes: list[Unit], choice: str) -> None:
        war.end(self)
        if choice == "ground":
            war.state.note(war.battle.zone, planes, "grounded")


class Volley(Step, tag="gw.volley"):
    """Both sides roll; then the defender takes his hits, and the attacker his."""

    first_strike: bool = False

    def run(self, war: War) -> None:
        war.then(Fire(self.first_strike))
        for rule in war.hooks.volley_begins:
            rule(war, war.battle, self.first_strike)


class Fire(Step, tag="gw.fire"):
    first_strike: bool = False

    def run(self, war: War) -> None:
        battle = war.battle
        array = draw_up(war, battle.zone)
        if not array.attackers or not array.defenders:
            return
        battle.fought = True
        on_defender, fled = self.roll(war, array, attacking=True)
        on_attacker, _ = self.roll(war, array, attacking=False)
        lose_heart(war, battle.zone, fled)
        hits = [TakeHits(False, hit_order(on_defender)), TakeHits(True, hit_order(on_attacker))]
        war.then(*(step for step in hits if step.hits))

    def roll(self, war: War, array: Array, attacking: bool) -> tuple[list[Aim], list[Unit]]:
        """The aim of each hit scored, and the units that flee."""
        battle = war.battle
        units, fighters = array.side(attacking, battle.exchange)
        _, enemy = array.side(not attacking, battle.exchange)
        side = array.statement.attacker if attacking else array.statement.defender
        firing: list[tuple[Unit | None, Shot]] = [
            (units[place], shot)
            for place, shot in shots(fighters, enemy, battle.exchange, attacking=attacking)
            if units[place].id not in battle.fired
            if not self.first_strike or strikes_first(fighters[place], enemy, battle.exchange)
        ]
        if self.first_strike:
            firing += [(None, shot) for shot in side.covering]
        battle.fired += tuple(unit.id for unit, _ in firing if unit)
        nation = battle.attacker if attacking else array.defenders[0].nation
        hits, fled = [], []
        faces: dict[tuple[str, str, int], list[int]] = {}
        firing = [
            (unit, shot)
            for unit, shot in firing
            if victims(shot.aim, enemy, battle.exchange)
            or (shot.select and victims(shot.selected, enemy, battle.exchange))
        ]
        # Like shots are one throw, so that real dice are asked for by the handful.
        for (owner, source, at), like in groupby(
            firing, lambda each: (each[0].nation if each[0] else nation, each[1].source, each[1].at)
        ):
            volley = list(like)
            count = sum(shot.dice for _, shot in volley)
            label = capitalized(_name(war, source))
            thrown = war.roll(SIDES, count, at=at, label=label, nation=owner).faces
            faces.setdefault((owner, source, at), []).extend(thrown)
            for unit, shot in volley:
                roll, thrown = thrown[: shot.dice], thrown[shot.dice :]
                can_pick = shot.select and victims(shot.selected, enemy, battle.exchange)
                hits += [
                    shot.selected if can_pick and f <= shot.select else shot.aim
                    for f in roll
                    if f <= at
                ]
                if unit and shot.flees and roll[0] >= shot.flees:
                    fled.append(unit)
        if faces:
            self._log(war, nation, faces, len(hits))
        return hits, fled

    def _log(
        self, war: War, nation: str, faces: dict[tuple[str, str, int], list[int]], hits: int
    ) -> None:
        battle = war.battle
        rolls = tuple(
            Roll(
                tuple(shown),
                SIDES,
                at,
                False,
                capitalized(_name(war, k)),
                owner,
            )
            for (owner, k, at), shown in faces.items()
        )
        stage = "First strike" if self.first_strike else f"Exchange {battle.exchange}"
        text = f"{stage}: {war.name(nation)} scores {counted(hits, 'hit') if hits else 'no hits'}."
        rule = "GW-first-strike" if self.first_strike else "GW-battle"
        war.log(text, rule, kind="dice", nation=nation, zone=battle.zone, rolls=rolls)


def _name(war: War, source: str) -> str:
    kind = war.data.units.get(source) or war.data.facilities.get(source)
    return kind.name if kind else source


class EndExchange(Step, tag="gw.end-exchange"):
    def run(self, war: War) -> None:
        battle = war.battle
        if battle.exchange == 1:
            come_ashore(war, battle.zone)
        war.then(PressOn())
        for rule in war.hooks.exchange_ends:
            rule(war, battle)


class PressOn(Step, tag="gw.press-on"):
    """Between exchanges: the battle is decided, or the attacker fights on or withdraws."""

    def ask(self, war: War) -> Iterable[Prompt]:
        battle = war.battle
        if not is_asked(war, battle.attacker) or self._verdict(war) != "open":
            return
        if ways := ways_out(war, battle.zone):
            title = f"Fight on in {war.place(battle.zone)}?"
            ask = war.ask(battle.attacker, "press-on", title, "GW-withdraw", zone=battle.zone)
            options = [Option("fight", "Fight one more exchange"), *ways]
            prompt = ask.choose(options, partial(self._choose, war))
            yield fight_to_the_end(war, prompt, partial(self._choose, war, "fight"))

    def _choose(self, war: War, choice: str) -> None:
        war.end(self)
        if choice != "fight":
            withdraw(war, war.battle.zone, choice)
        self.run(war)

    def run(self, war: War) -> None:
        battle, verdict = war.battle, self._verdict(war)
        if verdict == "open":
            battle.exchange, battle.fired = battle.exchange + 1, ()
            war.then(Volley(), EndExchange())
            return
        if verdict != "decided":
            why = (
                "No more exchanges may be fought"
                if verdict == "limit"
                else "Neither side can harm the other"
            )
            war.log(f"{why} in {war.place(battle.zone)}.", "GW-withdraw", zone=battle.zone)
        war.then(EndBattle())

    def _verdict(self, war: War) -> str:
        battle = war.battle
        array, coming = draw_up(war, battle.zone), battle.exchange + 1
        attackers, defenders = array.side(True, coming)[1], array.side(False, coming)[1]
        if not attackers or not defenders:
            return "decided"
        if array.statement.limit and coming > array.statement.limit:
            return "limit"
        live = can_harm(attackers, defenders, coming) or can_harm(defenders, attackers, coming)
        return "open" if live else "stalemate"
