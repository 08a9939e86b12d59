"""Raids and barrages, by whatever the attacks have left idle."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import AnyAnswer, Counts, Decision, Go, Move
from maproom.games.global_war.air_war.bombing import can_be_bombed, is_escort
from maproom.games.global_war.air_war.harbour_raids import ships_in_dock
from maproom.games.global_war.air_war.raids import best_aim
from maproom.games.global_war.air_war.scrambling import reserves
from maproom.games.global_war.air_war.targets import targets_in
from maproom.games.global_war.movement.missions import has_in_range
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.stacks import pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

LEAST_GAIN = 1.5
"""The IPP that each bomber must expect, to be worth sending."""
BOMBER_FORCE = {"britain": 2, "usa": 3}
RICH = 30


def sorties_of(
    mind: Mind, decision: Decision, units: dict[str, list[Unit]]
) -> Iterator[tuple[Go, list[Unit]]]:
    """Every move that an order offers to these units, with those that would go."""
    assert isinstance(decision.form, Move)
    for origin, present in units.items():
        offered = {item.id for item in decision.form.sources.get(origin, ())}
        stacks = stack_up(present, mind.war.state.at(origin))
        if pieces := {id: n for id, n in tally(stacks, present).items() if id in offered}:
            for to, route in mind.view.routes(decision.id, origin, pieces).items():
                yield Go(origin, to, route.pieces), pick_up(stacks, route.pieces)


def _dogfight_loss(war: War, zone: str, planes: list[Unit]) -> float:
    """The IPP by which the raiders can expect to have the worse of meeting every interceptor."""
    found = reserves(war, zone, planes[0].nation, raid=True)
    theirs = sum(war.type(unit).dogfight for each in found for unit in each.units[: each.most])
    ours = sum(war.type(plane).dogfight for plane in planes)
    return max(0, theirs - ours / 2) * 10 / 12


@HABITS.order("raid", COMBAT_MOVEMENT, last=True)
def bomb_where_it_pays(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war, nation = mind.war, mind.nation
    wings = {
        zone: [unit for unit in units if war.type(unit).bombs or is_escort(war, unit)]
        for zone, units in mind.free_units(nation).items()
        if any(war.type(unit).bombs for unit in units)
    }
    best, most = None, 0.0
    for go, planes in sorties_of(mind, decision, wings):
        bombers = [plane for plane in planes if war.type(plane).bombs]
        if bombers and not any("attack" in u.did or "raid" in u.did for u in war.state.at(go.to)):
            gain = best_aim(war, bombers, targets_in(war, go.to, nation))[1]
            gain -= _dogfight_loss(war, go.to, planes) + LEAST_GAIN * len(bombers)
            if gain > most:
                unopposed = not reserves(war, go.to, nation, raid=True)
                best, most = (go, bombers if unopposed else planes), gain
    return next(mind.go(best[0].origin, best[0].to, best[1], decision), None) if best else None


@HABITS.order("harbour-raid", COMBAT_MOVEMENT, last=True)
def catch_ships_in_dock(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war = mind.war
    for go, planes in sorties_of(mind, decision, mind.free_units(mind.nation)):
        ships = ships_in_dock(war, planes[0].nation, go.to)
        if len(ships) >= len(planes) / 2 and not reserves(war, go.to, planes[0].nation, raid=True):
            return go
    return None


@HABITS.order("barrage", COMBAT_MOVEMENT, last=True)
def idle_guns_fire(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return next((go for go, _ in sorties_of(mind, decision, mind.free_units(mind.nation))), None)


@HABITS.wishes
def a_bomber_force(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """One more, if it is rich and those that it has can all reach something."""
    war = mind.war
    if (
        nation in BOMBER_FORCE
        and form.limits[0].most >= RICH
        and war.relations.fights_a_major(nation)
    ):
        own = [(z, u) for z, u in war.state.units_of(nation) if "strategic" in war.type(u).traits]
        if len(own) < BOMBER_FORCE[nation] and all(
            has_in_range(war, zone, plane, lambda near: can_be_bombed(war, nation, near))
            for zone, plane in own
        ):
            heavy = war.has(nation, "heavy-bombers")
            yield Wish("heavy-strategic-bomber" if heavy else "strategic-bomber", 1, 1.05)
