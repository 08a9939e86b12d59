"""Each seat's bot, with the user's files that it is made from, to send to another machine."""

import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from maproom.bots.choices import plain_name


class Players(Struct, frozen=True):
    """Part of a job's key, so that an edited bot never carries on the games of the old one."""

    choices: dict[str, str]
    files: dict[str, bytes]
    """Weights and bots' files, by the path that a choice gives."""
    modules: dict[str, bytes]
    """The source of each `module:Class`, which a worker must have installed."""

    @classmethod
    def of(cls, choices: Mapping[str, str]) -> "Players":
        """`choices` are checked ones, as from `seat_bots`."""
        files, modules = {}, {}
        for choice in choices.values():
            source = _source(choice)
            if source and (plain_name(choice) or source.endswith(".py")):
                files[source] = Path(source).expanduser().read_bytes()
            elif file := getattr(sys.modules.get(source), "__file__", None):
                modules[source] = Path(file).read_bytes()
        return cls(dict(choices), files, modules)

    @contextmanager
    def unpacked(self) -> Iterator[dict[str, str]]:
        """The choices, pointed at a copy of each file that is not here just as it was."""
        with tempfile.TemporaryDirectory(prefix="maproom-bots-") as folder:
            copies = {}
            for number, (source, content) in enumerate(self.files.items()):
                path = Path(source).expanduser()
                if not (path.is_file() and path.read_bytes() == content):
                    copies[source] = Path(folder, f"{number}{path.suffix}")
                    copies[source].write_bytes(content)
            yield {
                seat: _with_source(choice, copies.get(_source(choice)))
                for seat, choice in self.choices.items()
            }


def _source(choice: str) -> str:
    return choice.partition("@")[2] if plain_name(choice) else choice.rpartition(":")[0].strip()


def _with_source(choice: str, path: Path | None) -> str:
    if path is None:
        return choice
    if plain_name(choice):
        return f"{choice.partition('@')[0]}@{path}"
    return f"{path}:{choice.rpartition(':')[2]}"
