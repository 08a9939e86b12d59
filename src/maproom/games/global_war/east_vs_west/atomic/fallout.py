"""Radiation is counted and drawn as in Going Nuclear, whether or not that is on."""

from maproom.games.global_war.going_nuclear import fallout

RULES = fallout.RULES
