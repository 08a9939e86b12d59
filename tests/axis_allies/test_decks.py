"""Matching aircraft to carriers, where the ways to do it are too many to try."""

from collections import Counter

from maproom.systems.zone_war.decks import Deck, Flyer, match

# From a game of Global 1940: the seas in each aircraft's reach, and each carrier's voyages.
REACHES = ["d", *["h"] * 3, *["abcdefg"] * 7]
VOYAGES = [
    {"a": 2, "h": 2, "e": 3, "d": 3, "b": 3},
    {"a": 2, "h": 2, "e": 3, "d": 3, "b": 3},
    {},
    {"h": 3},
    {"a": 1, "e": 2, "d": 2, "b": 2, "f": 3, "g": 3, "c": 3, "h": 3},
    {"d": 1},
]


def test_ten_of_eleven_aircraft_find_room_on_five_carriers():
    flyers = [Flyer(None, 1, {sea: (sea,) for sea in reach}) for reach in REACHES]
    decks = [Deck(None, 2, {sea: (sea,) * far for sea, far in each.items()}) for each in VOYAGES]
    berths = match(flyers, decks)
    assert len({flyer for flyer, _, _ in berths}) == 10
    assert all(sea in REACHES[flyer] and sea in VOYAGES[deck] for flyer, deck, sea in berths)
    assert list(Counter((deck, sea) for _, deck, sea in berths).values()) == [2] * 5
