"""Running a Python file that the user has named. No name may come from a save or a request."""

import hashlib
import sys
import traceback
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from maproom.engine.errors import InputError


def import_file(path: Path, what: str) -> ModuleType:
    """The file as it is now. It runs again only once it has been edited."""
    if not path.is_file() or path.suffix != ".py":
        raise InputError(f"There is no {what} file {path}.")
    return _run(path.resolve(), path.read_bytes())


@lru_cache(maxsize=32)
def _run(path: Path, source: bytes) -> ModuleType:
    name = f"_{path.stem}_{hashlib.sha256(bytes(path)).hexdigest()[:8]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    try:
        # Not by import, whose bytecode cache can miss an edit made within the second.
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
        line = f" (line {own[-1].lineno})" if own else ""
        raise InputError(
            f"{path} cannot be loaded: {type(error).__name__}: {error}{line}"
        ) from error
    return module
