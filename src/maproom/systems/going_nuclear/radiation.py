"""Radiation, which takes 1 off a zone's value for each marker."""

from collections.abc import Iterable

from maproom.engine.scene import Marker
from maproom.engine.state import Record, State
from maproom.engine.wording import counted
from maproom.systems.going_nuclear.theatre import Theatre

FOR_GOOD = 9999


class Radiation(Record, tag="gn.radiation"):
    blasts: list[str] = []
    """Where bombs have fallen this turn."""
    until: dict[str, tuple[int, ...]] = {}
    """For each marker in a zone, the date on which it is gone."""


def markers_in(state: State, zone: str, date: int) -> int:
    ends = state.read(Radiation).until.get(zone)
    return sum(date < end for end in ends) if ends else 0


def irradiate(theatre: Theatre, zone: str, until: int, rule: str) -> None:
    markers = theatre.state.edit(Radiation).until
    markers[zone] = (*markers.get(zone, ()), until)
    term = "good" if until == FOR_GOOD else counted(until - theatre.date, "round")
    text = f"Radiation takes 1 off the value of {theatre.place(zone)} for {term}."
    theatre.play.log(text, rule, kind="loss", nation=theatre.holder(zone), zone=zone)


def settle(theatre: Theatre) -> None:
    """As a turn ends, each of its blasts leaves a marker."""
    blasts = theatre.state.read(Radiation).blasts
    for zone in blasts:
        irradiate(theatre, zone, theatre.date + theatre.values.radiation_lasts, "GN-3.5a")
    blasts.clear()


def markers(theatre: Theatre) -> Iterable[tuple[str, Marker]]:
    record = theatre.state.read(Radiation)
    for zone in dict.fromkeys(record.blasts):
        yield zone, Marker("atomic-bomb", "Atomic blast")
    for zone, ends in record.until.items():
        if count := markers_in(theatre.state, zone, theatre.date):
            last = max(ends) - theatre.date
            term = "for good" if max(ends) == FOR_GOOD else f"gone in {counted(last, 'round')}"
            yield zone, Marker("radiation", f"Radiation: value -{count}, {term}", badge=str(count))
