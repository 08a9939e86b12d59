"""The pages that a player can open beside the map."""

from collections.abc import Callable, Iterator

from maproom.engine.errors import unknown
from maproom.engine.scene import Link, Page, Row, Section, Track
from maproom.engine.wording import capitalised
from maproom.games.gathering_storm import aggressions, balance, declarations, victory
from maproom.games.gathering_storm.cards import card_face
from maproom.games.gathering_storm.europe import Europe, explained
from maproom.games.gathering_storm.income import trade_pacts
from maproom.games.gathering_storm.intelligence import ring_place
from maproom.games.gathering_storm.purges import unspent_excess
from maproom.games.gathering_storm.readiness import best_readiness
from maproom.games.gathering_storm.research import reward
from maproom.games.gathering_storm.show.desk import forces
from maproom.games.gathering_storm.show.sums import counters_in_words, side_by_side, sum_section
from maproom.games.gathering_storm.state import Crisis, total

Sections = Iterator[Section]


def knows(play: Europe, seat: str | None, alliance: str) -> bool:
    return play.state.result is not None or play.side.get(seat or "") == alliance


def links(play: Europe) -> tuple[Link, ...]:
    return (
        *(Link(page_id, title) for page_id, (title, _) in PAGES.items()),
        *(Link(power, play.name(power), power) for power in play.powers),
    )


def page(play: Europe, seat: str | None, page_id: str) -> Page:
    if page_id in play.powers:
        return Page(play.name(page_id), tuple(_power(play, seat, page_id)))
    if page_id not in PAGES:
        raise unknown("page", page_id, (link.id for link in links(play)))
    title, sections = PAGES[page_id]
    return Page(title, tuple(sections(play, seat)))


def _power(play: Europe, seat: str | None, power: str) -> Sections:
    nation, values = play.powers[power], play.values
    yield forces(play, power)
    if nation.shipyards:
        ships = [(values.ships[hull.ship], hull.points) for hull in nation.hulls]
        text = (
            f"Fleet points: {nation.fleet:g}. Shipyards: {nation.shipyards}. "
            f"Saved shipbuilding points: {nation.saved_points}."
        )
        tracks = tuple(Track(ship.name.capitalize(), at, ship.points) for ship, at in ships)
        yield Section("Navy", text, tracks=tracks, rule="GS-ships")
    pacts = ", ".join(map(play.name, trade_pacts(play, power))) or "None"
    yield Section("Trade pacts", f"{pacts}.", rule="GS-trade-pacts")
    yield sum_section("Support", nation.support, "GS-support")
    if knows(play, seat, play.side[power]):
        unused = counters_in_words(nation.ready)
        text = f"Holds {nation.tiles} TP. Unused activity counters: {unused}."
        yield sum_section("Income this turn", nation.income, "GS-income", text)
    cards = tuple(card_face(play, power, card) for card in nation.hand + nation.shown if card)
    text = f"Face down: {len(nation.hand)}."
    yield Section("Event cards", text, cards=cards, rule="GS-secrets")
    if power == "russia":
        yield from _russia(play, seat)


def _russia(play: Europe, seat: str | None) -> Sections:
    table, events = play.values.cohesion, play.state.purge_events
    note = (
        f"{table.names[play.cohesion].capitalize()} cohesion: a mobilization every "
        f"{table.intervals[play.cohesion]} turns"
    )
    track = Track("Purge events", events, max(events, table.purge_events[-1]), 0, "russia", note)
    spare = unspent_excess(play) if knows(play, seat, "russia") else 0
    text = f"Excess purge events to spend: {spare}." if spare else ""
    yield Section("Cohesion", text, tracks=(track,), rule="GS-purges")
    yield sum_section("Garrison strength", balance.garrison_strength(play), "GS-garrison")
    yield sum_section("Garrison required", balance.garrison_requirement(play), "GS-garrison")


