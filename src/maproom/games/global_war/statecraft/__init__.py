"""Treaties, annexations, civil wars and the road to war."""
