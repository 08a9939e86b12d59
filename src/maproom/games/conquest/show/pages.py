"""What a seat keeps in front of it, the pages that it can open, and the map's overlays."""

from collections.abc import Iterator

from maproom.engine.decisions import Card
from maproom.engine.errors import unknown
from maproom.engine.scene import Link, Overlay, Page, Row, Section, Track
from maproom.engine.wording import counted, listed
from maproom.games.conquest import cards, diplomacy, economy, factories
from maproom.games.conquest.government import hand_size
from maproom.games.conquest.position import HIDDEN
from maproom.games.conquest.supply import Lines
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import USA

PAGES = (
    Link("factions", "Factions and victory"),
    Link("diplomacy", "Diplomacy"),
    Link("units", "Units and technologies"),
)
OVERLAYS = (Link("supply", "Supply"), Link("trade", "Trade routes"))
TRACK_LENGTH = 25
LINKED, CUT = "#4c9a5f", "#c0392b"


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
        size, price = (
            economy.proxy_size(play, faction),
            factories.cost(play, faction, factories.LOYALTY),
        )
        figures += [
            ("NatCities" if faction == USA else "RedMuster", size, values.proxy, "Civil war VP"),
            (
                factories.loyalty_name(faction),
                record.loyalty,
                values.proxy,
                f"+1 costs {price} factories",
            ),
        ]
    tracks = tuple(
        Track(label, value, max(TRACK_LENGTH, value), nation=power, note=note)
        for label, value, power, note in figures
    )
    text = f"Level {level}: the lowest of {'IND, POP and RES' if at_war else 'IND and POP'}."
    return Section(title, text, tracks=tracks, rule="CC-production")


def page(play: Theatre, seat: str | None, page_id: str) -> Page:
    makers = {"factions": _factions, "diplomacy": _diplomacy, "units": _units}
    if page_id not in makers:
        raise unknown("page", page_id, makers)
    title = next(link.title for link in PAGES if link.id == page_id)
    return Page(title, tuple(makers[page_id](play, seat)))


def _factions(play: Theatre, seat: str | None) -> Iterator[Section]:
    state = play.state
    points = {faction: economy.points(play, faction) for faction in state.factions}
    sources = list(next(iter(points.values())))
    rows = [Row((source, *(str(each[source]) for each in points.values()))) for source in sources]
    rows.append(Row(("Total", *(str(sum(each.values())) for each in points.values()))))
    text = "A rival's Peace Dividends (0 to 2 VP each) and secret atomic research are not counted."
    names = tuple(map(play.name, state.factions))
    yield Section(
        "Victory points", "" if state.result else text, ("", *names), tuple(rows), rule="CC-points"
    )
    for faction, record in state.factions.items():
        yield _economy(play, faction, play.name(faction))
        facts = {
            "At peace with": listed(
                play.name(r) for r in play.rivals(faction) if not play.at_war(faction, r)
            ),
            "Technologies": listed(map(play.name, record.technologies)),
            "Hand": _secrets(
                "card", [card and cards.face(play, card).title for card in record.hand]
            ),
            "Secret Vault": _secrets(
                "pair", [s.subject and play.name(s.subject) for s in record.vault]
            ),
            "Peace Dividends": counted(len(record.dividends), "chit"),
        }
        if play.values.factions[faction].proxy:
            facts["China"] = "Has intruded" if record.intruded else "Avoids China"
        yield Section("", rows=tuple(Row(fact, play.flag(faction)) for fact in facts.items()))
    yield Section("Turn order", listed(map(play.name, state.order)), rule="CC-turn-order")


def _secrets(noun: str, names: list[str]) -> str:
    return counted(len(names), noun) if HIDDEN in names else listed(names)


def _diplomacy(play: Theatre, seat: str | None) -> Iterator[Section]:
    rows = []
    for nation in diplomacy.neutrals(play):
        zones = play.atlas.territory[nation]
        pop, res = sum(play.atlas.pop[z] for z in zones), sum(play.areas[z].res for z in zones)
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
    rows = tuple(
        Row(
            (
                unit.name,
                *(
                    str(n or "-")
                    for n in (unit.land or unit.air, unit.sea or unit.air, *unit.firepower)
                ),
            )
        )
        for unit in values.units.values()
    )
    text = "In firing order. A block rolls a die for each CV, and hits on its number or less."
    columns = "Type", "Land", "Sea", "Air", "Naval", "Ground", "Sub"
    yield Section("Moves and firepower", text, columns, rows, rule="CNC-combat-3")
    for power in (p for p, side in play.sides.items() if side == seat):
        spares = play.spares(power)
        pool = tuple(
            Row(
                (
                    play.type_name(power, kind),
                    str(spares[kind]),
                    str(values.powers[power].top_cv(kind)),
                ),
                power,
            )
            for kind in values.powers[power].pool
        )
        yield Section(
            f"Pool of {play.name(power)}", "", ("Type", "Spare", "Top CV"), pool, rule="CC-building"
        )
    for title, known in (
        ("Technologies", values.technologies),
        ("Japan's doctrines", values.doctrines),
    ):
        yield Section(
            title, rows=tuple(Row((t.name, t.effect), rule=t.rule) for t in known.values())
        )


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
