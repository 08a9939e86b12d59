"""`python -m tools.released_games` saves a game in mid-play of each scenario that has none.

Run it before a release, and commit the files. They must open in every later version.
"""

import sys
from itertools import islice
from pathlib import Path

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.bots.roster import bots_for
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.games import catalog
from maproom.store.journal import Header, KeptDice, Scribe
from maproom.store.savefile import SUFFIX, Cover, encode_save
from maproom.writing import write_atomically

FOLDER = Path(__file__).parents[1] / "tests" / "store" / "released"
LEAST_ACTIONS, MOST_ACTIONS = 100, 250


def missing(folder: Path) -> list[str]:
    shipped = [scenario.id for box in catalog.boxes() for scenario in box.scenarios]
    return [each for each in shipped if not (folder / f"{each}{SUFFIX}").exists()]


def write(scenario: str, folder: Path) -> Path:
    """It stops in the middle of a battle if one comes, since the most steps are waiting then."""
    game = catalog.open_game(catalog.choose_setup(scenario))
    scribe = Scribe(KeptDice(SeededDice.from_number(1).seed))
    table = Table(game, scribe.dice)
    entries = [scribe.write("start", table, table.opening)]
    name = "quick" if "quick" in bots_for(scenario) else "random"
    bots = {seat.id: make_bot(name, game, seat.id) for seat in game.scenario.seats}
    for move in islice(autoplay(table, bots), MOST_ACTIONS):
        if table.state.result is not None:
            break
        entries.append(scribe.action(table, *move))
        if len(entries) > LEAST_ACTIONS and getattr(table.state, "battle", None):
            break
    path, cover = folder / f"{scenario}{SUFFIX}", Cover("", {}, Header.of(game, scribe.dice.seed))
    write_atomically(path, encode_save(cover, entries))
    return path


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(exist_ok=True)
    for scenario in missing(folder):
        path = write(scenario, folder)
        print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
