"""Battles and raids."""
