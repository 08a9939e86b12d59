"""The questions that a player may leave to standing orders."""

from maproom.systems.zone_war.routines import routines

ROUTINES = CASUALTIES, SCRAMBLES, INTERCEPTION = routines("IPP")
