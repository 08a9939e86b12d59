"""Edit mode: play stands still while one seat changes the position, by ordinary logged decisions.

A game describes its editor as a tree of `panels`. Nothing here asks who may edit: a server does.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from maproom.engine.decisions import Counts, Item, Option, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.panels import Deed, Dial, Dials, Menu, Panel
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.real_dice import RealDice, Throwing
from maproom.engine.state import Step
from maproom.engine.wording import listed

SWITCH = "edit"
"""The id of a decision that is always open and never listed. Its options follow."""
BEGIN, FINISH, REAL_DICE, SEEDED_DICE = "begin", "finish", "real-dice", "seeded-dice"
PANEL = "editing"
BACK = "back"


class Editing(Step, tag="editing"):
    seat: str
    path: tuple[str, ...] = ()
    """The options that lead to the panel on show."""

    def ask(self, play: Any) -> Iterator[Prompt]:
        panel, zones = self._open(play)
        zone = next(filter(None, reversed(zones)), "")
        hint = "Set the numbers, then confirm." if isinstance(panel, Dials) else panel.hint
        ask = Ask(self.seat, PANEL, panel.title, "", hint, zone, always_ask=True)
        if isinstance(panel, Menu):
            branches = {option.id: (option, then) for option, then in panel.branches}
            options = [option for option, _ in branches.values()]
            prompt = ask.choose(options, lambda chosen: self._enter(play, *branches[chosen], zone))
        else:
            dials = list(panel.dials)
            now = {dial.id: dial.value for dial in dials if dial.value > 0}
            form = Counts(tuple(map(_item, dials)), suggested=now)
            prompt = ask.counts(form, partial(self._set, play, panel.title, dials, zone))
        prompt.button(Option(FINISH, "Finish editing"), partial(_finish, play, self.seat))
        yield prompt.button(Option(BACK, "Back"), self._back) if self.path else prompt

    def allow(self, play: Any, seat: str) -> Iterator[Prompt]:
        """Nobody can hold a game up by editing and walking away."""
        if seat != self.seat:
            ask = Ask(seat, SWITCH, "End the editing", "", "The changes so far are kept.")
            yield ask.choose([Option(FINISH, "Play on")], lambda _: _finish(play, seat))

    def _open(self, play: Any) -> tuple[Panel, list[str]]:
        """The panel on show, or the nearest that still exists, and the zones on the way."""
        panel, zones = play.game.editor(play, self.seat), list[str]()
        for chosen in self.path:
            branches = list(panel.branches) if isinstance(panel, Menu) else []
            found = next((branch for branch in branches if branch[0].id == chosen), None)
            if found is None:
                return play.game.editor(play, self.seat), []
            panel = found[1]()
            zones.append(found[0].zone)
        return panel, zones

    def _enter(self, play: Any, option: Option, then: Callable[[], Any], zone: str) -> None:
        target = then()
        if isinstance(target, Deed):
            target.do()
            self._log(play, target.text, zone)
            self._back()
        else:
            self.path += (option.id,)

    def _back(self) -> None:
        self.path = self.path[:-1]

    def _set(self, play: Any, title: str, dials: list[Dial], zone: str, counts: Tally) -> None:
        changes = [(dial, counts.get(dial.id, 0)) for dial in dials]
        changes = [(dial, value) for dial, value in changes if value != max(dial.value, 0)]
        for dial, value in sorted(changes, key=lambda change: change[1] > change[0].value):
            dial.set(value)
        words = {
            secret: [
                f"{d.label} from {d.value} to {value}" for d, value in changes if d.secret == secret
            ]
            for secret in (False, True)
        }
        if changes:
            public = words[False] + ["something secret"] * bool(words[True])
            self._log(play, f"{title}: {listed(public)}", zone)
        if words[True]:
            play.tell([self.seat], f"In secret: {listed(words[True])}.", "", zone=zone)
        self._back()

    def _log(self, play: Any, text: str, zone: str) -> None:
        play.log(f"Edited by {_name(play, self.seat)}. {text}.", "", zone=zone)


def is_interlude(step: Step) -> bool:
    """Whether play stands still under this step, with no offers or optional orders."""
    return isinstance(step, Editing | Throwing)


def switches(play: Any, seat: str) -> Prompt:
    options = [Option(each, each) for each in (BEGIN, FINISH, REAL_DICE, SEEDED_DICE)]
    return Ask(seat, SWITCH, "Edit", "").choose(options, partial(_switch, play, seat))


def _switch(play: Any, seat: str, option: str) -> None:
    top = play.state.steps[-1]
    if isinstance(top, Throwing):
        raise RefusedError("Dice are being rolled. Enter those first.")
    # Undo must not bring back what needed consent.
    play.reveal()
    if option == FINISH:
        _finish(play, seat)
    elif option == BEGIN:
        if isinstance(top, Editing):
            play.end(top)
        else:
            play.game.begin_editing(play)
        play.then(Editing(seat))
        play.log(f"{_name(play, seat)} begins to edit the board.", "", kind="news")
    else:
        real = play.state.edit(RealDice).on = option == REAL_DICE
        way = "Real dice are typed in" if real else "Maproom rolls the dice"
        play.log(f"{way} from here on, at the wish of {_name(play, seat)}.", "", kind="news")


def _finish(play: Any, seat: str) -> None:
    if not isinstance(play.state.steps[-1], Editing):
        raise RefusedError("Nobody is editing the board.")
    play.state.steps.pop()
    play.reveal()
    play.log(f"{_name(play, seat)} ends the editing.", "", kind="news")


def _item(dial: Dial) -> Item:
    most = max(dial.most, dial.value)
    return Item(dial.id, dial.label, most, dial.icon, dial.nation, group=dial.group)


def _name(play: Any, seat: str) -> str:
    return str(next(each.name for each in play.game.scenario.seats if each.id == seat))
