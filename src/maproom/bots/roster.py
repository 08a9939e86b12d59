"""Which bots can play which game."""

from importlib.util import find_spec

from maproom.bots.bot import BOT_NAMES
from maproom.games import catalog


def bots_for(scenario_id: str) -> tuple[str, ...]:
    package = catalog.folder_of(scenario_id).name
    return tuple(
        name
        for name in BOT_NAMES
        if name == "random" or find_spec(f"maproom.bots.{name}.{package}") is not None
    )
