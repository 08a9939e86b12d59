"""A zone's battle as the one statement has it. The live battle, the odds and the bots read this."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from maproom.games.axis_allies.deeds import DIVED, DROPPED, INTERCEPTED, SHELLED, bound_for
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies import statement
from maproom.odds.axis_allies.statement import Flak, Opening
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit

OUT_OF_IT = frozenset({DIVED, INTERCEPTED})


class Line(NamedTuple):
    """One side in its order of loss: each unit, and how it fights."""

    units: list[Unit]
    stated: list[statement.Unit]


def attackers_in(war: War, zone: str) -> list[Unit]:
    return [unit for unit in war.own(zone) if ATTACK in unit.did and not unit.aboard]


def landing_in(war: War, zone: str) -> dict[str, list[Unit]]:
    """The troops that wait to land, by sea."""
    waiting = {
        sea: [unit for unit in war.landing_from(sea) if bound_for(unit) == zone]
        for sea in war.atlas.waters[zone]
        if sea in war.state.units
    }
    return {sea: troops for sea, troops in waiting.items() if troops}


def defenders_in(war: War, zone: str, attacker: str) -> list[Unit]:
    return [
        unit
        for unit in war.hostile(zone, attacker)
        if not unit.aboard and not war.kind(unit).captured and OUT_OF_IT.isdisjoint(unit.did)
    ]


def line_up(war: War, units: list[Unit], *, attacking: bool) -> Line:
    backing = _backing(war, units) if attacking and units else {}
    known: dict[object, statement.Unit] = {}
    pairs = []
    for unit in units:
        key = unit.nation, unit.kind, unit.damage, backing.get(unit.id, ())
        if key not in known:
            known[key] = _state(war, unit, key[3])
        pairs.append((unit, known[key]))

    def dearness(pair: tuple[Unit, statement.Unit]) -> tuple[Any, ...]:
        """Of like units the damaged go first, then empty transports, then those short of fuel."""
        unit, stated = pair
        battle = war.state.battle
        cargo = len(war.state.cargo(battle.zone, unit)) if stated.last and battle else 0
        rank = statement.order_of_loss(stated, attacking=attacking)
        return rank, stated.kind, stated.supported_by, -stated.damage, cargo, unit.left or 0

    pairs.sort(key=dearness)
    return Line([unit for unit, _ in pairs], [stated for _, stated in pairs])


def _backing(war: War, units: list[Unit]) -> dict[int, tuple[str, ...]]:
    """Who may support each unit. One that shares artillery takes other support where it can."""
    nation = units[0].nation
    twice = any(tech.double_support for tech in war.techs(nation))
    guns: dict[str, tuple[str, ...]] = {}
    others: dict[str, tuple[str, ...]] = {}
    for name, support in war.map.supports.items():
        if nation in support.nations or name in war.state.supports.get(nation, ()):
            givers, times = (guns, 1 + twice) if support.artillery else (others, 1)
            for taker in support.takers:
                givers[taker] = givers.get(taker, ()) + (support.giver,) * times
    present, served, backing = Counter(unit.kind for unit in units), Counter[str](), {}
    for unit in units:
        served[unit.kind] += 1
        other = others.get(unit.kind, ())
        spare = served[unit.kind] <= sum(present[giver] for giver in other)
        backing[unit.id] = other if spare else guns.get(unit.kind, other)
    return backing


def _state(war: War, unit: Unit, supported_by: tuple[str, ...]) -> statement.Unit:
    kind, rules = war.kind(unit), war.rules
    best = rules.best_of_dice and kind.dice > 1
    summed = best and rules.low_luck
    return statement.Unit(
        unit.kind,
        kind.domain,
        kind.attack + summed,
        kind.defence,
        war.atlas.prices.get(unit.kind, kind.attack + kind.defence),
        kind.lives,
        min(unit.damage, kind.lives - 1),
        supported_by,
        antiaircraft=kind.aa_battle and not kind.defence,
        submarine=kind.submarine,
        destroyer=kind.destroyer,
        last=rules.transports_last and kind.transport,
        dice=1 if summed else kind.dice,
        best_die=best and not summed,
        sees_submarines=kind.domain == "air" and not rules.air_needs_destroyer,
    )


def under_flak(war: War, attackers: Iterable[Unit]) -> list[Unit]:
    """Paratroops that came with no bomber are fired at as aircraft are."""
    jump = any(tech.drop_bases for tech in war.techs(war.active))
    return [u for u in attackers if war.domain(u) == "air" or (jump and DROPPED in u.did)]


def barrage(war: War, guns: list[Unit], targets: list[Unit]) -> tuple[Flak, ...]:
    """No aircraft is fired at twice. Where losses are not chosen, each kind is fired at apart."""
    if not guns or not targets:
        return ()
    shots = sum(war.kind(gun).aa_shots or len(targets) for gun in guns)
    at, kinds = max(war.kind(gun).aa_at for gun in guns), Counter(unit.kind for unit in targets)
    if war.rules.aa_losses_chosen or shots < len(targets):
        return (Flak(tuple(sorted(kinds)), at, min(shots, len(targets))),)
    return tuple(Flak((kind,), at, count) for kind, count in sorted(kinds.items()))


def battle_guns(war: War, zone: str, attacker: str) -> list[Unit]:
    return [u for u in war.hostile(zone, attacker) if war.kind(u).aa_battle and not u.aboard]


def gunships(war: War, sea: str, landing: int) -> tuple[list[Unit], int]:
    """The ships in a sea that could bombard, the best first, and how many of them may."""
    if war.used(f"fought:{sea}"):
        return [], 0
    idle = (unit for unit in war.own(sea) if {ATTACK, SHELLED}.isdisjoint(unit.did))
    ships = [unit for unit in idle if war.kind(unit).bombard]
    ships.sort(key=lambda ship: -war.kind(ship).bombard)
    return ships, min(landing, len(ships)) if war.rules.bombard_limited else len(ships)


def opening_of(war: War, zone: str, attackers: list[Unit], shells: Iterable[int]) -> Opening:
    nation = attackers[0].nation if attackers else war.active
    flak = barrage(war, battle_guns(war, zone, nation), under_flak(war, attackers))
    return Opening(flak, tuple(shells), not war.rules.bombarded_fire_back)


def can_harm(ours: Line, theirs: Line, *, attacking: bool) -> bool:
    escorted = any(unit.destroyer for unit in ours.stated)
    aims = {
        statement.aim_of(unit, escorted)
        for unit in ours.stated
        if statement.hits_at(unit, attacking=attacking)
    }
    return any(statement.may_hit(aim, unit) for aim in aims for unit in theirs.stated)
