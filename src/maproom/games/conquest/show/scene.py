"""The map, the battle board and the desk, drawn from a masked state."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from maproom.engine.scene import (
    BattleScene,
    BattleSide,
    Board,
    Border,
    Line,
    Marker,
    Nation,
    Rank,
    Scene,
    Stack,
    ZoneInfo,
    ZoneScene,
)
from maproom.engine.wording import counted
from maproom.games.conquest import economy
from maproom.games.conquest.atlas import Atlas
from maproom.games.conquest.combat.firing import next_to_act
from maproom.games.conquest.combat.lineup import TARGET_NAMES, combatants, engagement, lineup
from maproom.games.conquest.diplomacy import is_open, seat_of_government, standing
from maproom.games.conquest.position import HIDDEN, Block
from maproom.games.conquest.show import pages
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import NEUTRAL, REDS, Values
from maproom.games.conquest.year import PHASES
from maproom.odds.conquest.statement import CONVOY, Fighter, firing_order

CITY_MARKS = {
    "main-capital": "capital",
    "sub-capital": "victory",
    "capital-city": "city",
    "city": "city",
}
ISLET_NOTES = {
    "single": "Single islet: room for one block of each faction. Only forts and SNLFs are built.",
    "group": "Islet group: only forts and SNLFs are built or raised here.",
    "base": "Islet base: any block can be raised; new blocks must be forts or SNLFs.",
}


def board(chart: str, values: Values, atlas: Atlas) -> Board:
    zones = {
        zone: ZoneInfo(
            area.name,
            area.sea,
            area.res,
            city=CITY_MARKS.get(area.site, ""),
            neighbours=tuple(other for other, _ in atlas.by_air[zone]),
            notes=tuple(_notes(values, atlas, zone)),
        )
        for zone, area in atlas.areas.items()
    }
    borders = tuple(
        Border((zone, other), terrain)
        for zone in atlas.land
        for other, terrain in atlas.borders[zone].items()
        if zone < other and other in zones and terrain not in ("coast", "plains")
    )
    return Board(chart, zones, borders)


def _notes(values: Values, atlas: Atlas, zone: str) -> Iterator[str]:
    area = values.areas[zone]
    if site := values.sites.get(area.site):
        yield f"{site.name}: POP {site.pop}" + (f", Muster {site.muster}" if site.muster else "")
    if area.res:
        yield f"RES {area.res}"
    if area.islet:
        yield ISLET_NOTES[area.islet]
    features = {
        f"Home territory of {values.powers[area.nation].name}" if area.home else "": area.home,
        "A province of Manchuria" if area.manchuria else "A province of China": area.china,
        "Straits: ships and aircraft may pass unless an enemy holds it.": area.straits,
        "A base, to which blocks may redeploy in Winter.": area.base,
        "An ocean: entering it costs 2.": area.ocean,
    }
    yield from (note for note, applies in features.items() if applies)
    borders = atlas.borders[zone]
    plains = [each.name for id, each in values.areas.items() if borders.get(id) == "plains"]
    if plains:
        yield f"Plains, where 2 ground blocks can attack at once, lead to {', '.join(plains)}."


def scene(play: Theatre, seat: str | None) -> Scene:
    state, numbers = play.state, play.values.numbers
    return Scene(
        date=str(state.year),
        phase=state.phase,
        nations=tuple(_nations(play)),
        zones={z: _zone(play, z) for z in play.areas if z in state.holder or z in state.blocks},
        scores={faction: economy.score(play, faction) for faction in state.factions},
        goal=(
            f"Have {numbers.economic_victory} VP at a New Year, hold two rival capitals, "
            f"bring the atomic bomb to bear, or lead after {numbers.last_year}."
        ),
        active=play.flag(state.acting),
        phases=PHASES,
        lines=tuple(_lines(play)),
        battle=_battle(play) if state.battle else None,
        desk=tuple(pages.desk(play, seat)) if seat in state.factions else (),
        pages=pages.links(play),
        overlays=pages.OVERLAYS if seat in state.factions else (),
    )


def _nations(play: Theatre) -> Iterator[Nation]:
    for name, power in play.values.powers.items():
        faction, figures = power.faction, dict[str, int | str]()
        if faction in play.values.absent:
            continue
        if faction == NEUTRAL:
            yield Nation(name, power.name, power.colour)
            continue
        if name == play.flag(faction):
            ind, pop, res, _ = economy.tracks(play, faction)
            cards = len(play.state.factions[faction].hand)
            points = economy.score(play, faction)
            figures = {"VP": points, "IND": ind, "POP": pop, "RES": res, "Cards": cards}
        yield Nation(name, power.name, power.colour, faction, faction, power.focus, figures)


def _zone(play: Theatre, zone: str) -> ZoneScene:
    state, nation = play.state, play.areas[zone].nation
    patron = ""
    if zone in state.holder and is_open(play, nation) and nation in state.influence:
        patron = economy.client(play, state.influence[nation][0], nation)
    return ZoneScene(
        holders=(state.holder[zone],) if zone in state.holder else (),
        patron=patron,
        stacks=stacks(play, zone, play.here(zone)),
        markers=tuple(_markers(play, zone, patron)),
        contested=play.disputed(zone),
    )


def _markers(play: Theatre, zone: str, patron: str) -> Iterator[Marker]:
    state, nation = play.state, play.areas[zone].nation
    if zone in state.holder and is_open(play, nation) and seat_of_government(play, nation) == zone:
        if patron:
            label = f"{play.name(nation)}: {standing(play, nation)}"
            yield Marker("flag", label, patron, str(state.influence[nation][1]))
        for (faction, target), count in Counter(state.diplomacy).items():
            if target == nation:
                label = f"{counted(count, 'diplomacy card')} of {play.name(faction)}, on the table"
                yield Marker("flag", label, economy.client(play, faction, nation), f"+{count}")
    if count := state.partisans.get(zone, 0):
        yield Marker("partisan", counted(count, "partisan"), REDS, str(count))
    for faction, record in state.factions.items():
        if zone in record.blockaded:
            yield Marker("anchor", "Cut off from its capital last Summer", play.flag(faction), "!")


def stacks(play: Theatre, zone: str, blocks: Iterable[Block]) -> tuple[Stack, ...]:
    looks = Counter(_look(play, zone, block) for block in blocks)
    return tuple(replace(stack, count=count) for stack, count in looks.items())


def _look(play: Theatre, zone: str, block: Block) -> Stack:
    adjective = play.values.powers[block.power].adjective
    name = "block" if block.kind == HIDDEN else play.type_name(block.power, block.kind)
    marks = {
        "convoy": play.areas[zone].sea and play.is_ground(block),
        "escaped": block.escaped,
        "kamikaze": block.kamikaze,
        "exposed": block.exposed and not block.slot,
    }
    badges = tuple(mark for mark, applies in marks.items() if applies)
    label, spent = f"{adjective} {name}", bool(block.route)
    return Stack(block.power, block.kind, label, 1, badges, spent, block=True, strength=block.cv)


def _lines(play: Theatre) -> Iterator[Line]:
    moves = {
        (block.route, block.power): zone
        for zone, blocks in play.state.blocks.items()
        for block in blocks
        if len(block.route) > 1
    }
    for (route, power), zone in moves.items():
        invaded = zone in play.state.holder and not play.holds(play.sides[power], zone)
        yield Line(route, "attack" if invaded or play.disputed(zone) else "move", power)


def _battle(play: Theatre) -> BattleScene:
    battle, zone = play.battle, play.battle.zone
    blocks = [combatants(play, side) for side in battle.sides]
    numbers = engagement(play, zone, blocks[0], blocks[1])
    actor = next_to_act(play, lineup(play)) if battle.round else None
    classes = [{fighter.hit_as for fighter in side} for side in numbers.sides]
    ranks: tuple[list[Rank], list[Rank]] = [], []
    for place, (side, index) in enumerate(firing_order(numbers), start=1):
        block, fighter = blocks[side][index], numbers.sides[side][index]
        plain = Block(block.power, block.kind, block.cv, kamikaze=block.kamikaze)
        stack = _look(play, zone, plain)
        note = _note(block, fighter, place, block.slot in battle.acted)
        active = actor is not None and actor[1].slot == block.slot
        ranks[side].append(Rank(stack, _fire(fighter, classes[1 - side]), note, active))
    leaders = [
        force[0].power if force else play.flag(side)
        for side, force in zip(battle.sides, blocks, strict=True)
    ]
    sides = tuple(map(BattleSide, ("Attack", "Defence"), leaders, map(tuple, ranks)))
    notes = ["Surprise: the attacker fires first within each type."] * numbers.surprise
    title = f"{'Sneak raid on' if battle.sneak else 'Battle of'} {play.name(zone)}"
    stage = f"Round {battle.round}" if battle.round else "The blocks are revealed"
    return BattleScene(zone, title, stage, sides, tuple(notes))


def _fire(fighter: Fighter, facing: set[int]) -> str:
    """Its numbers against the classes that it faces."""
    able = {each: at for each in sorted(facing) if (at := fighter.firepower[each])}
    if len(facing) == 1:
        return "".join(f"at {at}" for at in able.values())
    numbers = (f"{TARGET_NAMES[each]}\N{NO-BREAK SPACE}{at}" for each, at in able.items())
    return ", ".join(numbers).replace("submarine", "sub")  # No wider than the block above it.


def _note(block: Block, fighter: Fighter, place: int, acted: bool) -> str:
    if not any(fighter.firepower):
        return "Convoy: no action" if fighter.hit_as == CONVOY else "Landing: no action"
    if block.waiting:
        return "Waits for its group"
    if acted:
        return "Has acted"
    return f"No. {place} to act" + (", FirstFire" if fighter.first_fire else "")
