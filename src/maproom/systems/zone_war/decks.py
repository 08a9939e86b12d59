"""Finding decks for aircraft, all at once."""

from typing import NamedTuple

from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

MOST_TRIALS = 2000
"""After this many part-answers, each aircraft takes the first deck that it finds."""


class Flyer(NamedTuple):
    """An aircraft that must find a deck."""

    plane: Unit
    size: int
    seas: dict[str, Path]


class Deck(NamedTuple):
    ship: Unit | None
    """None for a carrier that is still to be placed."""
    room: int
    seas: dict[str, Path]


Berth = tuple[int, int, str]
"""A flyer, its deck, and the sea where they meet."""


def match(flyers: list[Flyer], decks: list[Deck]) -> tuple[Berth, ...]:
    """As many berths as can be had together, each carrier going to one sea."""
    known: dict[object, tuple[Berth, ...]] = {}

    def best(first: int, spots: tuple[tuple[str, int], ...]) -> tuple[Berth, ...]:
        if first == len(flyers):
            return ()
        if (first, spots) not in known:
            flyer = flyers[first]
            choices = [
                (place, sea)
                for place, (spot, room) in enumerate(spots)
                if room >= flyer.size
                for sea in ([spot] if spot else decks[place].seas)
                if sea in flyer.seas
            ]
            choices.sort(key=lambda c: (not spots[c[0]][0], len(decks[c[0]].seas[c[1]])))
            found: tuple[Berth, ...] = ()
            most = min(len(flyers) - first, sum(room for _, room in spots))
            for place, sea in choices:
                after = (*spots[:place], (sea, spots[place][1] - flyer.size), *spots[place + 1 :])
                found = max(found, ((first, place, sea), *best(first + 1, after)), key=len)
                if len(found) == most or len(known) > MOST_TRIALS:
                    break
            else:
                found = max(found, best(first + 1, spots), key=len)
            known[first, spots] = found
        return known[first, spots]

    return best(0, tuple(("", deck.room) for deck in decks))
