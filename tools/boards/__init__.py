"""Draws a game board from Natural Earth and a recipe. See docs/boards.md."""
