"""`maproom serve` with the toy game alone: `python -m tests.toy.serve --port 8123`."""

import sys

from maproom.cli.main import main
from maproom.jobs.worker import Worker
from tests.toy.shelf import shelve

# A server's bots are not seeded, and one that offered the round's truce would leave none to test.
NO_OFFERS = "from maproom.bots import random_bot; random_bot.OPTIONAL_CHANCE = 0"

if __name__ == "__main__":
    shelve(setattr)
    *python, start = Worker.command
    Worker.command = (*python, f"{NO_OFFERS}; {start}")
    main(["serve", "--no-browser", *sys.argv[1:]])
