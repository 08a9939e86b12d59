"""The board and the scene."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.scene import (
    BattleScene,
    BattleSide,
    Board,
    Border,
    Marker,
    Nation,
    Rank,
    Scene,
    Stack,
    ZoneInfo,
    ZoneScene,
)
from maproom.engine.wording import listed
from maproom.games.axis_allies.atlas import Atlas
from maproom.games.axis_allies.combat import stating
from maproom.games.axis_allies.combat.battle import sides
from maproom.games.axis_allies.combat.phase import pending_battles
from maproom.games.axis_allies.economy.income import land_income
from maproom.games.axis_allies.politics.victory import goal, score_name, scores
from maproom.games.axis_allies.scenario import colour_of
from maproom.games.axis_allies.show.pages import links
from maproom.games.axis_allies.show.pieces import stacks_of
from maproom.games.axis_allies.state import COMBAT_MOVE, NONCOMBAT_MOVE
from maproom.games.axis_allies.tables import Map
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies import statement
from maproom.systems.zone_war.tracks import arrows

PHASES = {
    "purchase": "Purchase",
    "combat-move": "Combat move",
    "battle": "Combat",
    "noncombat-move": "Noncombat move",
    "place": "Place units",
}
OTHER_PHASES = {"bid": "Bid", "bid-place": "Bid", "research": "Purchase"}


def board_of(game: Map, atlas: Atlas, chart: str) -> Board:
    zones = {}
    for id, zone in game.zones.items():
        notes = ["Impassable"] * zone.impassable + ["Convoy zone"] * zone.convoy
        notes += [f"Controls the {canal.name}" for canal in game.canals if id in canal.keys]
        is_capital = zone.capital and not zone.impassable
        zones[id] = ZoneInfo(
            atlas.names[id],
            zone.sea,
            zone.value,
            terrain=("mountain",) if zone.impassable else (),
            city="capital" if is_capital else "victory" if zone.victory else "",
            neighbours=zone.neighbours,
            notes=tuple(notes),
        )
    canals = (Border((c.seas[0], c.seas[1]), "canal") for c in game.canals if len(c.seas) == 2)
    return Board(chart, zones, tuple(canals))


def scene_of(war: War) -> Scene:
    state = war.state
    contested = set(pending_battles(war))
    return Scene(
        date=f"Round {state.round}",
        phase=PHASES.get(state.phase) or OTHER_PHASES.get(state.phase, "End of turn"),
        nations=tuple(_nations(war)),
        zones=dict(_zones(war, contested)),
        scores=scores(war),
        goal=goal(war),
        score_name=score_name(war),
        active=state.active or war.seat(war.map.sequence[state.cursor].nation),
        phases=tuple(PHASES.values()),
        lines=arrows(
            state.tracks,
            contested,
            attacking=state.phase == COMBAT_MOVE,
            regrouping=state.phase == NONCOMBAT_MOVE,
        ),
        battle=_battle(war) if state.battle else None,
        pages=tuple(link for link, _ in links(war)),
    )


def _zones(war: War, contested: set[str]) -> Iterable[tuple[str, ZoneScene]]:
    state = war.state
    markers: dict[str, list[Marker]] = {}
    for zone, marker in _markers(war):
        markers.setdefault(zone, []).append(marker)
    for zone, row in war.map.zones.items():
        owner = "" if row.impassable else state.owners.get(zone, "")
        if owner or zone in state.units or zone in markers:
            pieces = (unit for unit in state.at(zone) if not war.map.kinds[unit.kind].site)
            scene = ZoneScene(
                holders=(owner,) if owner else (),
                stacks=stacks_of(war, pieces),
                markers=tuple(markers.get(zone, ())),
                contested=zone in contested,
                value=value if (value := war.value(zone)) != row.value else None,
            )
            yield zone, scene


def _nations(war: War) -> Iterable[Nation]:
    for id in dict.fromkeys([*war.atlas.seats, *war.map.nations]):
        row, colour = war.map.nations[id], colour_of(war.map, id)
        if not war.seat(id):
            yield Nation(id, row.name, colour)
            continue
        homes = [zone for zone in war.atlas.capitals[id] if not war.map.zones[zone].impassable]
        home = next(iter(homes or war.state.zones_of(id)), "")
        figures: dict[str, int | str] = {"Cash": war.state.cash[id], "Income": land_income(war, id)}
        yield Nation(id, row.name, colour, row.side, war.seat(id), home, figures)


def _markers(war: War) -> Iterable[tuple[str, Marker]]:
    for zone, units in war.state.units.items():
        for unit in units:
            if war.map.kinds[unit.kind].site:
                label = war.label(unit.kind) + (f", {unit.damage} damage" if unit.damage else "")
                yield zone, Marker(war.game.icons[unit.kind], label, badge=str(unit.damage or ""))
    if tokens := sum(war.state.kamikaze.values()):
        for sea in war.state.kamikaze_zones:
            yield sea, Marker("kamikaze", f"Kamikaze zone: {tokens} attacks left")
    yield from war.hooks.markers.gather(war)


def _battle(war: War) -> BattleScene:
    battle, (ours, theirs) = war.battle, sides(war)
    defender = theirs.units[0].nation if theirs.units else war.owner(battle.zone) or war.active
    notes = [f"Bombardment at {listed(map(str, battle.shells))}"] * bool(battle.shells)
    return BattleScene(
        battle.zone,
        f"Battle of {war.place(battle.zone)}",
        f"Round {battle.round}" if battle.round else "Opening fire",
        (
            BattleSide("Attack", war.active, _ranks(war, ours, theirs, True)),
            BattleSide("Defence", defender, _ranks(war, theirs, ours, False)),
        ),
        tuple(notes + ["Low luck"] * war.rules.low_luck),
    )


def _ranks(war: War, ours: stating.Line, theirs: stating.Line, attacking: bool) -> tuple[Rank, ...]:
    hunted = any(unit.destroyer for unit in theirs.stated)
    numbers = statement.hit_numbers(ours.stated, attacking=attacking)
    rows: Counter[tuple[str, str, bool, str, bool]] = Counter()
    for unit, stated, at in zip(ours.units, ours.stated, numbers, strict=True):
        dice = f"{stated.dice} dice " if attacking and stated.dice > 1 else ""
        first = statement.strikes_first(stated, hunted)
        rows[unit.nation, unit.kind, bool(unit.damage), f"{dice}at {at}" if at else "", first] += 1
    return tuple(
        Rank(
            Stack(n, war.game.icons[kind], war.label(kind), count, ("damaged",) * hurt),
            fire,
            "surprise strike" * first,
        )
        for (n, kind, hurt, fire, first), count in rows.items()
    )
