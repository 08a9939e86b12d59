"""Reading a small text file that a user has brought."""

from pathlib import Path

from maproom.engine.errors import InputError


def read_text(path: Path) -> str:
    from maproom.engine.typed_toml import MOST_CHARACTERS  # noqa: PLC0415 - keeps --help quick

    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(MOST_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
