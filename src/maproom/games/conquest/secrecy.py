"""What a seat may know. Everything else is blanked, and lists are put in an order of their own."""

from functools import lru_cache

from msgspec.structs import replace

from maproom.engine.state import Step
from maproom.games.conquest.government import CardTurn, HandLimit
from maproom.games.conquest.movement import Movement
from maproom.games.conquest.opening import ChooseCadres
from maproom.games.conquest.position import HIDDEN, Block, Faction, Position, Secret
from maproom.games.conquest.production import Enlistment, Spending
from maproom.games.conquest.seasons import Command
from maproom.games.conquest.values import NEUTRAL
from maproom.games.conquest.year import Arrival

OPEN_STEPS = (ChooseCadres, Arrival, Enlistment, Spending, HandLimit, Command)
"""These, and all the steps that wait beneath them, hold nothing secret."""


def mask(state: Position, seat: str | None, own_powers: frozenset[str]) -> Position:
    """The decks show no size, as that would tell which kind of card a rival has bought."""
    turn = state.turn
    return replace(
        state,
        steps=_open_steps(state, seat),
        decks={},
        kept=(),
        chits=(0,) * len(state.chits),
        blocks={zone: _backs(state.blocks[zone], own_powers) for zone in sorted(state.blocks)},
        factions={
            name: record if name == seat else _public(record)
            for name, record in state.factions.items()
        },
        turn=replace(turn, crossings={}) if turn and turn.faction != seat else turn,
    )


def _open_steps(state: Position, seat: str | None) -> list[Step]:
    """The sequence of play, where all may know it. In a battle or a rival's move there is none."""
    top = state.steps[-1] if state.steps else None
    if isinstance(top, CardTurn):
        return [*state.steps[:-1], CardTurn(top.faction, top.passes)]
    if isinstance(top, Movement) and state.turn:
        return state.steps[:] if state.turn.faction == seat or not state.turn.begun else []
    return state.steps[:] if isinstance(top, OPEN_STEPS) else []


@lru_cache(maxsize=8192)
def _backs(blocks: tuple[Block, ...], own_powers: frozenset[str]) -> tuple[Block, ...]:
    def seen(block: Block) -> Block:
        if block.exposed or block.power in own_powers or block.power == NEUTRAL:
            return block
        # Only a submarine can have escaped.
        kind = block.kind if block.escaped else HIDDEN
        return Block(block.power, kind, 0, block.route, escaped=block.escaped)

    return tuple(sorted(map(seen, blocks)))


def _public(record: Faction) -> Faction:
    return replace(
        record,
        hand=(HIDDEN,) * len(record.hand),
        command=None if record.command is None else HIDDEN,
        vault=(Secret(HIDDEN, ()),) * len(record.vault),
        dividends=(0,) * len(record.dividends),
        atomic_year=0,
        guesses=(),
    )
