"""The marks and deeds of a unit that more than one rule reads.

A mark lasts until a rule takes it off. A deed is forgotten as the turn ends; the commonest,
`ATTACK`, belongs to `zone_war.plans`. Stored games hold these words, so they never change.
"""

# Marks
PATROL = "patrol"
RAIDING = "raiding"
DOCKED = "docked"
IDLE = "idle"
"""A docked ship whose sailors were lost ashore."""

# Deeds
DONE = "done"
"""It moves no more this turn."""
FOUGHT = "fought"
LANDING = "landing"
"""It attacks from the sea."""
ASSAULT = "assault"
"""It lands from an attack transport."""
UNLOADED = "unloaded"
DROPPED = "dropped"
"""It attacks by parachute."""
CARRYING = "carrying"
"""An aircraft with paratroops aboard."""
GROUNDED = "grounded"
DIVED = "dived"
SCRAMBLED = "scrambled"
RAID = "raid"
"""It is over a zone that it has come to bomb, or escorts those that have."""
HARBOUR_RAID = "harbour-raid"
