"""Turns are seasons, counted from 1."""

SEASONS = ("Spring", "Summer", "Fall", "Winter")


def year_of(turn: int, first_year: int) -> int:
    return first_year + (turn - 1) // len(SEASONS)


def date_of(turn: int, first_year: int) -> str:
    return f"{SEASONS[(turn - 1) % len(SEASONS)]} {year_of(turn, first_year)}"
