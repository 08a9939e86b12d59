"""Forces stripped to what matters in a fight, so that like fights are worked out once."""

from collections.abc import Iterable, Sequence

from maproom.bots.strong.conquest.sieges import Siege, siege
from maproom.games.conquest.combat.lineup import engagement
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre

Force = tuple[Block, ...]
"""Blocks as `plain` gives them, sorted."""


def plain(play: Theatre, block: Block, route: Sequence[str] = ()) -> Block:
    """A block's values, and the last step of its route if that is a landing."""
    route = route or block.route
    lands = len(route) > 1 and play.areas[route[-2]].sea and play.is_ground(block)
    return Block(block.power, block.kind, block.cv, tuple(route[-2:]) if lands else ())


def force_of(play: Theatre, blocks: Iterable[Block]) -> Force:
    return tuple(sorted(plain(play, block) for block in blocks))


def ashore(blocks: Iterable[Block]) -> Force:
    return tuple(Block(block.power, block.kind, block.cv) for block in blocks)


def joined(force: Force, *blocks: Block) -> Force:
    return tuple(sorted((*force, *blocks)))


def without(force: Force, block: Block) -> Force:
    at = force.index(block)
    return force[:at] + force[at + 1 :]


def is_mobile(play: Theatre, block: Block) -> bool:
    """Whether it is a ground block that can march."""
    return play.is_ground(block) and block.kind != "fortress"


def ground_cv(play: Theatre, blocks: Iterable[Block]) -> int:
    return sum(block.cv for block in blocks if play.is_ground(block))


def fight(play: Theatre, zone: str, attackers: Force, defenders: Force, rounds: int) -> Siege:
    first = later = engagement(play, zone, attackers, defenders)
    if any(block.route for block in attackers):
        later = engagement(play, zone, ashore(attackers), defenders)
    return siege(first, later, rounds)
