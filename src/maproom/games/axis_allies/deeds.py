"""What a unit can have done this turn, besides `plans.ATTACK`. Stored games hold these words."""

from maproom.systems.zone_war.units import Unit

DONE = "done"
"""It does no more this turn."""
NEW = "new"
"""It was placed this turn."""
BOARDED = "boarded"
"""It went aboard this turn."""
LANDED = "landed"
"""It came into its battle from the sea."""
DROPPED = "dropped"
"""It came by parachute."""
MISSION = "mission"
"""It flies a bombing mission, whose name is a deed too, and joins no battle."""
SCRAMBLED = "scrambled"
INTERCEPTED = "intercepted"
DIVED = "dived"
"""A submarine that has left its battle."""
FOUGHT = "fought"
SHELLED = "shelled"
"""A ship that has bombarded a coast."""
BOUND = "to="
"""With a zone: the coast on which troops, and their transport, are to land."""


def bound_for(unit: Unit) -> str:
    return next((deed[len(BOUND) :] for deed in unit.did if deed.startswith(BOUND)), "")
