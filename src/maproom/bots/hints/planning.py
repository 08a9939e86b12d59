"""Asking a bot what it would do, from one seat's view alone."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from maproom.bots.bot import Bot, make_bot
from maproom.bots.hints.deeds import Deed, deed_of
from maproom.bots.hints.hint import MOST_ACTIONS, Advice, Hint
from maproom.bots.hints.plain_reasons import PlainReasons
from maproom.bots.hints.reasons import reason_for
from maproom.bots.roster import bots_for
from maproom.engine.decisions import Go, Move, Pick
from maproom.engine.dice import SeededDice
from maproom.engine.editing import PANEL
from maproom.engine.errors import RefusedError
from maproom.engine.real_dice import THROW
from maproom.engine.state import clone, digest
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.engine.wording import counted

PLAN_DONE = "The plan is carried out, and the rest should stay where they are"
MOST_SPELT_OUT = 8
"""Placements draw no arrows, so up to this many are summed up in words."""
TEMPER = b"hint"
"""One set of leanings, so that a game's hints follow one policy."""


def hint(view: View[Any], name: str = "") -> Hint:
    """What the game's best bot, or the one named, would do. For movement, its whole plan."""
    if view.state.result is not None:
        raise RefusedError("The game is over.")
    if not (view.required or view.offers):
        raise RefusedError("There is nothing for you to decide now.")
    if any(decision.id in (PANEL, THROW) for decision in view.required):
        raise RefusedError("There is no hint for real dice or for editing.")
    name, seed = name or bots_for(view.game.scenario.id)[0], digest(view.state)
    rehearsal = _Rehearsal(view, make_bot(name, view.game, seed, TEMPER), seed)
    deeds = list(rehearsal.deeds())
    plain = PlainReasons(view, rehearsal.after, name)
    reasons: dict[str, list[Deed]] = {}
    for deed in deeds:
        heading = deed.text if deeds[1:] and not isinstance(deed.action.answer, Go) else ""
        reasons.setdefault(deed.reason or heading or plain.reason(deed), []).append(deed)
    ranked = sorted(reasons.items(), key=lambda each: _weight(each[1]), reverse=True)
    last = rehearsal.ending
    ending = last and _hint(name, [last], [(PLAN_DONE, [last])])
    return replace(_hint(name, deeds, ranked), ending=ending, partial=rehearsal.cut_short)


def _hint(bot: str, deeds: list[Deed], ranked: list[tuple[str, list[Deed]]]) -> Hint:
    return Hint(
        bot,
        _summary(deeds),
        tuple(_advice(reason, own) for reason, own in ranked),
        tuple(deed.action for deed in deeds),
        tuple(dict.fromkeys(_warnings(deeds))),
    )


class _Rehearsal:
    """A bot at play on a table of its own, with made-up secrets and dice."""

    def __init__(self, view: View[Any], bot: Bot, seed: str) -> None:
        self._view, self._bot, self._seed = view, bot, seed
        self._zones = view.game.board().zones
        self.after = view.state
        """What the seat would see once the plan is made, short of any roll."""
        self.ending: Deed | None = None
        self.cut_short = False

    def deeds(self) -> Iterator[Deed]:
        view, game = self._view, self._view.game
        yield (deed := self._next(view))
        phase = None if view.offers else view.required[0]
        if phase is None or not isinstance(phase.form, Move) or _ends(deed, phase.id):
            return
        world = clone(view.state)
        if game.scenario.secrets:
            world = game.invent(world, view.seat, Random(self._seed))
        if world is None:
            return
        table = Table(game, SeededDice.from_number(0), world)
        if View(table, view.seat).required != view.required:
            return
        moving = table.state.steps[-1]
        for _ in range(MOST_ACTIONS - 1):
            if table.apply(deed.action).sealed:
                self.cut_short = any(step is moving for step in table.state.steps)
                return
            view = View(table, view.seat)
            self.after = clone(view.state)
            if view.offers or not view.required or all(s is not moving for s in table.state.steps):
                return
            if _ends(deed := self._next(view), phase.id):
                self.ending = deed
                return
            yield deed

    def _next(self, view: View[Any]) -> Deed:
        action = self._bot.act(view)
        reason = reason_for(self._bot, view, action)
        return deed_of(view, action, self._zones)._replace(reason=reason)


def _ends(deed: Deed, phase: str) -> bool:
    """The player ends a phase, after a look at what the plan has done."""
    return deed.action.decision == phase and isinstance(deed.action.answer, Pick)


def _weight(deeds: list[Deed]) -> tuple[bool, bool, int]:
    return any(d.attacks for d in deeds), bool(deeds[0].reason), sum(d.pieces for d in deeds)


def _summary(deeds: list[Deed]) -> str:
    if len(deeds) == 1:
        return deeds[0].text
    if len(deeds) <= MOST_SPELT_OUT and all(d.line and not d.line.path[1:] for d in deeds):
        return "; ".join(deed.text for deed in deeds)
    moves = sum(isinstance(deed.action.answer, Go) for deed in deeds)
    attacks = len({deed.zones for deed in deeds if deed.attacks})
    kind = "move" if any(deed.line and deed.line.path[1:] for deed in deeds) else "placement"
    parts = (attacks, "attack"), (moves, kind), (len(deeds) - moves, "order")
    return "A plan: " + ", ".join(counted(count, noun) for count, noun in parts if count)


def _warnings(deeds: list[Deed]) -> Iterator[str]:
    """An order inside a plan, such as a declaration of war, must not pass unseen among arrows."""
    for deed in deeds:
        texts = [caution.text for caution in deed.cautions]
        yield from [" ".join([f"{deed.text}.", *texts])] if deed.is_order and deeds[1:] else texts


def _advice(reason: str, deeds: list[Deed]) -> Advice:
    return Advice(
        reason,
        tuple(deed.text for deed in deeds),
        tuple(dict.fromkeys(zone for deed in deeds for zone in deed.zones)),
        tuple(dict.fromkeys(deed.line for deed in deeds if deed.line)),
    )
