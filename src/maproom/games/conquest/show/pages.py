"""What a seat keeps in front of it, the pages that it can open, and the map's overlays."""

from collections.abc import Iterator

from maproom.engine.decisions import Card
from maproom.engine.errors import unknown
from maproom.engine.scene import Link, Overlay, Page, Row, Section, Track
from maproom.engine.tints import GREEN, RED
from maproom.engine.wording import counted, listed
from maproom.games.conquest import cards, diplomacy, economy, factories
from maproom.games.conquest.government import hand_size
from maproom.games.conquest.position import HIDDEN
from maproom.games.conquest.supply import Lines
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.units import Unit
from maproom.games.conquest.values import USA

OVERLAYS = (Link("supply", "Supply"), Link("trade", "Trade routes"))
TRACK_LENGTH = 25
LINKED, CUT = GREEN, RED


def desk(play: Theatre, faction: str) -> Iterator[Section]:
    record = play.state.factions[faction]
    title = f"Hand: {len(record.hand)} (limit {hand_size(play, faction)})"
    yield Section(title, cards=cards.faces(play, record.hand), rule="CC-cards")
    if record.command:
        yield Section("Your command, face down", cards=cards.faces(play, [record.command]))
    if record.vault:
        yield Section("Your Secret Vault", cards=tuple(_vault(play, faction)), rule="CC-vault")
    yield _economy(play, faction, "Your production")


def _vault(play: Theatre, faction: str) -> Iterator[Card]:
    for number, secret in enumerate(play.state.factions[faction].vault):
        technology = play.values.technologies.get(secret.subject)
        line = technology.effect if technology else "Insurgents: a 2 CV Militia for 1 command"
        yield Card(f"vault-{number}", play.name(secret.subject), (line,), "Secret")


def _economy(play: Theatre, faction: str, title: str) -> Section:
    record, values = play.state.factions[faction], play.values.factions[faction]
    ind, pop, res, level = economy.tracks(play, faction)
    at_war, price = play.belligerent(faction), factories.cost(play, faction, factories.INDUSTRY)
    figures = [
        ("IND", ind, values.power, f"+1 costs {price} factories"),
        ("POP", pop, values.power, ""),
        ("RES", res, values.power, "" if at_war else "Counts only at war"),
    ]
    if values.proxy:
        size = economy.proxy_size(play, faction)
        price = factories.cost(play, faction, factories.LOYALTY)
        loyalty = factories.loyalty_name(faction)
        figures += [
            ("NatCities" if faction == USA else "RedMuster", size, values.proxy, "Civil war VP"),
            (loyalty, record.loyalty, values.proxy, f"+1 costs {price} factories"),
        ]
    tracks = tuple(
        Track(label, value, max(TRACK_LENGTH, value), nation=power, note=note)
        for label, value, power, note in figures
    )
    text = f"Level {level}: the lowest of {'IND, POP and RES' if at_war else 'IND and POP'}."
    return Section(title, text, tracks=tracks, rule="CC-production")


def links(play: Theatre) -> tuple[Link, ...]:
    return (
        *(Link(page_id, title) for page_id, (title, _) in PAGES.items()),
        *(Link(faction, play.name(faction), play.flag(faction)) for faction in play.state.factions),
    )


def page(play: Theatre, seat: str | None, page_id: str) -> Page:
    if page_id in play.state.factions:
        return Page(play.name(page_id), tuple(_faction(play, page_id)))
    if page_id not in PAGES:
        raise unknown("page", page_id, (link.id for link in links(play)))
    title, sections = PAGES[page_id]
    return Page(title, tuple(sections(play, seat)))


def _victory(play: Theatre, seat: str | None) -> Iterator[Section]:
    state = play.state
    points = [economy.points(play, faction) for faction in state.factions]
    rows = [Row((source, *(str(each[source]) for each in points))) for source in points[0]]
    rows.append(Row(("Total", *(str(sum(each.values())) for each in points))))
    unseen = "A rival's Peace Dividends (0 to 2 VP each) and secret atomic research are left out."
    text, columns = "" if state.result else unseen, ("", *map(play.name, state.factions))
    yield Section("As things stand", text, columns, tuple(rows), rule="CC-points")
    yield Section("Turn order", listed(map(play.name, state.order)), rule="CC-turn-order")


