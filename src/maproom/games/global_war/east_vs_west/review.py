"""The look at the board when January 1945 ends, and the choice of a continuation."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Link, Page, Row, Section
from maproom.engine.state import Record, Step
from maproom.engine.wording import listed
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.east_vs_west.europe.germany import berlin_is_lost
from maproom.games.global_war.east_vs_west.opening import open_continuations
from maproom.games.global_war.east_vs_west.sequel import (
    AXIS_SPLIT,
    FIGHT_ON,
    GERMAN_SOVIET_TRUCE,
    GERMAN_WESTERN_TRUCE,
    JAPANESE_WESTERN_TRUCE,
    UNTHINKABLE,
    Sequel,
    has_opened,
    is_open,
)
from maproom.games.global_war.east_vs_west.terms import Hold, in_play, terms
from maproom.games.global_war.east_vs_west.truces import truce_rows
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.war import War

RULES = Hooks()

FIVE = (UNTHINKABLE, GERMAN_SOVIET_TRUCE, GERMAN_WESTERN_TRUCE, JAPANESE_WESTERN_TRUCE, AXIS_SPLIT)
TWO_TRUCES = (GERMAN_SOVIET_TRUCE, JAPANESE_WESTERN_TRUCE)
RULE = "EVW-1.0a"


class Condition(NamedTuple):
    text: str
    found: str
    met: bool


class Review(Record, tag="evw.review"):
    """What was found, kept so that the page can still say why."""

    date: int = 0
    findings: dict[str, tuple[tuple[str, str, bool], ...]] = {}
    allowed: tuple[str, ...] = ()


def conditions(war: War, name: str) -> list[Condition]:
    if name != UNTHINKABLE:
        return [_holding(war, hold) for hold in terms(war).continuations[name].needs]
    worth, most = land_value(war, "germany"), terms(war).beaten_germany
    holder = f"{war.name(war.owner('berlin'))} holds it"
    return [
        Condition("Berlin has been captured", holder, berlin_is_lost(war)),
        Condition(f"German land is worth under {most} IPP", f"It is worth {worth}", worth < most),
    ]


def _holding(war: War, hold: Hold) -> Condition:
    who = " or ".join(map(war.name, hold.by))
    held = [zone for zone in hold.zones if war.owner(zone) in hold.by]
    share = f"{hold.least} of " if hold.least else ""
    text = f"{who} holds {share}{listed(map(war.place, hold.zones))}"
    lost = [f"{war.name(war.owner(z))} has {war.place(z)}" for z in hold.zones if z not in held]
    return Condition(text, "; ".join(lost), len(held) >= (hold.least or len(hold.zones)))


def _is_met(war: War, name: str) -> bool:
    return all(condition.met for condition in conditions(war, name))


def _both_could_have_a_truce(war: War) -> bool:
    return _is_met(war, GERMAN_WESTERN_TRUCE) and _is_met(war, JAPANESE_WESTERN_TRUCE)


def allowed(war: War) -> tuple[str, ...]:
    return tuple(
        name
        for name in FIVE
        if _is_met(war, name) or (name == AXIS_SPLIT and _both_could_have_a_truce(war))
    )


def _look(war: War) -> Review:
    findings = {name: tuple((*each,) for each in conditions(war, name)) for name in FIVE}
    return Review(war.state.date, findings, allowed(war))


@RULES.round_ends
def look_at_the_board(war: War) -> None:
    date, undecided = war.state.date, not has_opened(war) or is_open(war, FIGHT_ON)
    if not has_opened(war) and date >= terms(war).review_date:
        review, found = war.state.edit(Review), _look(war)
        review.date, review.findings, review.allowed = found.date, found.findings, found.allowed
        titles = [terms(war).continuations[name].title for name in review.allowed]
        text = f"{date_name(date)} is over. The board allows: {listed(titles or ['no new war'])}."
        war.log(text, RULE, kind="news")
        war.then(ChooseContinuation())
    elif undecided and date < terms(war).last_date and _both_could_have_a_truce(war):
        war.then(OfferTheSplit())


class ChooseContinuation(Step, tag="evw.choose-continuation"):
    def ask(self, war: War) -> Iterable[Prompt]:
        names = war.state.read(Review).allowed
        choices: list[tuple[str, ...]] = [(name,) for name in names or (FIGHT_ON,)]
        if all(name in names for name in TWO_TRUCES):
            choices.append(TWO_TRUCES)
        ranked = ("usa", "britain") if UNTHINKABLE in names else ("germany", "japan")
        chooser = next(nation for nation in (*ranked, *war.powers) if nation in war.powers)
        hint = "Choose for the whole table. The East vs West page says why the others are closed."
        ask = war.ask(chooser, "continuation", "How does the war go on?", RULE, hint)
        yield ask.choose((_option(war, each) for each in choices), partial(_open, war, self))


def _option(war: War, names: tuple[str, ...]) -> Option:
    chosen = [terms(war).continuations[name] for name in names]
    title = (
        chosen[0].title if len(chosen) == 1 else "The German-Soviet and Japanese truces together"
    )
    return Option("+".join(names), title, " ".join(each.about for each in chosen))


def _open(war: War, step: Step, choice: str) -> None:
    war.end(step)
    open_continuations(war, tuple(choice.split("+")), since=war.state.date + 1)


class OfferTheSplit(Step, tag="evw.offer-the-split"):
    def ask(self, war: War) -> Iterable[Prompt]:
        hint = (
            "Germany and Japan could each impose a truce on the West. Choose for the whole table."
        )
        ask = war.ask("germany", "split", "Does the Axis split?", "EVW-7.0b", hint)
        prompt = ask.choose([_option(war, (AXIS_SPLIT,))], partial(_open, war, self))
        yield prompt.button(Option("end", "Not yet"), partial(war.end, self))


@RULES.pages
def east_vs_west_page(war: War) -> Linked[Page]:
    yield Link("east-vs-west", "East vs West"), partial(_page, war)


def _page(war: War) -> Page:
    since = date_name(war.state.read(Sequel).since)
    sections = [
        Section(f"{each.title}, since {since}", each.about, rule=each.rule) for each in in_play(war)
    ]
    if rows := truce_rows(war):
        sections.append(Section("Truces", rows=rows, rule="EVW-1.2.1a"))
    review = war.state.read(Review)
    if review.date:
        sections += _findings(
            war, review, f"As the board stood when {date_name(review.date)} ended"
        )
    elif not has_opened(war):
        due = date_name(terms(war).review_date)
        sections += _findings(war, _look(war), f"If {due} ended with the board as it is now")
    return Page("East vs West", tuple(sections))


def _findings(war: War, review: Review, heading: str) -> Iterable[Section]:
    text = "One open continuation is chosen. If none is open, the same war goes on to 1950."
    yield Section(heading, text, rule=RULE)
    for name, findings in review.findings.items():
        each, is_allowed = terms(war).continuations[name], name in review.allowed
        rows = [Row((text, found), done=met) for text, found, met in findings]
        if name == AXIS_SPLIT:
            both = (
                GERMAN_WESTERN_TRUCE in review.allowed and JAPANESE_WESTERN_TRUCE in review.allowed
            )
            cells = "Or, at the end of any round: both truces with the West are open", ""
            rows.append(Row(cells, rule="EVW-7.0b", done=both))
        title = f"{each.title}: {'open' if is_allowed else 'closed'}"
        yield Section(title, each.about, rows=tuple(rows), rule=each.rule)
