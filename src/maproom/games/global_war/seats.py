"""The places at a Global War table."""

from maproom.engine.game import Seat

SIDES = {"axis": "Axis", "allies": "Allies", "comintern": "Comintern"}
SEATS = (
    Seat("germany", "Germany", "axis", "#5d666f", "Arms first, and chooses when the war begins"),
    Seat("ccp", "CCP", "comintern", "#d9534a", "A guerrilla army that grows by persuasion"),
    Seat("ussr", "USSR", "comintern", "#9c2f2a", "Slow to wake, and hard to stop"),
    Seat("japan", "Japan", "axis", "#e59a2f", "A great fleet, and China at the door"),
    Seat("britain", "Commonwealth", "allies", "#c2a267", "Britain, India and ANZAC as one"),
    Seat("france", "France", "allies", "#4a78b8", "Must hold Paris, or fight on from abroad"),
    Seat("italy", "Italy", "axis", "#7d5a3c", "A small purse and a sea to win"),
    Seat("kmt", "KMT", "allies", "#6f62a8", "Nationalist China, with a war on two fronts"),
    Seat("usa", "USA", "allies", "#5b8a4b", "The arsenal, once it is roused"),
)


def seats(*ids: str) -> tuple[Seat, ...]:
    by_id = {seat.id: seat for seat in SEATS}
    return tuple(by_id[seat] for seat in ids)
