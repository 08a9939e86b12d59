"""Where Maproom keeps its data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The data folder, made for its owner alone if it is new: it holds the seeds of the dice."""
    named = os.environ.get("MAPROOM_HOME")
    folder = Path(named).expanduser() if named else user_data_path("maproom", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
