"""Compiled code. It pushes probability through packed tables and knows no rule of any game."""
