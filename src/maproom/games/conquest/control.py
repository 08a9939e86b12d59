"""Who holds each land area. It changes only between phases."""

from msgspec.structs import replace

from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, NEUTRAL
from maproom.games.conquest.victory import check_military


def settle(play: Theatre) -> None:
    """Occupied land goes to its occupier, and empty land to its home power or its capital."""
    holder = play.state.holder
    for zone in play.atlas.land:
        if zone in play.state.blocks and (captor := _captor(play, zone)):
            _capture(play, zone, captor)
    for zone in play.atlas.land:
        if zone not in play.state.blocks and (heir := heir_to(play, zone)) != holder[zone]:
            holder[zone] = heir
            text = f"{play.name(zone)}, left empty, passes to {play.name(heir)}."
            play.log(text, "CC-control", kind="capture", nation=heir, zone=zone)
    check_military(play)


def _captor(play: Theatre, zone: str) -> str | None:
    """In a mixed force, the Chinese take a province ahead of their sponsor."""
    sides, blocks = play.sides, play.here(zone)
    owner = sides[play.state.holder[zone]]
    if any(sides[block.power] == owner for block in blocks):
        return None
    powers = [block.power for block in blocks if play.is_ground(block)]
    return max(powers, key=play.is_proxy, default=None)


def _capture(play: Theatre, zone: str, power: str) -> None:
    nation = play.areas[zone].nation
    was_neutral = play.state.holder[zone] == NEUTRAL
    liberated = play.sides.get(nation) == play.sides[power]
    play.state.holder[zone] = nation if liberated else power
    text = f"{play.name(power)} takes {play.name(zone)}."
    play.log(text, "CC-control", kind="capture", nation=power, zone=zone)
    if was_neutral and play.values.minors[nation].capital == zone:
        play.state.armed.pop(nation, None)
        for other in play.atlas.territory[nation]:
            for fort in play.force(NEUTRAL, other):
                play.take(other, fort)
            if play.state.holder[other] == NEUTRAL:
                play.state.holder[other] = _captor(play, other) or power


def heir_to(play: Theatre, zone: str) -> str:
    area = play.areas[zone]
    if area.home and area.nation != BRITAIN and not area.great_capital:
        return area.nation
    minor = play.values.minors.get(area.nation)
    return play.state.holder[minor.capital if minor else zone]


def hide_blocks(play: Theatre) -> None:
    """Blocks stand up again, but for those that have attacked an area that is still in dispute."""
    for zone, blocks in list(play.state.blocks.items()):
        if any(block.exposed or block.route for block in blocks):
            contested = not play.areas[zone].sea and play.disputed(zone)

            def stand(block: Block, zone: str = zone, contested: bool = contested) -> Block:
                intruder = contested and not play.holds(play.sides[block.power], zone)
                return replace(block, route=(), exposed=block.exposed and intruder)

            play.alter(zone, stand)
