"""The start sheet: all that A World at War takes over from Gathering Storm."""

from maproom.engine.errors import RefusedError
from maproom.engine.wording import counted
from maproom.games.gathering_storm.europe import FULL_COHESION
from maproom.games.gathering_storm.transition import openings
from maproom.games.gathering_storm.transition.figures import Ending, Figure, Line, Lines
from maproom.games.gathering_storm.transition.force_pools import force_pools
from maproom.games.gathering_storm.transition.mobilizations import timetable

POLAND = {
    "conquest": ("Centre German, east Russian", "GS-29.22A-1"),
    "satellite": ("A German satellite", "GS-29.22B-1"),
    "neutral": ("Neutral; includes eastern Poland until Russia occupies it", "GS-29.22C-3"),
}


def start_sheet(ending: Ending) -> list[Figure]:
    _check(ending)
    sections = {
        "Outbreak": _outbreak,
        "Force pools": force_pools,
        "BRPs": _brps,
        "Construction limits": _construction_limits,
        "Ships": _ships,
        "Research": _research,
        "Naval air training": _naval_air,
        "Codebreaking cards": _codebreaking,
        "Forts": _forts,
        "Diplomacy": _diplomacy,
        "Tensions": _tensions,
        "Mobilization timetable": timetable,
    }
    return [line.figure(title) for title, lines in sections.items() for line in lines(ending)]


def _check(ending: Ending) -> None:
    form, storm = ending.form, ending.storm
    if form.taken.get("poland") and form.poland == "free":
        raise RefusedError("Poland was taken, so say which of its three fates it met.", "GS-29.22a")
    if ending.took(form.cause):
        reason = "The aggression that began the war cannot also have succeeded."
        raise RefusedError(reason, "GS-crises")
    if form.pact == "holds" and ending.is_at_war("russia"):
        raise RefusedError("Russia cannot be at war while the Pact holds.", "GS-pact")
    if form.russia.turns_at_full_cohesion and ending.cohesion < FULL_COHESION:
        reason = f"Full cohesion takes {storm.cohesion.purge_events[-1]} purge events."
        raise RefusedError(reason, "GS-purges")
    for alliance in storm.alliances:
        for name, steps in form.alliance(alliance).research.items():
            if steps > (most := storm.projects[name].results[-1]):
                reason = f"{storm.projects[name].name} ends at step {most}, not {steps}."
                raise RefusedError(reason, "GS-research-results")


def _outbreak(ending: Ending) -> Lines:
    form, book, rule = ending.form, ending.book, "GST-at-war"
    cause = book.choices["causes"][form.cause]
    yield Line("All", "First turn", book.date(ending.first_turn), "GST-start", cause)
    later = f"Joins in {book.date(ending.first_turn + ending.war.diplomacy.partner_joins_after)}"
    follows = {"germany": "italy", "britain": "france", "france": "britain"}
    for power in ending.storm.powers:
        joins = power in follows and ending.is_at_war(follows[power])
        status = "At war" if ending.is_at_war(power) else later if joins else "At peace"
        yield Line(ending.name(power), "Status", status, rule)
    if victim := openings.fatal_country(ending):
        yield Line(ending.name(victim), "Status", "Joins the Allies", rule)
    if form.poland != "free":
        yield Line("Poland", "Status", *POLAND[form.poland])
    for power in ending.storm.powers:
        if won := form.power(power).civil_war_counters:
            working = f"{won} won in the last turn"
            yield Line(ending.name(power), "Civil war counters carried", 0, "GST-1.51", working)


def _brps(ending: Ending) -> Lines:
    table = ending.war.economy
    for power in ending.storm.powers:
        part, who, base = ending.form.power(power), ending.name(power), openings.base(ending, power)
        extra = ending.war.powers[power].base
        working = f"{part.military_factories} military factories at {table.military_factory}"
        yield Line(who, "BRP base", base, "GST-brps", working + f", and {extra}" * bool(extra))
        parts = {
            "base": base,
            "civilian factories": part.civilian_factories * table.civilian_factory,
            "tile points": part.tile_points,
            "support": part.support * table.support,
            "trade pacts": part.trade_pacts * table.trade_pact,
        }
        working = ", ".join(f"{label} {value}" for label, value in parts.items() if value)
        yield Line(who, "Starting BRPs", sum(parts.values()), "GST-brps", working.capitalize())


