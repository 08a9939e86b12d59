"""A line of a sheet, and the ending that every line is worked out from."""

from collections.abc import Iterator

from msgspec import Struct

from maproom.engine.rules import Standing
from maproom.games.gathering_storm.tables import rules
from maproom.games.gathering_storm.transition.form import Form
from maproom.games.gathering_storm.transition.values import Book


class Figure(Struct, frozen=True):
    section: str
    who: str
    item: str
    value: int | str
    working: str
    rule: str
    standing: Standing


class Line(Struct, frozen=True):
    """A figure before it is given its section."""

    who: str
    item: str
    value: int | str
    rule: str
    working: str = ""

    def figure(self, section: str) -> Figure:
        standing = rules()[self.rule].standing
        return Figure(section, self.who, self.item, self.value, self.working, self.rule, standing)


Lines = Iterator[Line]


class Ending:
    """A filled-in form, and the questions most often asked of it."""

    def __init__(self, book: Book, form: Form) -> None:
        self.book = book
        self.form = form
        self.storm = book.storm
        self.war = book.war
        self.name = book.name
        self.first_turn = book.turn(form.last_turn) + 1

    def took(self, aggression: str) -> bool:
        if aggression == "poland" and self.form.poland != "free":
            return True
        return self.form.taken.get(aggression, False)

    @property
    def holds_danzig(self) -> bool:
        return self.took("danzig") or self.took("poland")

    def steps(self, power: str, project: str) -> int:
        return self.form.alliance(self.book.side[power]).research.get(project, 0)

    def results(self, power: str, project: str) -> int:
        return self.storm.projects[project].results_at(self.steps(power, project))

    @property
    def cohesion(self) -> int:
        return self.storm.cohesion.level(self.form.russia.purge_events)

    @property
    def aggressor(self) -> str:
        """The Axis power that is at war from the start, if there is one."""
        cause = self.form.cause
        if cause in self.storm.aggressions:
            return self.storm.aggressions[cause].by
        return "" if cause == "none" else "italy" if cause.endswith("italy") else "germany"

    def is_at_war(self, power: str) -> bool:
        cause = self.form.cause
        if power in ("germany", "italy"):
            return power == self.aggressor
        named = power in cause.split("-on-") or (cause.endswith("allies") and power != "russia")
        return cause != "none" and (named or getattr(self.form, f"{power}_at_war"))
