"""Combat and non-combat movement."""