def _road_to_war(play: Europe, seat: str | None) -> Sections:
    rows = tuple(_aggression(play, target) for target in play.values.aggressions)
    text = (
        f"The Allies can issue an ultimatum at readiness {play.values.crises.ultimatum_needs}, "
        "counting a random tile, their secret cards and any Russian backing."
    )
    yield Section("Aggressions", text, rows=rows, rule=aggressions.RULE)
    yield _balance(play)
    yield sum_section("Aggression index", play.state.index, "GS-index")
    cases = tuple(
        _case(play, power, case)
        for power in play.powers
        for case in declarations.cases_for_war(play, power)
    )
    columns = ("Declaration", "Sum", "Why")
    yield Section("Pre-emptive war", "", columns, cases, rule=declarations.RULE)


def _aggression(play: Europe, target: str) -> Row:
    aim, state = play.values.aggressions[target], play.state
    facts = [aggressions.bar_to(play, target) or "Open", f"Gains {aggressions.gains(target, aim)}"]
    if target not in state.attacked:
        facts.append(f"Allied readiness is {best_readiness(play, Crisis(target))}")
    cells = capitalised(aim.name), f"{'. '.join(facts)}."
    return Row(cells, aim.by, target, done=target in state.taken)


def _case(play: Europe, power: str, case: declarations.Case) -> Row:
    who = f"{play.name(power)} on {declarations.victim_name(play, case.victim)}"
    why = case.bar or capitalised(explained(case.terms))
    return Row((who, f"{total(case.terms)} of {case.threshold + 1}", why), power, done=case.is_made)


def _balance(play: Europe) -> Section:
    rows = []
    for arm in balance.arms(play):
        lead = balance.advantage(play, arm)
        strengths = [f"{balance.strength(play, side, arm):g}" for side in ("axis", "allies")]
        verdict = f"{'Axis' if lead > 0 else 'Allies'} {abs(lead)}" if lead else "-"
        rows.append(Row((arm.capitalize(), *strengths, verdict)))
    text = f"Net Axis advantage: {balance.net_advantage(play):+}."
    columns = ("", "Axis", "Allies", "Advantages")
    return Section("Balance of power", text, columns, tuple(rows), rule="GS-balance")


def _research(play: Europe, seat: str | None) -> Sections:
    state, projects = play.state, play.values.projects
    own = state.alliances.get(play.side.get(seat or "", ""))
    for alliance in sorted(state.alliances, key=lambda each: not knows(play, seat, each)):
        held, title = state.alliances[alliance], f"{play.adjective(alliance)} research"
        rings = [ring_place(play, r.target) for r in state.rings if play.side[r.owner] == alliance]
        text = f"Spy rings: {', '.join(rings)}." if rings else ""
        if knows(play, seat, alliance):
            tracks = tuple(
                Track(
                    project.name,
                    held.steps.get(name, 0),
                    project.results[-1],
                    nation=play.senior(alliance),
                    note=f"At {', '.join(map(str, project.results))}: {reward(project)}",
                )
                for name, project in projects.items()
                if alliance in project.who
            )
            yield Section(title, text, tracks=tracks, rule="GS-research")
            continue
        rows = []
        for name, project in projects.items():
            seen = own.glimpses.get(f"{alliance}:{name}") if own else None
            if seen or name in held.results:
                report = f"{seen[0]} steps in {play.date(seen[1])}" if seen else ""
                rows.append(Row((project.name, str(held.results.get(name, 0)), report)))
        text = f"Only results are announced{'' if rows else ', and there are none yet'}. {text}"
        columns = ("Project", "Results", "Spies saw") if rows else ()
        yield Section(title, text.strip(), columns, tuple(rows), rule="GS-research-results")


def _victory(play: Europe, seat: str | None) -> Sections:
    sides = play.values.alliances
    rows = side_by_side((victory.score_terms(play, side) for side in sides), signed=False)
    text = "The highest total wins when war breaks out. Ties favour Russia, then the Allies."
    if "russia" not in victory.contenders(play):
        text = "The higher of the Axis and the Allies wins when war breaks out."
    yield Section("If war came now", text, ("", *map(play.name, sides)), rows, rule=victory.RULE)


PAGES: dict[str, tuple[str, Callable[[Europe, str | None], Sections]]] = {
    "road-to-war": ("Road to war", _road_to_war),
    "research": ("Research", _research),
    "victory": ("Victory points", _victory),
}
