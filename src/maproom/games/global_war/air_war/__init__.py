"""Raids from the air, barrages and scrambling."""
