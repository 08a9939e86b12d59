"""Winning neutrals over without a war."""
