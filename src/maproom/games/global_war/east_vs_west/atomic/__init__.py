"""East vs West's own atomic bomb."""
