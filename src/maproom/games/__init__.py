"""One package for each game. `catalog` finds them; no game imports another."""
