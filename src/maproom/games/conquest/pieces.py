"""Blocks as the items of a decision."""

from collections import Counter
from collections.abc import Iterable

from maproom.engine.decisions import Item, Tally
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre


def piece_id(block: Block) -> str:
    return f"{block.power}:{block.kind}:{block.cv}"


def items(play: Theatre, blocks: Iterable[Block], zone: str = "") -> tuple[Item, ...]:
    """Like blocks as one item. With a `zone`, the items are grouped and named by it."""
    counts = Counter(Block(block.power, block.kind, block.cv) for block in blocks)
    return tuple(
        Item(
            f"{zone}:{piece_id(block)}" if zone else piece_id(block),
            f"{play.type_name(block.power, block.kind)} {block.cv}",
            count,
            block.kind,
            block.power,
            group=play.name(zone) if zone else "",
            zone=zone,
        )
        for block, count in counts.items()
    )


def chosen(blocks: Iterable[Block], counts: Tally, zone: str = "") -> list[Block]:
    """The blocks that an answer to `items` stands for."""
    left, found = dict(counts), []
    for block in blocks:
        key = f"{zone}:{piece_id(block)}" if zone else piece_id(block)
        if left.get(key, 0) > 0:
            left[key] -= 1
            found.append(block)
    return found


def tally(blocks: Iterable[Block]) -> Tally:
    return dict(Counter(map(piece_id, blocks)))
