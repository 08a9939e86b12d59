"""A draft of economic orders: its pages, what each may hold, and what it costs."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Counts
from maproom.engine.wording import listed
from maproom.games.gathering_storm import construction, industry, research
from maproom.games.gathering_storm.europe import Europe, without
from maproom.games.gathering_storm.state import Names, Numbers, Term

PAGES = ("industry", "mobilization", "research", "discovery", "excess", "construction", "review")
REVIEW = len(PAGES) - 1


def form_of(play: Europe, power: str, page: str) -> Counts | None:
    """The form for a page after the first, given the pages before it. None if it has no choice."""
    nation = play.powers[power]
    tiles = nation.tiles - industry.industry_cost(play, nation.orders.industry)
    form = None
    if page == "mobilization" and "mobilize" in nation.orders.industry:
        form = industry.mobilization_form(play, power)
    elif page == "research":
        form = research.research_form(play, power, tiles, _partners_research(play, power))
    elif page == "discovery":
        form = research.discovery_form(play, power)
    elif page == "excess" and power == "russia":
        form = research.excess_form(play)
    elif page == "construction":
        tiles -= sum(research.research_counter(nation.orders.research))
        form = construction.construction_form(play, power, tiles, _unused(play, power))
    if form and nation.orders.revising:
        earlier = dict(Counter(getattr(nation.orders, page)))
        if not counts_fault(form, earlier):
            return replace(form, suggested=earlier)
    return form


def _partners_research(play: Europe, power: str) -> Names:
    drafts = [play.powers[other].orders for other in play.partners(power) if other != power]
    done = PAGES.index("research")
    return tuple(name for draft in drafts if draft.page > done for name in draft.research)


def _unused(play: Europe, power: str) -> Numbers:
    nation = play.powers[power]
    ready = nation.ready
    for value in research.research_counter(nation.orders.research):
        ready = without(ready, value)
    return ready


def costed(play: Europe, power: str) -> list[Term]:
    """The pages filled in so far, in words, with what each costs."""
    orders = play.powers[power].orders
    return [
        term
        for page in PAGES[: orders.page]
        if getattr(orders, page)
        for term in _lines(play, power, page)
    ]


def _lines(play: Europe, power: str, page: str) -> Iterator[Term]:
    orders = play.powers[power].orders
    chosen: Names = getattr(orders, page)
    if page == "industry":
        label = "Mobilize a factory" if "mobilize" in chosen else "Open an idle factory"
        yield Term(label, industry.industry_cost(play, chosen), "GS-factories")
    elif page == "mobilization":
        forces = listed(f"{n} {each}" for each, n in Counter(chosen).items() if ":" not in each)
        yield Term(f"It raises {forces}", 0, industry.RULE)
    elif page == "construction":
        counters = construction.counters_for(play, power, chosen, _unused(play, power))
        work = listed(_work(play, power, each) for each in chosen)
        yield Term(f"Construction: {work}", sum(counters), construction.RULE)
    else:
        projects = play.values.projects
        steps = Counter(projects[each].name for each in chosen if each in projects)
        names = [name if count == 1 else f"{name} ({count} steps)" for name, count in steps.items()]
        names += ["3-3 infantry"] * chosen.count(research.INFANTRY)
        label = "Research" if page == "research" else "Free steps"
        cost = sum(research.research_counter(chosen))
        yield Term(f"{label}: {listed(names)}", cost, research.RULE)


def _work(play: Europe, power: str, item: str) -> str:
    kind, _, what = item.partition(":")
    ships = play.values.ships
    if kind == "hull":
        return f"work on the {ships[play.powers[power].hulls[int(what)].ship].name}"
    return f"a new {ships[what].name}" if kind == "lay" else what or "a saved point"
