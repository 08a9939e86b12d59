"""Incendiary raids on a Main Capital."""

from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.odds.conquest.statement import SIDES

BOMBING_FIRE = 1


def can_bomb(play: Theatre, block: Block, zone: str) -> bool:
    area = play.areas[zone]
    return (
        block.kind == "air-force"
        and area.site == "main-capital"
        and "incendiaries" in play.knows(block.power)
        and play.state.holder[zone] == area.nation != block.power
    )


def bomb(play: Theatre, block: Block, zone: str) -> None:
    victim = play.sides[play.areas[zone].nation]
    record = play.state.factions[victim]
    roll = play.roll(SIDES, block.cv, at=BOMBING_FIRE, label="Industry", nation=block.power)
    record.ind = max(0, record.ind - roll.hits)
    text = f"{play.label(block)} bombs {play.name(zone)}: {play.name(victim)} has IND {record.ind}."
    play.log(text, "CNC-tech-8", kind="dice", nation=block.power, zone=zone, rolls=(roll,))
