"""Resistance in occupied land."""
