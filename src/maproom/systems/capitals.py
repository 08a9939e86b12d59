"""What every game with capitals warns of."""

from maproom.engine.decisions import Cautions, warn


def empty_capital(name: str) -> Cautions:
    return warn("Empty capital", f"No troops are left to hold {name}, your capital.")
