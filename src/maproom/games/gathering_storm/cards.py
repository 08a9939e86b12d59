"""What an event card says, and turning one up."""

from maproom.engine.decisions import Card
from maproom.games.gathering_storm.deck import Happening
from maproom.games.gathering_storm.europe import Europe

WHEN_SHOWN = {
    "support": "Secret until a crisis or the end of the turn.",
    "income": "Shown at once.",
    "purge": "Shown at once.",
    "influence": "Secret until diplomacy is resolved.",
    "envoy": "Shown when diplomacy begins.",
    "subversion": "Shown when diplomacy begins.",
    "research": "Shown with your orders.",
    "free-build": "Shown with your orders.",
    "no-builds": "Shown with your orders.",
}
EFFECTS = {
    "index": "Aggression index {amount:+} this turn.",
    "civil-war": "Civil war in {target}, unless it has had one.",
    "dispute": "Each alliance that can must place a counter in {target}.",
    "flag": "One flag leaves {target}.",
    "atomic": "Atomic research opens.",
    "support": "Support and tile points {amount:+} this turn.",
    "income": "Income {amount:+}.",
    "purge": "Purge events {amount:+}.",
    "influence": "Diplomatic strength +{strength} in {target}.",
    "envoy": "One extra diplomatic counter may be placed.",
    "research": "{steps} free steps of {target} research.",
    "free-build": "One Reserve unit is built free.",
    "no-builds": "No unit may be built this turn.",
    "subversion": "A flag in a rival power, unless it pays to stop you.",
}


def card_face(play: Europe, power: str, card: int) -> Card:
    event = play.happening(power, card)
    lines = (effect(play, event), WHEN_SHOWN.get(event.kind, ""))
    colour = play.values.powers[power].colour
    return Card(str(card), event.title, lines, play.name(power), str(card), colour)


def effect(play: Europe, event: Happening) -> str:
    values = play.values
    return EFFECTS.get(event.kind, "Nothing happens.").format(
        amount=event.amount,
        target=play.name(event.target) if event.target in values.minors else event.target,
        strength=values.diplomacy.event_strength,
        steps=values.research.event_steps,
    )


def play_events(play: Europe, power: str, *kinds: str) -> list[Happening]:
    """Turn up a power's cards of these kinds, and announce them."""
    events = play.show(power, *kinds)
    for event in events:
        text = f"{play.name(power)} plays “{event.title}”. {effect(play, event)}"
        play.log(text, "GS-events", nation=power)
    return events
