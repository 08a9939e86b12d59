"""The position as it is drawn."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.scene import (
    Line,
    Marker,
    Nation,
    Scene,
    ZoneScene,
)
from maproom.engine.wording import capitalised
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.economy.works import type_of
from maproom.games.global_war.marks import RAID
from maproom.games.global_war.politics.scoring import scores
from maproom.games.global_war.show.battle import battle_scene
from maproom.games.global_war.show.pieces import stacks_of
from maproom.games.global_war.state import (
    COMBAT,
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PHASES,
    Facility,
)
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.tracks import arrows


def scene_of(war: War) -> Scene:
    state = war.state
    markers: dict[str, list[Marker]] = {}
    for zone, marker in (*_markers(war), *war.hooks.markers.gather(war)):
        markers.setdefault(zone, []).append(marker)
    zones = {
        zone: ZoneScene(
            (state.owners[zone], *state.coholders.get(zone, ())) if zone in state.owners else (),
            war.relations.patrons.get(war.owner(zone), ""),
            stacks_of(war, state.units[zone]) if zone in state.units else (),
            tuple(markers.get(zone, ())),
            any(ATTACK in unit.did for unit in state.at(zone)),
            value if (value := war.value(zone)) != war.data.zones[zone].value else None,
        )
        for zone in war.map.in_play
        if zone in state.owners or zone in state.units or zone in markers
    }
    return Scene(
        date_name(state.date),
        state.phase,
        tuple(_nations(war)),
        zones,
        scores(war),
        goal=war.hooks.goal[-1](war),
        active=war.leader,
        phases=PHASES,
        lines=_arrows(war),
        battle=battle_scene(war, state.battle) if state.battle and state.result is None else None,
        pages=tuple(link for link, _ in war.hooks.pages.gather(war)),
        overlays=tuple(link for link, _ in war.hooks.overlays.gather(war)),
    )


def _arrows(war: War) -> tuple[Line, ...]:
    state = war.state
    ends = {track.path[-1] for track in state.tracks} if state.phase == COMBAT else set()
    contested = {end for end in ends if any({ATTACK, RAID} & {*u.did} for u in state.at(end))}
    attacking, regrouping = state.phase == COMBAT_MOVEMENT, state.phase == NON_COMBAT_MOVEMENT
    return arrows(state.tracks, contested, attacking=attacking, regrouping=regrouping)


def _nations(war: War) -> Iterable[Nation]:
    powers = war.powers
    for id in dict.fromkeys([*powers, *war.data.nations]):
        nation = war.data.nations[id]
        if id in powers:
            figures: dict[str, int | str] = {
                "Cash": war.state.cash.get(id, 0),
                "Income": income_of(war, id),
            }
            side, home = war.relations.side(id), _focus(war, id)
            yield Nation(id, war.name(id), nation.colour, side, war.seat(id), home, figures)
        else:
            yield Nation(id, war.name(id), nation.colour)


def _focus(war: War, nation: str) -> str:
    """Its largest army, since the war may be far from its capital."""
    units = war.state.units_of(nation)
    armies = Counter(zone for zone, _ in units if zone not in war.map.seas)
    return max(armies, key=armies.__getitem__, default=war.state.capitals.get(nation, ""))


def _markers(war: War) -> Iterable[tuple[str, Marker]]:
    for zone, facilities in war.state.facilities.items():
        for facility in facilities:
            yield zone, _facility(war, facility)
    for work in war.state.works:
        label = f"Unfinished {type_of(war, work).name}: {work.unpaid} more to pay"
        yield work.zone, Marker("works", label, work.nation)


def _facility(war: War, facility: Facility) -> Marker:
    kind = war.data.facilities[facility.kind]
    label = capitalised(kind.name)
    if facility.facing:
        label += f" facing {war.place(facility.facing)}"
    elif facility.seas:
        label += f" on {' and '.join(sea.upper() for sea in facility.seas)}"
    if facility.damage:
        label += f", {facility.damage} damage"
    return Marker(kind.icon, label, badge=str(facility.damage or ""))
