"""War and peace, conquest, surrender and victory."""
