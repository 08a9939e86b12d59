"""Guided first turns and how to win. What they say is data, in each game's `teaching` folder."""
