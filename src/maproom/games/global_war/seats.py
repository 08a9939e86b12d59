"""The places at a Global War table."""

from maproom.engine.game import Seat

SIDES = {"axis": "Axis", "allies": "Allies", "comintern": "Comintern"}
SEATS = (
    Seat("germany", "Germany", "axis", "#52575e", "Arms first, and chooses when the war begins"),
    Seat("ccp", "CCP", "comintern", "#e56e71", "A guerrilla army that grows by persuasion"),
    Seat("ussr", "USSR", "comintern", "#8c170c", "Slow to wake, and hard to stop"),
    Seat("japan", "Japan", "axis", "#e6a336", "A great fleet, and China at the door"),
    Seat("britain", "Commonwealth", "allies", "#d9bd90", "Britain, India and ANZAC as one"),
    Seat("france", "France", "allies", "#376bb8", "Must hold Paris, or fight on from abroad"),
    Seat("italy", "Italy", "axis", "#674b3a", "A small purse and a sea to win"),
    Seat("kmt", "KMT", "allies", "#9681d2", "Nationalist China, with a war on two fronts"),
    Seat("usa", "USA", "allies", "#547b4a", "The arsenal, once it is roused"),
)


def seats(*ids: str) -> tuple[Seat, ...]:
    by_id = {seat.id: seat for seat in SEATS}
    return tuple(by_id[seat] for seat in ids)
