"""Calling lent units home, which the rules allow only in a phase of someone else's turn.

Play never waits for a seat out of turn, so the owner may also give notice in its own.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Record
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War


class Notices(Record, tag="caw.notices"):
    given: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recall:
    id: str
    name: str
    owner: str
    host: str
    phase: str
    """The phase of the host's turn in which it happens."""
    rule: str
    possible: Callable[[War], bool]
    carry_out: Callable[[War], None]

    def register(self, rules: Hooks) -> None:
        rules.anytime(self._offer)
        rules.phase_begins(self._honour_notice)

    def _is_due(self, war: War) -> bool:
        return war.state.phase == self.phase and self.host in war.state.active

    def _offer(self, war: War, nation: str) -> Iterable[Prompt]:
        if nation != self.owner or not (self._is_due(war) or nation in war.state.active):
            return
        if self.id not in war.state.read(Notices).given and self.possible(war):
            hint = f"It is released in the {self.phase} phase of the {war.name(self.host)}."
            ask = war.ask(nation, self.id, f"Recall the {self.name}", self.rule, hint)
            label = "Recall it" if self._is_due(war) else "Give notice"
            yield ask.choose([Option("recall", label)], partial(self._recall, war))

    def _recall(self, war: War, _: str) -> None:
        if self._is_due(war):
            self.carry_out(war)
            return
        war.state.edit(Notices).given += (self.id,)
        text = f"The {war.name(self.owner)} gives notice that it wants the {self.name} back."
        war.log(text, self.rule, nation=self.owner)

    def _honour_notice(self, war: War, phase: str) -> None:
        given = war.state.read(Notices).given
        if self.id in given and self._is_due(war):
            war.state.edit(Notices).given = tuple(each for each in given if each != self.id)
            if self.possible(war):
                self.carry_out(war)
            else:
                war.log(f"The {self.name} cannot come home.", self.rule, nation=self.owner)
