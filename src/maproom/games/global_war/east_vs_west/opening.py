"""A continuation opens."""

from msgspec import Struct

from maproom.engine.state import Step
from maproom.games.global_war.east_vs_west.sequel import OPENED, Sequel, announce
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    opens: tuple[str, ...] = ()
    """The continuations that a direct start begins in."""


RULES = Hooks()
TABLES = {"start": Start}


def open_continuations(war: War, names: tuple[str, ...]) -> None:
    sequel = war.state.edit(Sequel)
    sequel.open, sequel.since = names, war.state.date
    announce(war, OPENED)


class Open(Step, tag="evw.open"):
    names: tuple[str, ...]

    def run(self, war: War) -> None:
        open_continuations(war, self.names)


@RULES.game_begins
def a_direct_start_opens_at_once(war: War) -> None:
    if names := war.table("start", Start).opens:
        open_continuations(war, names)
