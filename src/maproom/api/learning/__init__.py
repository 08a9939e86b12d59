"""Every game as a PettingZoo environment."""
