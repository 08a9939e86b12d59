"""China 1936: a short first game."""
