"""Research, and what the technologies do."""
