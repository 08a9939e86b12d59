"""Reading a small text file that a user has brought."""

from pathlib import Path

from maproom.engine.errors import InputError
from maproom.engine.typed_toml import MOST_CHARACTERS


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(MOST_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
