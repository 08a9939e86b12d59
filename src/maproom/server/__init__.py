"""The HTTP server: games, seats and bot workers."""
