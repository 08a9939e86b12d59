"""Colours for overlays. Any two can be told apart with each kind of colour blindness."""

import re

COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
"""How any colour in a game is written."""

GREEN = "#479c63"
BLUE = "#6cb8f0"
RED = "#b43a11"
AMBER = "#f2c440"
GREY = "#d1d1cb"
PURPLE = "#5b3f9e"
PINK = "#de839d"
BROWN = "#533e2b"
ALL = (GREEN, BLUE, RED, AMBER, PURPLE, PINK, BROWN, GREY)
