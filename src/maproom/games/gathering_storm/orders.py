"""The economic phase. Every power drafts and seals its orders; then all are carried out."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Option, Tally, warn
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm import construction, industry, research
from maproom.games.gathering_storm.cards import play_events
from maproom.games.gathering_storm.drafts import PAGES, REVIEW, costed, form_of
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.intelligence import codebreaking
from maproom.games.gathering_storm.state import Names, Orders, total
from maproom.games.gathering_storm.support import recheck_garrison

RULE = "GS-orders"
HEADS = {
    "mobilization": (
        "What will the factory raise?",
        industry.RULE,
        "New units wait some turns, then reach your Reserve. They count in the balance of power "
        "only once you build them from there.",
    ),
    "research": (
        "Research",
        research.RULE,
        "Each point moves one project one step, in secret. Take a point off one project to put it "
        "on another, or buy more with an activity counter. Only finished results count.",
    ),
    "discovery": (
        "Free research from your event",
        "GS-events",
        "These steps cost nothing, and may go on top of this turn's research.",
    ),
    "excess": (
        "Spend excess purge events",
        "GS-15.22E",
        "Each buys a free research step. You may keep them for later, or for infantry.",
    ),
    "construction": (
        "Construction",
        construction.RULE,
        "Building makes a Reserve unit active, so that it counts. Each point costs 1 TP, and "
        "comes from your cheapest counters. Keep a counter and some TP back for diplomacy.",
    ),
}
AS_SUGGESTED = Option(
    "suggested", "Suggest the rest", "For this page and those after it. You then review them."
)
BACK = Option("back", "Start again")
SEAL_NOW = Option("seal", "Seal orders now", "Free research carries on; nothing more is spent.")


class Economy(Step, tag="gs.economy"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        for power, nation in play.powers.items():
            if not nation.orders.sealed:
                yield _prompt(play, power)

    def allow(self, play: Europe, seat: str) -> Iterator[Prompt]:
        if not play.powers[seat].orders.sealed:
            yield from codebreaking(play, seat)

    def run(self, play: Europe) -> None:
        for power in play.powers:
            play_events(play, power, "research", "free-build", "no-builds")
        # Each power pays for all its orders before a rival's result can cost it anything.
        for power in sorted(play.powers, key=lambda power: play.side[power] == "axis"):
            industry.carry_out_industry(play, power)
            research.carry_out_research(play, power)
            construction.carry_out_construction(play, power)
        for nation in play.powers.values():
            nation.orders = Orders(research=nation.orders.research)
        recheck_garrison(play)


def _prompt(play: Europe, power: str) -> Prompt:
    page = PAGES[play.powers[power].orders.page]
    if page == "industry":
        return _industry(play, power)
    if page == "review":
        return _review(play, power)
    title, rule, hint = HEADS[page]
    # A partner may have taken the last open project since this page was reached.
    form = form_of(play, power, page) or Counts((), submit="Next")
    prompt = Ask(power, page, title, rule, hint).counts(form, partial(_fill_counts, play, power))
    prompt.button(BACK, partial(_start_again, play, power))
    if page == PAGES[REVIEW - 1]:
        return prompt
    return prompt.button(AS_SUGGESTED, partial(_take_suggestions, play, power))


def _industry(play: Europe, power: str) -> Prompt:
    nation = play.powers[power]
    bar, rule = industry.bar_to_mobilizing(play, power) or ("", "GS-factories")
    hint = (
        f"You have {nation.tiles} tile points (TP) for industry, research, construction and "
        f"diplomacy. Nobody sees your orders until all are sealed. {bar}"
    )
    options = industry.industry_options(play, power)
    options.append(Option("nothing", "Leave the factories as they are", "On to research."))
    ask = Ask(power, "industry", "Industry", rule, hint.strip(), always_ask=True)
    prompt = ask.choose(options, lambda pick: _fill(play, power, (pick,) * (pick != "nothing")))
    must_build = power == "russia" and total(nation.support) < 0
    if must_build or nation.orders.revising:
        return prompt
    warning = "" if bar else "You could mobilize this turn. Seal your orders without it?"
    unused = partial(warn, "Missed mobilization", warning)
    return prompt.button(SEAL_NOW, partial(_seal_now, play, power), unused)


def _review(play: Europe, power: str) -> Prompt:
    lines, tiles = costed(play, power), play.powers[power].tiles
    summary = "".join(f"{line.label}{f' ({line.value} TP)' * bool(line.value)}. " for line in lines)
    hint = f"{summary or 'No orders. '}That leaves {tiles - total(lines)} TP."
    options = [Option("seal", f"Seal orders: {total(lines)} TP", "They cannot then be changed.")]
    ask = Ask(power, "review", "Your orders", RULE, hint)
    prompt = ask.choose(options, lambda _: _seal(play, power), usual="seal")
    return prompt.button(Option("back", "Change them"), partial(_start_again, play, power))


def _fill_counts(play: Europe, power: str, counts: Tally) -> None:
    _fill(play, power, tuple(Counter(counts).elements()))


def _fill(play: Europe, power: str, chosen: Names) -> None:
    """Write the open page, and turn to the next that has a choice on it."""
    nation = play.powers[power]
    while True:
        page = nation.orders.page
        nation.orders = replace(nation.orders, page=page + 1, **{PAGES[page]: chosen})
        if page + 1 == REVIEW or form_of(play, power, PAGES[page + 1]):
            return
        chosen = ()


def _start_again(play: Europe, power: str) -> None:
    nation = play.powers[power]
    nation.orders = replace(nation.orders, page=0, revising=True)


def _seal_now(play: Europe, power: str) -> None:
    _fill(play, power, ())
    while form := form_of(play, power, PAGES[play.powers[power].orders.page]):
        free = {item: n for item, n in form.suggested.items() if not construction.costs(item)}
        _fill_counts(play, power, free)
    _seal(play, power)


def seal_as_suggested(play: Europe, power: str) -> None:
    """Leave the factories alone, and take what each later page suggests."""
    _fill(play, power, ())
    _take_suggestions(play, power)
    _seal(play, power)


def _take_suggestions(play: Europe, power: str) -> None:
    while (page := play.powers[power].orders.page) != REVIEW:
        form = form_of(play, power, PAGES[page])
        _fill_counts(play, power, form.suggested if form else {})


def _seal(play: Europe, power: str) -> None:
    nation = play.powers[power]
    nation.orders = replace(nation.orders, sealed=True)
    lines = "; ".join(line.label for line in costed(play, power)) or "Nothing is ordered"
    play.confide(power, f"{play.name(power)} seals its orders. {lines}.", RULE)
