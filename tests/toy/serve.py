"""`maproom serve` with the toy game alone: `python -m tests.toy.serve --port 8123`."""

import sys

from maproom.cli.main import main
from tests.toy.shelf import shelve

if __name__ == "__main__":
    shelve(setattr)
    main(["serve", "--no-browser", *sys.argv[1:]])
