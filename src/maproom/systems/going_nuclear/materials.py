"""Bringing uranium and heavy water home."""

from collections.abc import Collection

from maproom.systems.going_nuclear.programme import (
    Programmes,
    add_stock,
    is_open,
    stock,
    working,
)
from maproom.systems.going_nuclear.theatre import Site, Theatre
from maproom.systems.going_nuclear.values import NAMES, YIELDS
from maproom.systems.zone_war.routes import Path


def consignment(nation: str, source: Site) -> str:
    return f"{nation}:{YIELDS[source.kind]}:{source.zone}"


def consignee(theatre: Theatre, nation: str, source: Site) -> str:
    """Who is to get a source's yield: "" if it is held back."""
    chosen = theatre.state.read(Programmes).consignees.get(consignment(nation, source), nation)
    return chosen if not chosen or chosen in theatre.partners(nation) else nation


def shipments(theatre: Theatre, nation: str, kind: str) -> list[tuple[Site, str, Path | None]]:
    """What its mines, or its plants, would send this turn: from where, to whom and by what way."""
    sources = working(theatre, nation, kind)
    bound = [(source, to) for source in sources if (to := consignee(theatre, nation, source))]
    found = [(source, to, theatre.way_home(source.zone, nation, to)) for source, to in bound]
    if theatre.values.collection == "shipped":
        return found
    return sorted(found, key=lambda each: each[2] is None)[:1]


def collect(theatre: Theatre, nation: str, spent: Collection[Site] = ()) -> None:
    """Send the yield of every source but those already `spent` this turn."""
    if not is_open(theatre):
        return
    for kind, material in YIELDS.items():
        for source, recipient, path in shipments(theatre, nation, kind):
            cargo = f"{NAMES[material]} from {theatre.place(source.zone)}"
            if source in spent:
                continue
            if path is None:
                text = f"The {cargo} has no way to {theatre.name(recipient)}."
                theatre.play.log(text, _way_rule(theatre), nation=nation, zone=source.zone)
            elif theatre.is_sunk(path, nation, recipient, NAMES[material]):
                theatre.play.log(f"The {cargo} is lost.", "GN-2.2.3a", kind="loss", nation=nation)
            else:
                receive(theatre, recipient, material, cargo, theatre.values.cite("GN-2.2.3b"))


def _way_rule(theatre: Theatre) -> str:
    return "GN-2.2.2a" if theatre.values.collection == "shipped" else "GN39-2.2"


def receive(theatre: Theatre, nation: str, material: str, cargo: str, rule: str) -> None:
    add_stock(theatre, nation, material, 1)
    total = stock(theatre, nation, material)
    text = f"{theatre.name(nation)} stocks 1 {cargo}, and has {total}."
    theatre.play.log(text, rule, kind="income", nation=nation)
