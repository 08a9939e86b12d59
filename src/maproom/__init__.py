"""Maproom: a table for WWII grand-strategy board games that knows the rules."""
