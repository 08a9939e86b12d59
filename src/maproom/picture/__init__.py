"""Boards and positions as SVG, for notebooks and reports."""
