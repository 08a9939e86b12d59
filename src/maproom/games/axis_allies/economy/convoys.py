"""Convoy raids, which come off a nation's income."""

from maproom.engine.events import Roll
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES
from maproom.systems.zone_war.units import Unit

HITS_TO = 3


def convoy_losses(war: War, nation: str) -> int:
    """No territory loses more than its value, however many seas it touches."""
    if war.map.nations[nation].no_convoys:
        return 0
    waters, lands = war.atlas.waters, war.atlas.lands
    left = {zone: war.value(zone) for zone in war.state.zones_of(nation)}
    seas = dict.fromkeys(sea for zone in left for sea in waters[zone] if war.map.zones[sea].convoy)
    total = 0
    # Seas and coasts with the fewest others to turn to come first, so that no damage is wasted.
    for sea in sorted(seas, key=lambda sea: sum(zone in left for zone in lands[sea])):
        raiders = [u for u in war.hostile(sea, nation) if war.kind(u).convoy_dice and not u.aboard]
        coasts = [zone for zone in lands[sea] if left.get(zone)]
        if not raiders or not coasts:
            continue
        damage, rolls = _raid(war, raiders)
        lost = 0
        for zone in sorted(coasts, key=lambda zone: sum(near in seas for near in waters[zone])):
            share = min(left[zone], damage - lost)
            left[zone] -= share
            lost += share
        total += lost
        text = f"{war.name(nation)} lose {lost} IPC to raiders in {war.place(sea)}."
        war.log(text, "AA-convoys", kind="dice", nation=nation, zone=sea, rolls=rolls)
    return total


def _raid(war: War, raiders: list[Unit]) -> tuple[int, tuple[Roll, ...]]:
    strength = sum(war.kind(unit).convoy_dice for unit in raiders)
    if not war.rules.convoy_dice:
        return strength, ()
    roll = war.roll(SIDES, strength, at=HITS_TO, label="Convoy raid", nation=raiders[0].nation)
    return sum(face for face in roll.faces if face <= HITS_TO), (roll,)
