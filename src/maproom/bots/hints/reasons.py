"""How a bot says why it does something. It need not."""

from typing import Any, Protocol, runtime_checkable

from maproom.engine.decisions import Action
from maproom.engine.view import View


@runtime_checkable
class Explaining(Protocol):
    def explain(self, view: View[Any], action: Action) -> str:
        """One line for a player, or "" for none: "Take Ukraine: 94%, expected gain 7".

        Only a hint calls it: straight after the `act` that gave the action, with the same view.
        The moves of a phase that share a reason are shown as one.
        """
        ...


def reason_for(bot: object, view: View[Any], action: Action) -> str:
    return bot.explain(view, action) if isinstance(bot, Explaining) else ""
