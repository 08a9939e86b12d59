"""What the routes of hints take and give."""

from typing import Annotated

from msgspec import Meta

from maproom.bots.hints.hint import MOST_ACTIONS, Hint
from maproom.engine.decisions import Action
from maproom.server.messages import Body, Undo

OTHER_BODIES = (Hint,)


class FollowPlan(Body, frozen=True):
    version: int
    actions: Annotated[tuple[Action, ...], Meta(min_length=1, max_length=MOST_ACTIONS)]


class UndoPlan(Undo, frozen=True):
    count: Annotated[int, Meta(ge=1, le=MOST_ACTIONS)]
