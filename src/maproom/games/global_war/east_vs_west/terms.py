"""The shapes of data/continuations.toml."""

from maproom.games.global_war.east_vs_west.sequel import Sequel
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.tables import Count, Price, Row
from maproom.games.global_war.war import War


class Hold(Row, frozen=True):
    """Cities that some nations must own between them."""

    by: tuple[str, ...]
    zones: tuple[str, ...]
    least: Count = 0
    """How many are enough, if not all are needed."""


class Surprise(Row, frozen=True):
    side: str
    total_from: Price
    """The D6 roll from which it is total."""


class Victory(Row, frozen=True):
    side: str
    major: bool
    text: str
    rule: str
    holds: tuple[str, ...] = ()
    """Regions that the side must own."""
    frees: tuple[str, ...] = ()
    """Regions that must be the side's or neutral."""
    clears: dict[str, str] = {}
    """For a region, the side that must own none of it."""
    beaten: tuple[str, ...] = ()


class Continuation(Row, frozen=True):
    title: str
    about: str
    rule: str
    needs: tuple[Hold, ...] = ()
    surprise: Surprise | None = None
    victories: tuple[Victory, ...] = ()
    wary: tuple[str, ...] = ()
    """The neutrals that all join `protector` if one is attacked."""
    protector: str = ""
    order: tuple[str, ...] = ()


class Terms(Row, frozen=True):
    review_date: Price
    last_date: Price
    beaten_germany: Count
    """With Berlin lost, Germany is beaten once its land is worth less than this."""
    captive_nations: tuple[str, ...]
    garrisoned_nations: tuple[str, ...]
    german_units: tuple[str, ...]
    regions: dict[str, tuple[str, ...]]
    continuations: dict[str, Continuation]


class Start(Row, frozen=True):
    opens: tuple[str, ...] = ()
    """The continuations that a direct start begins in."""
    history: tuple[str, ...] = ()
    """What has happened already, and cannot happen again."""


RULES = Hooks()
terms = RULES.table("east_vs_west", Terms)
start_of = RULES.table("start", Start)


def in_play(war: War) -> list[Continuation]:
    return [terms(war).continuations[name] for name in war.state.read(Sequel).open]
