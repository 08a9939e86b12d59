"""Antiaircraft fire."""

from maproom.games.axis_allies.combat.casualties import TakeHits
from maproom.games.axis_allies.combat.firing import fire, report
from maproom.games.axis_allies.combat.stating import barrage
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.units import Unit

RULE = "AA-antiaircraft"


def open_fire(war: War, zone: str, guns: list[Unit], targets: list[Unit]) -> None:
    for flak in barrage(war, guns, targets):
        gunner = guns[0].nation
        hits, rolls = fire(war, gunner, [("Antiaircraft", flak.at, 1)] * flak.dice)
        under_fire = [unit for unit in targets if unit.kind in flak.targets]
        report(war, zone, gunner, f"fire on {war.describe(under_fire)}", hits, rolls, RULE)
        if hits:
            war.then(TakeHits(zone, tuple(u.id for u in under_fire), True, {"any": hits}, RULE))
