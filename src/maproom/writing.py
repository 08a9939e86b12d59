"""Writing a file so that, whatever happens, there is either the old one or the whole new one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A place to write, which takes the place of `path` unless an error is raised."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".maproom-") as folder:
        draft = Path(folder, "draft")
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def write_atomically(path: Path, data: bytes) -> None:
    with drafting(path) as draft:
        draft.write_bytes(data)
