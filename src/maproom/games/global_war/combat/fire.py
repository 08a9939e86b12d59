"""Rolling the dice of a battle."""

from itertools import groupby

from maproom.engine.events import Roll
from maproom.engine.state import Step
from maproom.engine.wording import capitalised, counted
from maproom.games.global_war.combat.casualties import TakeHits
from maproom.games.global_war.combat.stating import Array, draw_up
from maproom.games.global_war.combat.withdrawal import lose_heart
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import (
    SIDES,
    Aim,
    Shot,
    hit_order,
    shots,
    strikes_first,
    victims,
)
from maproom.systems.zone_war.units import Unit


class Volley(Step, tag="gw.volley"):
    """Both sides roll; then the defender takes his hits, and the attacker his."""

    first_strike: bool = False

    def run(self, war: War) -> None:
        war.then(Fire(self.first_strike))
        war.hooks.volley_begins.run(war, war.battle, self.first_strike)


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
            label = capitalised(_name(war, source))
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
                capitalised(_name(war, k)),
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
