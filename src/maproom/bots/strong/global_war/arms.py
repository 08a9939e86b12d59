"""Global War's units as the planner weighs them."""

from maproom.bots.strong.zone_war.staff import Arm
from maproom.games.global_war.movement.shipping import TRANSPORT_ROOM
from maproom.games.global_war.tables import UnitType

FACES = 12
FIRST_STRIKE = 1.2
"""What firing before the first exchange multiplies a gun's hits by."""
FLAK = 0.1
"""What an AA gun's shots are worth, as hits an exchange."""
ELUSIVE = 0.3
"""The share of its fire that a submarine gives before it dives."""
BYSTANDERS = frozenset({"seaplane", "strategic", "ferry", "marker"})


def arm_of(kind: UnitType, damage: int = 0) -> Arm | None:
    """None for what the planner leaves to other habits."""
    if kind.traits & BYSTANDERS or not (kind.defence or kind.group == "transport"):
        return None
    attack, defence = (
        (max(0, n - damage * kind.wound)) / FACES for n in (kind.attack, kind.defence)
    )
    if kind.group == "artillery":
        attack, defence = FIRST_STRIKE * attack, FIRST_STRIKE * defence
    elif kind.group == "aa":
        attack, defence = 0, FLAK
    elif kind.group == "submarine":
        attack, defence = FIRST_STRIKE * attack, ELUSIVE * defence
    return Arm(
        kind.realm,
        attack,
        defence,
        0 if kind.group == "transport" else max(1, kind.hits - damage),
        kind.worth,
        kind.move,
        lends=(kind.group == "artillery") / FACES,
        borrows=(kind.group == "infantry" and attack > 0) / FACES,
        boards=kind.realm == "land" and "militia" not in kind.traits,
        heavy=kind.group != "infantry",
        hold=TRANSPORT_ROOM * (kind.group == "transport"),
        deck=kind.deck,
        needs_deck=int("carrier-borne" in kind.traits),
        dives=kind.group == "submarine",
    )
