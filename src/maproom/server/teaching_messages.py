"""The bodies of the routes for learning a game."""

from maproom.teaching.coach import Coaching
from maproom.teaching.guides import Guide

OTHER_BODIES = (Coaching, Guide)
