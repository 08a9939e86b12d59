"""Axis & Allies 1940, second edition."""
