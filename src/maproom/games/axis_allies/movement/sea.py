"""Sailing."""

from collections.abc import Collection

from maproom.engine.errors import Bar
from maproom.games.axis_allies.deeds import DIVED
from maproom.games.axis_allies.movement.frontiers import (
    is_combat_move,
    is_enemy_land,
    moves_left,
    out_of_bounds,
)
from maproom.games.axis_allies.tables import Canal, Kind
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import HOSTILE, PEACEFUL, Leg, Plans, add_leg, alike
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit


def enemy_ships(war: War, nation: str, sea: str) -> list[Unit]:
    return [u for u in war.hostile(sea, nation) if war.domain(u) == "sea" and DIVED not in u.did]


def blockers(war: War, nation: str, sea: str) -> list[Unit]:
    """The ships that make a sea hostile."""
    return [ship for ship in enemy_ships(war, nation, sea) if _blocks(war, war.kind(ship))]


def _blocks(war: War, kind: Kind) -> bool:
    if kind.submarine:
        return not war.rules.pass_submarines
    return not (kind.transport and war.rules.pass_transports)


def halts(war: War, ship: Unit, sea: str) -> bool:
    if sea not in war.state.units:
        return False
    if war.kind(ship).submarine:
        return any(war.kind(unit).destroyer for unit in enemy_ships(war, ship.nation, sea))
    return bool(blockers(war, ship.nation, sea))


def shut_keys(war: War, nation: str, canal: Canal) -> list[str]:
    """Its zones that have not been friendly since the turn began."""
    stances = war.relations.stances[nation]

    def is_friendly(key: str) -> bool:
        neutral = war.is_untouched_neutral(key) or war.state.taken.get(key) in war.atlas.neutrals
        owners = war.owner(key), war.first_owner(key)
        return not neutral and all(stances[owner].canals for owner in owners)

    return [key for key in canal.keys if not is_friendly(key) and not war.used(f"passage:{key}")]


def passage_bar(war: War, ship: Unit, here: str, there: str) -> Bar | None:
    for canal in war.atlas.canals.get((here, there), ()):
        if ship.kind not in canal.free and (keys := shut_keys(war, ship.nation, canal)):
            reason = f"{canal.name}: your side must hold {war.place(keys[0])} as the turn begins."
            return Bar(reason, "AA-canals")
    return out_of_bounds(war, ship.nation, there)


def anchorage_bar(war: War, nation: str, sea: str) -> Bar | None:
    rival = war.map.notes.keeps_away.get(nation)
    if rival and rival not in war.enemies(nation) and rival in map(war.owner, war.atlas.lands[sea]):
        reason = f"Until war comes, you stop in no sea beside {war.name(rival)} land."
        return Bar(reason, "AA-bounds")
    return None


def voyages(
    war: War, ship: Unit, origin: str, *, combat: bool, cleared: Collection[str] = ()
) -> dict[str, Path]:
    """Each sea where a ship may stop, its own among them. `cleared` seas are supposed won."""
    submarine = war.kind(ship).submarine

    def gate(here: str, there: str) -> Gate:
        if passage_bar(war, ship, here, there):
            return Gate.SHUT
        if there in cleared or not halts(war, ship, there):
            return Gate.OPEN
        return Gate.HALT if combat or submarine else Gate.SHUT

    paths = explore(origin, moves_left(war, ship, origin), war.atlas.waters, gate)
    return {
        to: p for to, p in paths.items() if to == origin or not anchorage_bar(war, ship.nation, to)
    }


def has_business(war: War, ship: Unit, origin: str, to: str) -> bool:
    """Whether a combat move that attacks nothing could be a flight, or part of a landing."""
    if war.kind(ship).hold or enemy_ships(war, ship.nation, ship.start or origin):
        return True
    return any(is_enemy_land(war, ship.nation, coast) for coast in war.atlas.lands[to])


def sail(war: War, ships: list[Unit], path: Path, *deeds: str) -> Leg:
    ship, to = ships[0], path[-1]
    left = moves_left(war, ship, path[0]) - len(path) + 1
    stopped = len(path) > 1 and halts(war, ship, to)
    return Leg(ships, path, 0 if stopped else left, "AA-move-sea", deeds)


def plan_voyages(war: War, origin: str, ships: list[Unit], plans: Plans) -> None:
    combat = is_combat_move(war)
    for group in alike(ships):
        ship = group[0]
        for to, path in voyages(war, ship, origin, combat=combat).items():
            foes = enemy_ships(war, ship.nation, to) if combat else []
            if foes and (war.kind(ship).attack or blockers(war, ship.nation, to)):
                add_leg(plans, sail(war, group, path), HOSTILE)
            elif to != origin and (not combat or foes or has_business(war, ship, origin, to)):
                add_leg(plans, sail(war, group, path), PEACEFUL)
