"""The position as it is drawn."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.scene import (
    BattleScene,
    BattleSide,
    Line,
    Marker,
    Nation,
    Rank,
    Scene,
    Stack,
    ZoneScene,
)
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.combat.stating import Array, draw_up
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.economy.works import type_of
from maproom.games.global_war.politics.scoring import scores
from maproom.games.global_war.show.pieces import stacks_of
from maproom.games.global_war.state import PHASES, Battle, Facility
from maproom.games.global_war.war import War, capitalized
from maproom.odds.global_war.statement import shots, strikes_first
from maproom.systems.zone_war.units import Unit


def scene_of(war: War) -> Scene:
    state = war.state
    markers: dict[str, list[Marker]] = {}
    for zone, marker in (*_markers(war), *(m for rule in war.hooks.markers for m in rule(war))):
        markers.setdefault(zone, []).append(marker)
    zones = {
        zone: ZoneScene(
            (state.owners[zone], *state.coholders.get(zone, ())) if zone in state.owners else (),
            war.relations.patrons.get(war.owner(zone), ""),
            stacks_of(war, state.units[zone]) if zone in state.units else (),
            tuple(markers.get(zone, ())),
            any("attack" in unit.did for unit in state.at(zone)),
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
        lines=tuple(Line(t.path, "attack" if t.attack else "move", t.nation) for t in state.tracks),
        battle=_battle(war, state.battle) if state.battle and state.result is None else None,
        pages=tuple(link for rule in war.hooks.pages for link, _ in rule(war)),
        overlays=tuple(link for rule in war.hooks.overlays for link, _ in rule(war)),
    )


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
    """Its capital. On part of the board that may be far from the war, so its largest army."""
    armies = Counter(zone for zone, _ in war.state.units_of(nation)) if war.data.setup.zones else {}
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
    label = capitalized(kind.name)
    if facility.facing:
        label += f" facing {war.place(facility.facing)}"
    elif facility.seas:
        label += f" on {' and '.join(sea.upper() for sea in facility.seas)}"
    if facility.damage:
        label += f", {facility.damage} damage"
    return Marker(kind.icon or facility.kind, label, badge=str(facility.damage or ""))


def _battle(war: War, battle: Battle) -> BattleScene:
    array = draw_up(war, battle.zone)
    setting, limit = array.setting, array.statement.limit
    notes = [name.capitalize() for name, _ in setting.terrain]
    if setting.city:
        notes.append("Surrounded city" if setting.surrounded else "City")
    defender = array.defenders[0].nation if array.defenders else war.owner(battle.zone)
    sides = [(True, "Attack", battle.attacker), (False, "Defence", defender or battle.attacker)]
    return BattleScene(
        battle.zone,
        f"Battle of {war.place(battle.zone)}",
        f"Exchange {battle.exchange}" + (f" of {limit}" if limit else ""),
        tuple(
            BattleSide(
                title,
                nation,
                _ranks(war, array, attacking, battle.exchange) + _fallen(war, battle, attacking),
            )
            for attacking, title, nation in sides
        ),
        tuple(notes),
    )


def _fallen(war: War, battle: Battle, attacking: bool) -> tuple[Rank, ...]:
    lost = [
        Unit(unit.id, unit.kind, unit.nation, left=0)
        for unit in battle.fallen
        if ("attack" in unit.did) == attacking
    ]
    return tuple(Rank(stack, "lost") for stack in stacks_of(war, lost))


def _ranks(war: War, array: Array, attacking: bool, exchange: int) -> tuple[Rank, ...]:
    units, fighters = array.side(attacking, exchange)
    enemy = array.side(not attacking, exchange)[1]
    fire = dict(shots(fighters, enemy, exchange, attacking=attacking))
    rows: Counter[tuple[str, str, bool, str, str]] = Counter()
    for place, unit in enumerate(units):
        shot = fire.get(place)
        dice = "" if shot is None else f"{shot.dice} dice at {shot.at}".removeprefix("1 dice ")
        notes = [
            "first strike" * strikes_first(fighters[place], enemy, exchange),
            f"picks its target on {shot.select}" if shot and shot.select else "",
        ]
        rows[unit.nation, unit.kind, bool(unit.damage), dice, ", ".join(filter(None, notes))] += 1
    types = war.data.units
    return tuple(
        Rank(
            Stack(
                n,
                types[kind].icon or kind,
                capitalized(types[kind].name),
                count,
                ("damaged",) * hurt,
            ),
            dice,
            note,
        )
        for (n, kind, hurt, dice, note), count in rows.items()
    )
