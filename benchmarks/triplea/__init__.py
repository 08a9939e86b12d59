"""Playing and timing Maproom against TripleA, through a driver that is kept elsewhere."""
