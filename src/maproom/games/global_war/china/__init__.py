"""China: the civil war, the warlords, and the invader."""
