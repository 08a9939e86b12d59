"""One exchange of fire outside a battle. Nobody is asked: losses fall in the usual order."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from maproom.games.global_war.combat.fire import roll_volley
from maproom.games.global_war.combat.profile import Approach, Setting
from maproom.games.global_war.combat.stating import Array, combatant_of
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import (
    SIDES,
    Aim,
    Combatant,
    Shot,
    Side,
    Statement,
    hit_order,
    order_of_loss,
    shots,
    usual_victim,
    victims,
)
from maproom.systems.zone_war.units import Unit

Party = dict[Unit, Combatant]


def party(
    war: War, setting: Setting, units: Iterable[Unit], *, attacking: bool, silent: bool = False
) -> Party:
    """The units as they would fight there, in their order of loss. The silent do not fire."""
    fighters = ((u, combatant_of(war, setting, u, attacking, Approach())) for u in units)
    ranked = sorted(fighters, key=lambda pair: order_of_loss(pair[1]))
    return {unit: replace(each, value=0, elusive=0) if silent else each for unit, each in ranked}


class Skirmish(NamedTuple):
    setting: Setting
    attack: Party
    defence: Party
    covering: tuple[Shot, ...] = ()
    """The attacker's first-strike dice from outside."""

    def favours_the_attacker(self) -> bool:
        """Whether he can expect to destroy more than he loses."""
        attack, defence = list(self.attack.values()), list(self.defence.values())
        return _expected_harm(attack, defence) > _expected_harm(defence, attack)

    def fight(self, war: War, headline: str, rule: str) -> list[Unit]:
        """Roll the exchange, take the losses from wherever they stand, and return them."""
        zone, attacker = self.setting.zone, self.setting.attacker
        war.log(headline, rule, kind="battle", nation=attacker, zone=zone)
        attack, defence = dict(self.attack), dict(self.defence)
        struck: list[Unit] = []
        interrupted, war.state.battle = war.state.battle, Battle(zone, attacker)
        for first_strike in True, False:
            sides = Side(tuple(attack.values()), self.covering), Side(tuple(defence.values()))
            array = Array(self.setting, Statement(*sides), list(attack), list(defence))
            if defence:
                roll = partial(roll_volley, war, array, first_strike=first_strike)
                on_defence, on_attack = roll(attacking=True).hits, roll(attacking=False).hits
                struck += _take_hits(defence, on_defence) + _take_hits(attack, on_attack)
        war.state.battle = interrupted
        wound_anywhere(war, struck, rule)
        before = *self.attack, *self.defence
        return [unit for unit in before if unit not in attack and unit not in defence]


def _take_hits(side: Party, hits: list[Aim]) -> list[Unit]:
    struck = []
    for aim in hit_order(hits):
        units, fighters = list(side), list(side.values())
        if places := victims(aim, fighters, 1):
            unit = units[usual_victim(aim, fighters, places)]
            struck.append(unit)
            side[unit] = replace(side[unit], damage=side[unit].damage + 1)
            if side[unit].damage >= side[unit].lives:
                del side[unit]
    return struck


def _expected_harm(firers: list[Combatant], enemy: list[Combatant]) -> float:
    harm = 0.0
    for _, shot in shots(firers, enemy, 1, attacking=False):
        if places := victims(shot.aim, enemy, 1):
            victim = enemy[usual_victim(shot.aim, enemy, places)]
            harm += shot.dice * shot.at / SIDES * victim.cost / victim.lives
    return harm


def wound_anywhere(war: War, struck: list[Unit], rule: str) -> None:
    """Give each unit a hit for each time that it is listed, in whatever zone it is now."""
    if not struck:
        return
    hits = Counter(unit.id for unit in struck)
    for zone, units in list(war.state.units.items()):
        if here := [unit for unit in units for _ in range(hits[unit.id])]:
            war.wound(zone, here, rule)


def one_die_each(
    war: War, zone: str, targets: list[Unit], at: int, label: str, text: str, rule: str
) -> list[Unit]:
    """The guns of a zone fire once at each target. Return those that are hit."""
    owner = war.owner(zone)
    roll = war.d12(owner, label, at, len(targets))
    war.log(text, rule, kind="dice", nation=owner, zone=zone, rolls=(roll,))
    return [unit for unit, face in zip(targets, roll.faces, strict=True) if face <= at]
