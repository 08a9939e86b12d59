"""East vs West: the war after the war."""
