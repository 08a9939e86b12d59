"""Finding decks for aircraft, all at once."""

from functools import partial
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


Spots = tuple[tuple[str, int], ...]
"""Each deck's sea, once it is bound for one, and the room that it has left."""


def match(flyers: list[Flyer], decks: list[Deck]) -> tuple[Berth, ...]:
    """As many berths as can be had together, each carrier going to one sea."""
    known: dict[object, tuple[Berth, ...]] = {}
    # Who can reach each deck in each sea, and under "" in any: one bit for each flyer.
    takers = [_takers(flyers, deck) for deck in decks]
    at_most = partial(_at_most, takers)

    def choices(first: int, spots: Spots) -> list[tuple[int, str]]:
        """Nearest first, without a sea that serves nobody whom a nearer one does not."""
        found = []
        for place, (spot, room) in enumerate(spots):
            if room < flyers[first].size:
                continue
            served: list[int] = []
            for sea in [spot] if spot else takers[place]:
                able = takers[place][sea] >> first
                if sea and able & 1 and all(able & ~nearer for nearer in served):
                    served.append(able)
                    found.append((place, sea))
        return sorted(found, key=lambda c: (not spots[c[0]][0], len(decks[c[0]].seas[c[1]])))

    def best(first: int, spots: Spots) -> tuple[Berth, ...]:
        if first == len(flyers):
            return ()
        if (first, spots) not in known:
            found: tuple[Berth, ...] = ()
            most = at_most(first, spots)
            for place, sea in choices(first, spots):
                room = spots[place][1] - flyers[first].size
                after = (*spots[:place], (sea, room), *spots[place + 1 :])
                if at_most(first + 1, after) >= len(found):
                    found = max(found, ((first, place, sea), *best(first + 1, after)), key=len)
                if len(found) == most or len(known) > MOST_TRIALS:
                    break
            else:
                if at_most(first + 1, spots) > len(found):
                    found = max(found, best(first + 1, spots), key=len)
            known[first, spots] = found
        return known[first, spots]

    return best(0, tuple(("", deck.room) for deck in decks))


def _takers(flyers: list[Flyer], deck: Deck) -> dict[str, int]:
    takers = {"": 0}
    for sea in sorted(deck.seas, key=lambda sea: len(deck.seas[sea])):
        if able := sum(1 << place for place, flyer in enumerate(flyers) if sea in flyer.seas):
            takers[sea] = able
            takers[""] |= able
    return takers


def _at_most(takers: list[dict[str, int]], first: int, spots: Spots) -> int:
    """No more than this many flyers, from the first on, can be berthed."""
    anyone = places = 0
    for place, (spot, room) in enumerate(spots):
        if room > 0:
            able = takers[place][spot] >> first
            anyone |= able
            places += min(room, able.bit_count())
    return min(places, anyone.bit_count())