def _construction_limits(ending: Ending) -> Lines:
    for power in ending.storm.powers:
        who, change = ending.name(power), openings.preparation(ending, power)
        if ending.war.powers[power].prepares:
            levels = counted(openings.preparation_levels(ending, power), "level")
            rule = "GST-27.34C" if change > 0 else "GST-27.336"
            yield Line(who, "Economic preparation", change, rule, levels)
        base = openings.base(ending, power)
        working = f"Base {base} over {ending.war.economy.base_per_limit}"
        working += f", {change:+} for preparation" * bool(change)
        limit = openings.construction_limit(ending, power, base)
        yield Line(who, "Construction limit", limit, "GST-construction", working)


def _ships(ending: Ending) -> Lines:
    ships, rule = ending.storm.ships, "GST-ships"
    for power in ending.storm.powers:
        part, who = ending.form.power(power), ending.name(power)
        for ship in ships:
            if count := part.completed_ships.get(ship):
                yield Line(who, "Joins the fleet", counted(count, ships[ship].name), rule)
        for hull in part.hulls:
            done = f"{hull.points} of {ships[hull.ship].points} points"
            yield Line(who, "On the slips", ships[hull.ship].name, rule, done)
        if part.new_shipyards:
            yield Line(who, "Added to the shipbuilding rate", part.new_shipyards, rule)


def _research(ending: Ending) -> Lines:
    for power, values in ending.war.powers.items():
        yield Line(ending.name(power), "Research points", values.research, "GST-research-points")
    for alliance, members in ending.storm.alliances.items():
        for name, project in ending.storm.projects.items():
            steps = ending.form.alliance(alliance).research.get(name, 0)
            results = ending.results(members.powers[0], name)
            past = steps - (0, *project.results)[results]
            modifier = past // ending.war.research.steps_per_modifier
            parts = [counted(results, "result")] * bool(results)
            parts += [f"first roll {modifier:+}"] * bool(modifier)
            if parts:
                value, working = ", ".join(parts), counted(steps, "step")
                yield Line(members.name, project.name, value, "GST-research", working)


def _naval_air(ending: Ending) -> Lines:
    for power in openings.NAVAL_AIR_POWERS:
        rate = openings.naval_air_rate(ending, power)
        yield Line(ending.name(power), "NAS a turn", rate, "GST-17.353A")


def _codebreaking(ending: Ending) -> Lines:
    for pool, values in ending.war.codebreaking.items():
        cards = openings.codebreaking_cards(ending, pool)
        rule, working = openings.CARD_RULES[pool], ""
        if cards != values.cards:
            card = ending.war.research.codebreaking_card
            rule, working = "GST-research", f"Each result turns a blank into a {card} card"
        yield Line(values.name, "Cards", openings.in_words(cards), rule, working)


def _forts(ending: Ending) -> Lines:
    upgraded = ending.results("france", "maginot-line")
    value = "Upgraded; not directional" if upgraded else "Directional"
    yield Line("France", "Maginot Line", value, "GST-32.44A")
    value = "Directional" if ending.results("germany", "west-wall") else "Not built"
    yield Line("Germany", "West Wall", value, "GST-32.44B")


def _diplomacy(ending: Ending) -> Lines:
    table, form = ending.war.diplomacy, ending.form
    for minor, name in ending.book.choices["minors"].items():
        for alliance, values in ending.storm.alliances.items():
            if flags := form.alliance(alliance).flags.get(minor, 0):
                modifier = -(-flags // table.flags_per_modifier)
                item = f"{values.adjective} modifier"
                yield Line(name, item, modifier, "GST-diplomacy", counted(flags, "flag"))
    if ending.holds_danzig:
        modifier = 0 if ending.took("poland") else table.danzig
        yield Line("Poland", "German modifier for Danzig", modifier, "GS-29.22b")
    adjusted = form.rumania_to_russia and form.pact != "unsigned"
    value = "Adjusted: Rumania proper is Russia's" if adjusted else "Normal"
    yield Line("Balkans", "Modifiers", value, "GST-9.44")
    for victim in openings.victims(ending):
        yield Line(ending.name(victim), "Partisans", "May be built", "GST-11.34a")


def _tensions(ending: Ending) -> Lines:
    levels = openings.tensions(ending)
    if "russo-german" in levels:
        working = "One for each turn after full cohesion"
        yield Line("Russia", "Russo-German tensions", levels["russo-german"], "GST-9.42", working)
    else:
        yield Line("Russia", "Russo-German tensions", "Not kept", "GST-9.41", "No Pact holds")
    yield Line("United States", "US-Axis tensions", levels["us-axis"], "GST-usa")
