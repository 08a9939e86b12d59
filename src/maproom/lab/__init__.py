"""The balance laboratory: series of games between bots, their statistics and their report."""
