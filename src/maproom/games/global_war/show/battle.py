"""The battle under way, as it is drawn."""

from collections import Counter

from maproom.engine.scene import (
    BattleScene,
    BattleSide,
    Rank,
)
from maproom.games.global_war.combat.stating import Array, draw_up
from maproom.games.global_war.show.pieces import stack_of, stacks_of
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import shots, strikes_first
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit


def battle_scene(war: War, battle: Battle) -> BattleScene:
    array = draw_up(war, battle.zone)
    setting, limit = array.setting, array.statement.limit
    notes = [name.capitalize() for name, _ in setting.terrain]
    if setting.city:
        notes.append("Surrounded city" if setting.surrounded else "City")
    defenders = [*array.defenders, *(unit for unit in battle.fallen if ATTACK not in unit.did)]
    defender = defenders[0].nation if defenders else war.owner(battle.zone)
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
        if (ATTACK in unit.did) == attacking
    ]
    return tuple(Rank(stack, "lost") for stack in stacks_of(war, lost))


def _ranks(war: War, array: Array, attacking: bool, exchange: int) -> tuple[Rank, ...]:
    """Units that look alike and roll alike stand together."""
    units, fighters = array.side(attacking, exchange)
    enemy = array.side(not attacking, exchange)[1]
    fire = dict(shots(fighters, enemy, exchange, attacking=attacking))
    rows: Counter[tuple[str, str, bool, str, str]] = Counter()
    for place, unit in enumerate(units):
        shot = fire.get(place)
        dice = "" if shot is None else f"{shot.dice} dice at {shot.at}".removeprefix("1 dice ")
        notes = ["first strike"] if strikes_first(fighters[place], enemy, exchange) else []
        if shot and shot.select:
            notes.append(f"aims on {shot.select}")
        rows[unit.nation, unit.kind, bool(unit.damage), dice, ", ".join(notes)] += 1
    return tuple(
        Rank(stack_of(war, nation, kind, count, ("damaged",) if damaged else ()), dice, note)
        for (nation, kind, damaged, dice, note), count in rows.items()
    )
