"""Research: secret steps along an alliance's tracks, and the results that they announce."""

from collections.abc import Iterable

from msgspec.structs import replace

from maproom.engine.decisions import Caution, Counts, Item, Limit, Tally
from maproom.engine.wording import counted
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.purges import unspent_excess
from maproom.games.gathering_storm.state import Names
from maproom.games.gathering_storm.values import Points, Project

RULE = "GS-research"
COUNTER = "counter:"
INFANTRY = "purge-infantry"
NO_POINTS = Points(0, 0, 0)
UNUSED = Caution("Unused research", "Research points cannot be saved, and you have {left} left.")


def open_projects(play: Europe, alliance: str, closing: bool = False) -> Tally:
    """The steps left in each project that an alliance may work on."""
    state, steps = play.state, play.state.alliances[alliance].steps
    return {
        name: left
        for name, project in play.values.projects.items()
        if alliance in project.who
        and (left := project.results[-1] - steps.get(name, 0)) > 0
        and (not project.after or project.after in state.taken)
        and (project.category != "atomic" or state.atomic or closing)
    }


def reward(project: Project) -> str:
    return f"+1 {project.counter} strength" if project.counter else project.effect


def project_item(play: Europe, alliance: str, name: str, most: int) -> Item:
    project = play.values.projects[name]
    steps = play.state.alliances[alliance].steps.get(name, 0)

    detail = f"Step {steps} of {project.next_result(steps)}: {reward(project)}"
    if project.points != "general":
        detail += f". The {project.points} point can go here"
    return Item(name, project.name, most, detail=detail, group=project.category.capitalize())


def point_limits(play: Europe, names: Iterable[str], points: Points, extra: Tally) -> list[Limit]:
    """General points go anywhere; the others only to their own projects. `extra` buys more."""
    kinds = {name: play.values.projects[name].points for name in names}
    bought = {item: -value for item, value in extra.items()}
    least = -sum(extra.values())

    def limit(label: str, most: int, *left_out: str) -> Limit:
        weights = {name: 1 for name, kind in kinds.items() if kind not in left_out}
        return Limit(label, weights | bought, points.general + most, least, not left_out)

    limits = [replace(limit("All points", points.intelligence + points.advanced), if_left=UNUSED)]
    if points.intelligence:
        label = "General and advanced" if points.advanced else "General"
        limits.append(limit(label, points.advanced, "intelligence"))
    if points.advanced:
        label = "General and intelligence" if points.intelligence else "General"
        limits.append(limit(label, points.intelligence, "advanced"))
    if points.intelligence and points.advanced:
        limits.append(limit("General", 0, "intelligence", "advanced"))
    return limits


def free_points(play: Europe, power: str) -> Points:
    purge = play.values.purges.get(play.state.purge)
    blocked = power == "russia" and purge is not None and purge.research
    return NO_POINTS if blocked else play.values.powers[power].research


def spend_all(play: Europe, room: Tally, points: Points, first: Names = ()) -> Tally:
    """A use for every free point, on the projects in `first` where it can be."""
    left = {"intelligence": points.intelligence, "advanced": points.advanced}
    general, projects = points.general, play.values.projects
    chosen: Tally = {}
    for name in dict.fromkeys([*first, *room]):
        kind = projects[name].points if name in room else ""
        for _ in range(room.get(name, 0)):
            if left.get(kind):
                left[kind] -= 1
            elif general:
                general -= 1
            else:
                break
            chosen[name] = chosen.get(name, 0) + 1
    return chosen


