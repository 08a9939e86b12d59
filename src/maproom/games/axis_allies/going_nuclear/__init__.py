"""Going Nuclear, with its 1940 values."""

from maproom.games.axis_allies.going_nuclear import delivery, industry
from maproom.games.axis_allies.going_nuclear.theatre import with_pieces
from maproom.games.axis_allies.hooks import Hooks

__all__ = ["RULES", "with_pieces"]
RULES = Hooks.combine([industry.RULES, delivery.RULES])
