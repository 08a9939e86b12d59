"""Beginning to edit, and changing whose dice are used, need the other players' consent."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy.exc import SQLAlchemyError

from maproom.engine.decisions import Action, Pick
from maproom.engine.editing import BEGIN, FINISH, SWITCH
from maproom.server import consent
from maproom.server.access import Holder, Services
from maproom.store.shelf import StaleError
from maproom.store.stored_game import StoredGame


@contextmanager
def consented(
    served: Services, stored: StoredGame, holder: Holder, action: Action
) -> Iterator[None]:
    """Wrap any action in this. Consent serves once, and is kept if the action is refused."""
    needed = action.decision == SWITCH and action.answer != Pick(FINISH)
    if needed:
        consent.require(served, stored, holder, "edit" if action.answer == Pick(BEGIN) else "dice")
    yield
    if needed:
        # The action is stored, and must be answered as such.
        with suppress(StaleError, SQLAlchemyError):
            consent.use_up(served, stored, holder)
