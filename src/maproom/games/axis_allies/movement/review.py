"""The end of combat movement: moves that came to nothing are taken back, and battles are set."""

from msgspec.structs import replace

from maproom.engine.decisions import Cautions, warn
from maproom.games.axis_allies.combat.scrambling import could_scramble
from maproom.games.axis_allies.deeds import BOARDED, BOUND, DROPPED, MISSION, bound_for
from maproom.games.axis_allies.movement.air import invaded
from maproom.games.axis_allies.movement.sea import blockers, enemy_ships
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit


def idle_moves(war: War) -> list[tuple[str, list[Unit], str]]:
    """Each zone with units whose combat move is none, and why."""
    found = []
    moved = (zone for zone, unit in war.state.units_of(war.active) if unit.left is not None)
    for zone in dict.fromkeys(moved):
        if war.is_sea(zone):
            units, why = _idle_at_sea(war, zone)
        else:
            dropped = [unit for unit in war.own(zone) if DROPPED in unit.did]
            lone = dropped and war.rules.drops_need_battle and not _joined(war, zone)
            units, why = dropped if lone else [], "paratroops only join other troops"
        if units:
            found.append((zone, units, why))
    return found


def _joined(war: War, zone: str) -> bool:
    marched = any(DROPPED not in u.did and war.domain(u) == "land" for u in war.own(zone))
    afloat = (unit for sea in war.atlas.waters[zone] for unit in war.own(sea))
    return invaded(war, zone) and (marched or zone in map(bound_for, afloat))


def _idle_at_sea(war: War, sea: str) -> tuple[list[Unit], str]:
    nation, own = war.active, war.own(sea)
    moved = [unit for unit in own if unit.left is not None]
    armed = any(war.kind(unit).attack and not unit.aboard for unit in own)
    if not armed and blockers(war, nation, sea):
        return moved, "nothing there can attack"
    if landing := war.landing_from(sea):
        if _submarine_stops_landing(war, sea):
            afloat = [unit for unit in moved if war.domain(unit) != "air"]
            return afloat, "a submarine stops a landing that no warship escorts"
        allies_ships = {ship.id for ship in war.state.at(sea) if ship.nation != nation}
        lent = any(unit.aboard in allies_ships for unit in landing)
        if lent and not armed and could_scramble(war, sea):
            return moved, "an ally's transport needs your cover where the enemy could scramble"
        return [], ""
    if enemy_ships(war, nation, sea) and any(ATTACK in unit.did for unit in own):
        return [], ""
    fled = {u.id for u in moved if war.domain(u) == "sea" and enemy_ships(war, nation, u.start)}
    idle = [unit for unit in moved if unit.id not in fled and unit.aboard not in fled]
    return idle, "they join no battle or landing"


def _submarine_stops_landing(war: War, sea: str) -> bool:
    lurking = any(war.kind(unit).submarine for unit in enemy_ships(war, war.active, sea))
    escorted = any(war.domain(u) == "sea" and not war.kind(u).transport for u in war.own(sea))
    return war.rules.submarines_stop_landings and lurking and not escorted


def warning(war: War) -> Cautions:
    text = " ".join(
        f"In {war.place(zone)}, {war.describe(units)} will go back, as {why}."
        for zone, units, why in idle_moves(war)
    )
    return warn("Moves that come to nothing", text)


def set_battles(war: War) -> None:
    while idle := idle_moves(war):
        for zone, units, why in idle:
            _recall(war, zone, units, why)
    for zone in dict.fromkeys(zone for zone, _ in war.state.units_of(war.active)):
        own = [unit for unit in war.own(zone) if MISSION not in unit.did]
        if war.is_sea(zone):
            _land_all_who_boarded(war, zone)
        if _is_battle(war, zone, own):
            joining = [u for u in own if not u.aboard and not war.kind(u).captured]
            war.state.note(zone, joining, ATTACK)
        elif war.is_sea(zone):
            war.forget(zone, own, ATTACK)


def _is_battle(war: War, zone: str, own: list[Unit]) -> bool:
    """Submarines and transports are fought only by choice."""
    if not war.is_sea(zone):
        return bool(own and war.hostile(zone, war.active))
    chosen = any(ATTACK in unit.did for unit in own)
    return bool((enemy_ships if chosen else blockers)(war, war.active, zone))


def _land_all_who_boarded(war: War, sea: str) -> None:
    """What was loaded for an assault is not held back."""
    for ship in war.own(sea):
        if coast := bound_for(ship):
            boarded = [unit for unit in war.state.cargo(sea, ship) if BOARDED in unit.did]
            war.state.note(sea, boarded, BOUND + coast)


def _recall(war: War, zone: str, units: list[Unit], why: str) -> None:
    text = f"{war.name(war.active)} take back the move of {war.describe(units)}: {why}."
    war.log(text, "AA-combat-move", nation=war.active, zone=zone)
    carrying = {unit.aboard for unit in units}
    war.forget(zone, [u for u in war.state.at(zone) if u.id in carrying], BOUND)
    for unit in sorted(units, key=lambda unit: not unit.aboard):
        stays = unit.aboard if BOARDED not in unit.did else 0
        fresh = replace(unit.rested(), aboard=stays)
        war.state.move(zone, zone if stays else unit.start, [fresh])
    war.state.tracks = [
        track
        for track in war.state.tracks
        if zone not in track.path[-2:] or any(ATTACK in u.did for u in war.own(track.path[-1]))
    ]