def research_form(play: Europe, power: str, tiles: int, partner_has: Names) -> Counts | None:
    alliance, nation, points = play.side[power], play.powers[power], free_points(play, power)
    extra = {f"{COUNTER}{value}": value for value in sorted(set(nation.ready)) if value <= tiles}
    room = {name: 1 for name in open_projects(play, alliance) if name not in partner_has}
    if not room or (points == NO_POINTS and not extra):
        return None
    items = [
        Item(item, f"Buy {counted(value, 'point')}", 1, detail=_price(value), group="More points")
        for item, value in extra.items()
    ] + [project_item(play, alliance, name, 1) for name in room]
    limits = point_limits(play, room, points, extra)
    limits.append(Limit("Activity counters on research", dict.fromkeys(extra, 1), 1, shown=False))
    suggested = spend_all(play, room, points, nation.orders.research)
    return Counts(tuple(items), tuple(limits), suggested, "Next")


def _price(value: int) -> str:
    return f"Uses your counter of value {value}, and {value} TP"


def research_counter(research: Names) -> tuple[int, ...]:
    return tuple(int(each.removeprefix(COUNTER)) for each in research if each.startswith(COUNTER))


def discovery_form(play: Europe, power: str) -> Counts | None:
    """The free steps from event cards, each in its own category."""
    alliance, values = play.side[power], play.values
    categories = [event.target for event in play.held(power, "research")]
    items: list[Item] = []
    limits: list[Limit] = []
    suggested: Tally = {}
    for category in dict.fromkeys(categories):
        steps = categories.count(category) * values.research.event_steps
        room = {
            name: min(left, steps)
            for name, left in open_projects(play, alliance).items()
            if values.projects[name].category == category
        }
        items += [project_item(play, alliance, name, most) for name, most in room.items()]
        limits.append(Limit(f"Free {category} steps", dict.fromkeys(room, 1), steps))
        suggested |= spend_all(play, room, Points(steps, 0, 0))
    return Counts(tuple(items), tuple(limits), suggested, "Next") if items else None


def excess_form(play: Europe) -> Counts | None:
    """What purge events past full cohesion can buy. What is not spent is kept."""
    events, table, state = unspent_excess(play), play.values.excess, play.state
    if not events:
        return None
    items = [
        project_item(play, "russia", name, most)
        for name, left in open_projects(play, "russia").items()
        if (most := min(left, events, table.steps_per_project - state.excess_steps.count(name)))
    ]
    weights = {item.id: 1 for item in items} | {INFANTRY: table.events_per_infantry}
    limit = Limit("Excess purge events", weights, events)
    return Counts((*items, infantry_item(play)), (limit,), {}, "Next")


def infantry_item(play: Europe) -> Item:
    table = play.values.excess
    detail = f"{table.events_per_infantry} purge events each; for A World at War only"
    most = table.infantry - play.state.excess_infantry
    return Item(INFANTRY, "A 3-3 infantry unit", most, "infantry", "russia", detail, "Force pool")


def add_infantry(play: Europe, count: int) -> None:
    if count:
        play.state.excess_infantry += count
        text = f"Russia adds {count} 3-3 infantry to its force pool for the war."
        play.log(text, "GS-22.73E-2", nation="russia")


def carry_out_research(play: Europe, power: str) -> None:
    orders, projects = play.powers[power].orders, play.values.projects
    play.use_counters(power, research_counter(orders.research))
    play.state.excess_steps += tuple(name for name in orders.excess if name in projects)
    add_infantry(play, orders.excess.count(INFANTRY))
    for name in orders.research + orders.discovery + orders.excess:
        if name in projects:
            advance(play, play.side[power], name)


def advance(play: Europe, alliance: str, name: str) -> None:
    """Add one step to a project, and announce any result."""
    tracks, project = play.state.alliances[alliance], play.values.projects[name]
    if tracks.steps.get(name, 0) >= project.results[-1]:
        return
    tracks.steps[name] = tracks.steps.get(name, 0) + 1
    if tracks.steps[name] in project.results:
        tracks.results[name] = tracks.results.get(name, 0) + 1
        text = f"{play.adjective(alliance)} research result: {project.name} ({reward(project)})."
        play.log(text, "GS-research-results", kind="news", nation=play.senior(alliance))
        if name == "moslem-unrest":
            play.pay("britain", play.values.research.unrest_loss)
