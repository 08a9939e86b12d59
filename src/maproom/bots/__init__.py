"""Computer players, and the loop that lets them play."""
