"""Checking that a saved game was played by the rules, with the dice of its seed."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, json

from maproom.engine.decisions import Action, Pick, Share
from maproom.engine.dice import SeededDice
from maproom.engine.editing import BEGIN, SWITCH
from maproom.engine.errors import RefusedError
from maproom.engine.events import Event
from maproom.engine.real_dice import THROW
from maproom.engine.state import digest, load_state
from maproom.engine.table import Table
from maproom.store.journal import Entry
from maproom.store.savefile import Save, refusing


class Verdict(Struct, frozen=True):
    ok: bool
    replayed: bool
    """False if the game was played under other rules, so that only dice and hashes were checked."""
    actions: int
    dice: int
    commitment: str
    fault: str | None
    typed: int = 0
    """How many of the dice were real ones, typed in. Nothing can check those."""
    edits: int = 0
    """How many times the board was opened for editing."""


def verify(save: Save, tick: Callable[[], object] = lambda: None) -> Verdict:
    """Raises `InputError` if the file is damaged. `tick` is called for each entry."""
    game, seed = save.game(), save.header.seed
    replayed = all(entry.rules_version == game.rules_version for entry in save.entries())
    with refusing("its game does not start"):
        table = Table(game, SeededDice(seed)) if replayed else None
    dice, actions, fault, standing = SeededDice(seed), 0, None, ""
    reached: set[str] = set()
    for version, (entry, state) in enumerate(save.states()):
        tick()
        fault = _dice_fault(entry, dice)
        if entry.kind == "roll-back" and replayed and entry.digest not in reached:
            fault = "it rolls back to a position that the game never had"
        reached.add(entry.digest)
        if table and (entry.kind == "roll-back" or (version == 0 and save.header.origin)):
            with refusing(f"entry {version} cannot be played"):
                resumed = load_state(state, game.state_type)
                table = Table(game, SeededDice(seed, entry.rolled), resumed)
            table.opening = list(entry.events)
        if not entry.undone:
            actions += entry.kind == "action"
            standing = entry.digest
            with refusing(f"entry {version} cannot be replayed"):
                fault = fault or (_replay_fault(entry, table) if table else None)
        elif entry.dice or (entry.kind == "action" and entry.sealed):
            fault = "it was undone after dice were rolled or a secret was shown"
        if not fault and version == len(save) - 1 and entry.digest != standing:
            fault = "the last position is not where the line of play ends"
        if fault:
            fault = f"Version {version}: {fault}."
            break
    taken = [entry.action for entry in save.entries() if entry.action and not entry.undone]
    typed = sum(map(_faces_typed, taken))
    edits = sum((each.decision, each.answer) == (SWITCH, Pick(BEGIN)) for each in taken)
    commitment = save.header.commitment
    return Verdict(fault is None, replayed, actions, dice.rolled, commitment, fault, typed, edits)


def _faces_typed(action: Action) -> int:
    if action.decision == THROW and isinstance(action.answer, Share):
        return sum(map(bool, action.answer.counts.values()))
    return 0


def _dice_fault(entry: Entry, dice: SeededDice) -> str | None:
    for sides, face in entry.dice:
        if (true_face := dice.roll(sides)) != face:
            return f"die number {dice.rolled} shows {face}, and the seed gives {true_face}"
    return None if dice.rolled == entry.rolled else "some dice are not accounted for"


def _replay_fault(entry: Entry, table: Table[Any]) -> str | None:
    events: list[Event] = table.opening if entry.kind == "start" else list(entry.events)
    if entry.action is not None:
        try:
            events = table.apply(entry.action).events
        except RefusedError as refusal:
            return f"the rules refuse its action ({refusal.reason})"
    if digest(table.state) != entry.digest or table.dice.rolled != entry.rolled:
        return "the rules give another position"
    return (
        None if json.encode(events) == json.encode(entry.events) else "the rules give another log"
    )
