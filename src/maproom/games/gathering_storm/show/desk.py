"""What a seat keeps in front of it: the crisis, its draft, its cards and its forces."""

from collections.abc import Iterator

from maproom.engine.decisions import Card
from maproom.engine.scene import Row, Section
from maproom.games.gathering_storm.aggressions import DONE, bar_to
from maproom.games.gathering_storm.balance import garrison_margin, net_advantage
from maproom.games.gathering_storm.cards import card_face, effect
from maproom.games.gathering_storm.drafts import costed
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.purges import purge_effect
from maproom.games.gathering_storm.readiness import readiness
from maproom.games.gathering_storm.show.sums import counters_in_words, side_by_side
from maproom.games.gathering_storm.state import Crisis, Term, nonzero, total
from maproom.games.gathering_storm.support import secret_support, support
from maproom.games.gathering_storm.victory import scores_in_words


def desk(play: Europe, seat: str | None) -> Iterator[Section]:
    if play.state.crisis:
        yield _crisis(play, play.state.crisis, seat)
    if seat and (lines := costed(play, seat)):
        left = play.powers[seat].tiles - total(lines)
        rows = tuple(Row((line.label, str(line.value)), rule=line.rule) for line in lines)
        title = "Your sealed orders" if play.powers[seat].orders.sealed else "Your draft orders"
        yield Section(title, f"They leave {left} TP.", ("Order", "TP"), rows, rule="GS-orders")
    yield Section("This season", _mood(play), cards=tuple(_cards(play, seat)), rule="GS-events")
    if seat:
        yield _means(play, seat)
        yield forces(play, seat)


def _means(play: Europe, power: str) -> Section:
    nation = play.powers[power]
    unused, secret = counters_in_words(nation.ready), secret_support(play, power)
    backing = str(support(play, power)) + (f", and {secret:+} in secret" if secret else "")

    rows = [
        Row(("Tile points", str(nation.tiles)), rule="GS-income"),
        Row(("Unused activity counters", unused), rule="GS-glossary-activity"),
        Row(("Support", backing), rule="GS-support"),
    ]
    if power == "russia":
        rows.append(Row(("Garrison margin", f"{garrison_margin(play):+}"), rule="GS-garrison"))
        rows.append(Row(("Purge events", str(play.state.purge_events)), rule="GS-purges"))
    else:
        rows.append(Row(("Net Axis advantage", f"{net_advantage(play):+}"), rule="GS-balance"))
    return Section("Your means", _next_aggression(play, power), rows=tuple(rows))


def _next_aggression(play: Europe, power: str) -> str:
    """The aggression that this power looks forward to, or has to fear."""
    aggressor = "italy" if power == "italy" else "germany"
    for target, aim in play.values.aggressions.items():
        if not play.state.war and aim.by == aggressor and (bar := bar_to(play, target)) != DONE:
            return f"Next for {play.name(aggressor)}: {aim.name}. {bar or 'It is open'}."
    return ""


def _mood(play: Europe) -> str:
    mood = f"Aggression index {play.index}. Economic climate {play.state.climate}."
    return f"{mood} {scores_in_words(play)}"


def _cards(play: Europe, seat: str | None) -> Iterator[Card]:
    state = play.state
    card = play.game.cards[state.news]
    trend = f"Economic trend {card.trend:+}." if card.trend else "The economy is steady."
    lines = (effect(play, card.general), trend)
    yield Card(str(state.news), card.general.title, lines, "Europe", str(state.news))
    if seat == "russia" and (purge := play.values.purges.get(state.purge)):
        colour = play.values.powers[seat].colour
        yield Card("purge", purge.title, (purge_effect(purge),), "Purge", colour=colour)
    if seat:
        nation = play.powers[seat]
        yield from (card_face(play, seat, number) for number in nation.hand + nation.shown)


def forces(play: Europe, power: str) -> Section:
    nation, rows = play.powers[power], []
    for unit, values in play.values.units.items():
        dates = [play.date(each.turn) for each in nation.arriving if each.unit == unit]
        cells = (", ".join(dates) or "-", str(nation.reserve[unit]), str(nation.active[unit]))
        rows.append(Row((values.name.capitalize(), *cells)))
    text = (
        f"Factories: {nation.idle} idle, {nation.civilian} civilian, {nation.military} military. "
        f"Activity counters: {counters_in_words(nation.counters)}. Only active units count."
    )
    columns = ("", "Mobilized, due", "Reserve", "Active")
    title = f"{play.adjective(power)} forces"
    return Section(title, text, columns, tuple(rows), rule="GS-mobilization")


def _crisis(play: Europe, crisis: Crisis, seat: str | None) -> Section:
    aim, allies = play.values.aggressions[crisis.aggression], play.members("allies")
    rule = "GS-support-events"
    sums = [
        readiness(play, crisis, ally)
        + nonzero([Term("secret cards", secret_support(play, ally), rule)])
        for ally in allies
    ]
    hidden = [play.adjective(ally) for ally in allies if 0 in play.powers[ally].hand]
    nerve = support(play, aim.by) + secret_support(play, aim.by)
    text = (
        f"{' '.join(crisis.story)} {play.adjective(aim.by)} support is {nerve}. An ultimatum "
        f"needs readiness of {play.values.crises.ultimatum_needs}."
    )
    if not crisis.tile:
        text += " A threat of war adds a random tile."
    if hidden and play.side.get(seat or "") != "allies" and not crisis.shown:
        text += f" The {' and '.join(hidden)} cards are still face down."
    columns = ("Readiness", *map(play.name, allies))
    return Section(f"Crisis over {aim.name}", text, columns, side_by_side(sums), rule="GS-crises")