def _faction(play: Theatre, faction: str) -> Iterator[Section]:
    record = play.state.factions[faction]
    at_peace = [play.name(each) for each in play.rivals(faction) if not play.at_war(faction, each)]
    hand = [card and cards.face(play, card).title for card in record.hand]
    vault = [secret.subject and play.name(secret.subject) for secret in record.vault]
    facts = {
        "At peace with": listed(at_peace or ["nobody"]),
        "Technologies": listed(map(play.name, record.technologies)),
        "Hand": _secrets("card", hand),
        "Secret Vault": _secrets("pair", vault),
        "Peace Dividends": counted(len(record.dividends), "chit"),
    }
    if play.values.factions[faction].proxy:
        facts["China"] = "Has intruded" if record.intruded else "Avoids China"
    yield _economy(play, faction, "Production")
    yield Section("Standing", rows=tuple(map(Row, facts.items())))


def _secrets(noun: str, names: list[str]) -> str:
    return counted(len(names), noun) if HIDDEN in names else listed(names)


def _diplomacy(play: Theatre, seat: str | None) -> Iterator[Section]:
    rows = []
    for nation in diplomacy.neutrals(play):
        pop, res = play.atlas.wealth(nation)
        cells = play.name(nation), str(pop), str(res), diplomacy.standing(play, nation)
        rows.append(Row(cells, zone=diplomacy.seat_of_government(play, nation)))
    text = "1 influence brings a neutral's POP and RES, 2 protects it, and 3 makes it yours."
    yield Section(
        "Neutrals", text, ("Nation", "POP", "RES", "Standing"), tuple(rows), rule="CC-diplomacy"
    )
    wars = [
        Row((play.name(one), play.name(other)))
        for one, other in play.state.wars
        if not {play.sides.get(one), play.sides.get(other)} & set(play.values.absent)
    ]
    yield Section("Enemies", "" if wars else "All are at peace.", rows=tuple(wars), rule="CC-war")


def _units(play: Theatre, seat: str | None) -> Iterator[Section]:
    values = play.values
    text = (
        "In firing order. Land and Sea are moves. A block rolls a die for each CV, and hits "
        "each class of target on that number or less."
    )
    columns = "Type", "Land", "Sea", "Air", "Naval", "Ground", "Sub"
    rows = tuple(map(_unit_row, values.units.values()))
    yield Section("Moves and firepower", text, columns, rows, rule="CNC-combat-3")
    yield from (_pool(play, power) for power, side in play.sides.items() if side == seat)
    skills = {"Technologies": values.technologies, "Japan's doctrines": values.doctrines}
    for title, known in skills.items():
        rows = tuple(Row((each.name, each.effect), rule=each.rule) for each in known.values())
        yield Section(title, rows=rows)


def _unit_row(unit: Unit) -> Row:
    figures = unit.land or unit.air, unit.sea or unit.air, *unit.firepower
    return Row((unit.name, *(str(figure or "-") for figure in figures)))


def _pool(play: Theatre, power: str) -> Section:
    values, spares = play.values.powers[power], play.spares(power)
    rows = tuple(
        Row((play.type_name(power, kind), str(spares[kind]), str(values.top_cv(kind))), power)
        for kind in values.pool
    )
    columns = "Type", "Spare", "Top CV"
    return Section(f"Pool of {play.name(power)}", "", columns, rows, rule="CC-building")


PAGES = {
    "factions": ("Victory points", _victory),
    "diplomacy": ("Diplomacy", _diplomacy),
    "units": ("Units", _units),
}


def overlay(play: Theatre, seat: str | None, overlay_id: str) -> Overlay:
    if seat not in play.state.factions or overlay_id not in ("supply", "trade"):
        raise unknown("overlay", overlay_id, (link.id for link in OVERLAYS if seat))
    lines = Lines(play, seat)
    if overlay_id == "supply":
        linked, legend = lines.supplied(), {"In supply": LINKED, "Out of supply": CUT}
        zones = [z for z in play.atlas.land if play.holds(seat, z) or play.force(seat, z)]
    else:
        linked, legend = lines.trading(), {"Has a trade route": LINKED, "Cut off": CUT}
        zones = economy.sources(play, seat)
    return Overlay({zone: LINKED if zone in linked else CUT for zone in zones}, legend=legend)
