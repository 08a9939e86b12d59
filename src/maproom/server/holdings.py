"""The games that someone holds: listing them, and clearing away a seat's what-ifs."""

from collections.abc import Callable, Collection
from types import SimpleNamespace

import msgspec

from maproom.server.access import Services
from maproom.server.messages import GameSummary
from maproom.store import links, what_ifs


def summaries_of(served: Services, wanted: Callable[[str], bool]) -> list[GameSummary]:
    shared = links.shared_games(served.database)
    rows = (row for row in served.library.summaries() if wanted(row.id))
    listed = (SimpleNamespace(**row._asdict(), shared=row.id in shared) for row in rows)
    return [msgspec.convert(each, GameSummary, from_attributes=True) for each in listed]


def delete_what_ifs(served: Services, game_id: str, seats: Collection[str]) -> None:
    for what_if in what_ifs.of_seats(served.database, game_id, list(seats)):
        served.library.delete(what_if)
