"""Winning."""

from maproom.engine.state import Step
from maproom.games.axis_allies.politics.triggers import is_due, win
from maproom.games.axis_allies.war import War

RULE = "AA-victory"


def cities(war: War) -> dict[str, int]:
    held = dict.fromkeys(war.game.scenario.sides, 0)
    for zone, owner in war.state.owners.items():
        if war.side(owner) in held:
            held[war.side(owner)] += war.map.zones[zone].victory
    return held


def scores(war: War) -> dict[str, int]:
    """Victory cities, or on a map that has none, the value of a side's land."""
    found = cities(war)
    landed = not any(zone.victory for zone in war.map.zones.values())
    for nation in war.atlas.seats:
        side = war.side(nation)
        if side in found:
            found[side] += sum(rule(war, nation) for rule in war.hooks.points)
            found[side] += sum(map(war.value, war.state.zones_of(nation))) if landed else 0
    return found


def score_name(war: War) -> str:
    if not any(zone.victory for zone in war.map.zones.values()):
        return "Value of land"
    return "Victory points" if any(war.hooks.points) else "Victory cities"


def goal(war: War) -> str:
    sides = war.game.scenario.sides
    if needed := {side: n for side, n in war.rules.victory_cities.items() if side in sides}:
        counts = ", ".join(f"{sides[side]} {count}" for side, count in needed.items())
        return f"Hold enough victory cities at the end of a round: {counts}."
    if any(trigger.victory for trigger in war.map.triggers.values()):
        return war.map.notes.goal or "Meet the conditions listed under Victory."
    return "Take every enemy capital."


def review_claims(war: War) -> None:
    """After each turn: a victory that must be held is won when its turn comes round again."""
    state = war.state
    for key in war.atlas.moments.get("victory", ()) if war.map.notes.hold_victory else ():
        trigger, now = war.map.triggers[key], (state.round, state.cursor)
        side = war.map.sides[war.side(trigger.nations[0])]
        if not is_due(war, key):
            if state.claims.pop(key, None):
                war.log(f"{side} no longer hold what they need to win.", RULE, kind="news")
        elif key not in state.claims:
            state.claims[key] = now
            war.log(f"{side} win if they hold on for a whole round.", RULE, kind="news")
        elif now >= (state.claims[key][0] + 1, state.claims[key][1]) and not state.result:
            win(war, trigger)


class Reckoning(Step, tag="aa.reckoning"):
    """The end of a round."""

    def run(self, war: War) -> None:
        sides, held = war.game.scenario.sides, cities(war)
        for key in () if war.map.notes.hold_victory else war.atlas.moments.get("victory", ()):
            if is_due(war, key):
                win(war, war.map.triggers[key])
                return
        for side, needed in war.rules.victory_cities.items():
            if side in held and held[side] >= needed:
                war.finish(side, f"{sides[side]} win with {held[side]} victory cities.", RULE)
                return
        ruling = filter(war.has_capital, war.atlas.seats.values())
        standing = {war.side(nation) for nation in ruling if war.state.zones_of(nation)}
        if len(standing) == 1 < len(sides) and not war.map.notes.hold_victory:
            side = standing.pop()
            war.finish(side, f"{sides[side]} hold every capital, and win.", RULE)
