"""Rolling the dice of a battle."""

from itertools import groupby
from typing import NamedTuple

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
        on_defender, fled = roll_volley(war, array, attacking=True, first_strike=self.first_strike)
        on_attacker, _ = roll_volley(war, array, attacking=False, first_strike=self.first_strike)
        lose_heart(war, battle.zone, fled)
        hits = [TakeHits(False, hit_order(on_defender)), TakeHits(True, hit_order(on_attacker))]
        war.then(*(step for step in hits if step.hits))


class Firer(NamedTuple):
    unit: Unit | None
    """None for covering fire."""
    nation: str
    shot: Shot

    def handful(self) -> tuple[str, str, int]:
        """Like shots are one throw, so that real dice are asked for by the handful."""
        return self.nation, self.shot.source, self.shot.at


class Score(NamedTuple):
    hits: list[Aim]
    fled: list[Unit]


def roll_volley(war: War, array: Array, *, attacking: bool, first_strike: bool = False) -> Score:
    """Roll for all of one side that have yet to fire in this exchange, and have a target."""
    exchange = war.battle.exchange
    _, enemy = array.side(not attacking, exchange)
    nation = war.battle.attacker if attacking else array.defenders[0].nation

    def can_pick(shot: Shot) -> bool:
        return bool(shot.select and victims(shot.selected, enemy, exchange))

    firers = [
        each
        for each in _take_turn(war, array, nation, attacking, first_strike)
        if victims(each.shot.aim, enemy, exchange) or can_pick(each.shot)
    ]
    score = Score([], [])
    shown: dict[tuple[str, str, int], list[int]] = {}
    for (owner, source, at), like in groupby(firers, Firer.handful):
        volley, label = list(like), _label(war, source)
        count = sum(each.shot.dice for each in volley)
        thrown = war.roll(SIDES, count, at=at, label=label, nation=owner).faces
        shown.setdefault((owner, source, at), []).extend(thrown)
        for unit, _, shot in volley:
            faces, thrown = thrown[: shot.dice], thrown[shot.dice :]
            score.hits.extend(
                shot.selected if face <= shot.select and can_pick(shot) else shot.aim
                for face in faces
                if face <= at
            )
            if unit and shot.flees and faces[0] >= shot.flees:
                score.fled.append(unit)
    if shown:
        rolls = tuple(
            Roll(tuple(faces), SIDES, at, False, _label(war, source), owner)
            for (owner, source, at), faces in shown.items()
        )
        _log(war, nation, rolls, len(score.hits), first_strike)
    return score


def _take_turn(
    war: War, array: Array, nation: str, attacking: bool, first_strike: bool
) -> list[Firer]:
    """Those whose turn it is to fire. They have then had it, with a target or without."""
    battle, exchange = war.battle, war.battle.exchange
    units, fighters = array.side(attacking, exchange)
    _, enemy = array.side(not attacking, exchange)
    firers = [
        Firer(units[place], units[place].nation, shot)
        for place, shot in shots(fighters, enemy, exchange, attacking=attacking)
        if units[place].id not in battle.fired
        if not first_strike or strikes_first(fighters[place], enemy, exchange)
    ]
    battle.fired += tuple(each.unit.id for each in firers if each.unit)
    if first_strike:
        side = array.statement.attacker if attacking else array.statement.defender
        firers += [Firer(None, nation, shot) for shot in side.covering]
    return firers


def _log(war: War, nation: str, rolls: tuple[Roll, ...], hits: int, first_strike: bool) -> None:
    stage = "First strike" if first_strike else f"Exchange {war.battle.exchange}"
    text = f"{stage}: {war.name(nation)} scores {counted(hits, 'hit') if hits else 'no hits'}."
    rule = "GW-first-strike" if first_strike else "GW-battle"
    war.log(text, rule, kind="dice", nation=nation, zone=war.battle.zone, rolls=rolls)


def _label(war: War, source: str) -> str:
    kind = war.data.units.get(source) or war.data.facilities.get(source)
    return capitalised(kind.name if kind else source)
