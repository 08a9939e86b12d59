"""Carrying a planned move out."""

from maproom.games.axis_allies.movement.air import guns_below
from maproom.games.axis_allies.movement.frontiers import is_combat_move
from maproom.games.axis_allies.movement.land import overrun
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES
from maproom.systems.zone_war.plans import ATTACK, Leg, Plan, shift
from maproom.systems.zone_war.tracks import Track


def carry_out(war: War, plan: Plan) -> None:
    _log(war, plan)
    for leg in plan.legs:
        first, origin = leg.units[0], leg.path[0]
        if ATTACK in first.did:
            war.forget(origin, leg.units, ATTACK)
        shift(war.state, leg)
        if leg.uses:
            war.use(leg.uses, sum(war.kind(unit).size for unit in leg.units))
        if war.domain(first) == "air" and war.game.overflight_guns:
            _run_the_guns(war, leg)
        elif leg.rule == "AA-blitz" and is_combat_move(war):
            overrun(war, leg)
    if plan.entry.on_enter:
        plan.entry.on_enter()


def _log(war: War, plan: Plan) -> None:
    legs = [leg for leg in plan.legs if not leg.quiet]
    nation, path, attack = legs[0].units[0].nation, plan.path, plan.entry.attack
    origin, to = war.place(path[0]), war.place(path[-1])
    units = war.describe(unit for leg in legs for unit in leg.units)
    if attack:
        deed = f"attack {to} with {units}" + (f" from {origin}" if origin != to else "")
    else:
        deed = f"move {units} from {origin} to {to}"
    war.state.tracks.append(Track(nation, path, attack))
    text = f"{war.name(nation)} {deed}."
    war.log(text, legs[0].rule, kind="move", nation=nation, zone=path[-1], path=path)


def _run_the_guns(war: War, leg: Leg) -> None:
    planes = list(leg.units)
    for zone in leg.path[1:-1]:
        if planes and (guns := guns_below(war, planes[0].nation, zone)):
            at, gunner = war.kind(guns[0]).aa_at, guns[0].nation
            roll = war.roll(SIDES, len(planes), at=at, label="Antiaircraft", nation=gunner)
            text = f"The guns of {war.place(zone)} fire at {war.describe(planes)} overhead."
            war.log(text, "AA-antiaircraft", kind="dice", nation=gunner, zone=zone, rolls=(roll,))
            war.destroy(leg.path[-1], planes[: roll.hits], "AA-antiaircraft", "to the guns")
            del planes[: roll.hits]
