"""The forms that a decision can take, and their answers.

The client and the random bot know these forms, not the games.
"""

from msgspec import Struct

Tally = dict[str, int]


class Caution(Struct, frozen=True):
    """A warning to accept before a choice that is grave or wasteful."""

    topic: str
    """The name of its kind, under which a player can turn it off."""
    text: str


Cautions = tuple[Caution, ...]


def warn(topic: str, text: str) -> Cautions:
    """No warning at all, if there is no text."""
    return (Caution(topic, text),) if text else ()


class Option(Struct, frozen=True, omit_defaults=True):
    """One thing to choose. With a `zone`, it can be chosen on the map."""

    id: str
    label: str
    detail: str = ""
    zone: str = ""
    icon: str = ""
    nation: str = ""
    confirm: Cautions = ()


class Item(Struct, frozen=True, omit_defaults=True):
    """Things of one kind, of which up to `most` can be taken."""

    id: str
    label: str
    most: int
    icon: str = ""
    nation: str = ""
    detail: str = ""
    group: str = ""
    zone: str = ""
    aside: bool = False
    """Left out when a player picks up a whole stack."""


class Limit(Struct, frozen=True, omit_defaults=True):
    """A bound on a weighted sum of counts: a budget, a capacity, the hits to take."""

    label: str
    weights: Tally
    most: int
    least: int = 0
    shown: bool = True
    """False for a minor limit, which the client mentions only once it is reached."""
    if_left: Caution | None = None
    """For an answer that leaves room for one more item. `{left}` in its text is what is left."""
    slack: int = 0
    """So much may be left with no warning."""

    def used(self, counts: Tally) -> int:
        return sum(self.weights.get(item, 0) * count for item, count in counts.items())


class Card(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    lines: tuple[str, ...] = ()
    suit: str = ""
    corner: str = ""
    colour: str = ""


class Route(Struct, frozen=True, omit_defaults=True):
    """A legal way to a zone, and which of the chosen pieces can take it."""

    path: tuple[str, ...]
    pieces: Tally
    attack: bool = False
    note: str = ""
    confirm: Cautions = ()


class Form(Struct, frozen=True, omit_defaults=True, tag_field="form"):
    pass


class Choose(Form, frozen=True, tag="choose"):
    """Choose one option. Answered by `Pick`."""

    options: tuple[Option, ...]
    usual: str = ""
    """The option that most players want, if one does stand out. It gets the main button."""


class Counts(Form, frozen=True, tag="counts"):
    """Share out counts within every limit. Answered by `Share`; `suggested` is a legal answer."""

    items: tuple[Item, ...]
    limits: tuple[Limit, ...] = ()
    suggested: Tally = {}
    submit: str = "Confirm"


class Move(Form, frozen=True, tag="move"):
    """Move pieces from a zone, or from a tray beside the board. Answered by `Go`.

    Where they can go is asked for separately, since listing every route would be slow.
    """

    sources: dict[str, tuple[Item, ...]]
    trays: dict[str, str] = {}
    """The names of the sources that are not zones."""


class Zones(Form, frozen=True, tag="zones"):
    """Pick zones. Answered by `Select`."""

    zones: tuple[str, ...]
    least: int = 1
    most: int = 1


class Cards(Form, frozen=True, tag="cards"):
    """Pick cards. Answered by `Select`."""

    cards: tuple[Card, ...]
    least: int = 1
    most: int = 1


class Agree(Form, frozen=True, tag="agree"):
    """Accept or decline another seat's offer. Answered by `Reply`."""

    sender: str
    topic: str


AnyForm = Choose | Counts | Move | Zones | Cards | Agree


class Answer(Struct, frozen=True, omit_defaults=True, tag_field="answer"):
    pass


class Pick(Answer, frozen=True, tag="pick"):
    option: str


class Share(Answer, frozen=True, tag="share"):
    counts: Tally


class Go(Answer, frozen=True, tag="go"):
    origin: str
    to: str
    pieces: Tally


class Select(Answer, frozen=True, tag="select"):
    ids: tuple[str, ...]


class Reply(Answer, frozen=True, tag="reply"):
    accept: bool


AnyAnswer = Pick | Share | Go | Select | Reply


class RoutineKind(Struct, frozen=True):
    """A kind of question that a player may leave to a standing order."""

    id: str
    title: str
    ways: dict[str, str]
    """The words for each way to answer it unasked, by id."""
    stake: str
    """What its stake counts, to follow "more than 12": "IPP would be lost"."""


class Routine(Struct, frozen=True):
    """What a standing order needs to know of one question."""

    kind: str
    stake: int
    answers: dict[str, AnyAnswer]
    """The answer for each way of its kind."""
    coming: tuple[str, ...] = ()
    """The other zones where this seat may be asked the same in this turn."""


class Decision(Struct, frozen=True, omit_defaults=True):
    id: str
    seat: str
    title: str
    form: AnyForm
    rule: str
    hint: str = ""
    zone: str = ""
    buttons: tuple[Option, ...] = ()
    """Other ways to answer, by `Pick`: end the phase, cancel, fight to the end."""
    optional: bool = False
    """Play goes on without an answer."""
    routine: Routine | None = None

    @property
    def picks(self) -> tuple[Option, ...]:
        """All that a `Pick` can name."""
        return (self.form.options if isinstance(self.form, Choose) else ()) + self.buttons


class Action(Struct, frozen=True):
    seat: str
    decision: str
    answer: AnyAnswer
