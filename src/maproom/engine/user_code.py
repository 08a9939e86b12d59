"""Running a Python file that the user has named. No name may come from a save or a request."""

import hashlib
import importlib.util
import sys
import traceback
from pathlib import Path
from types import ModuleType

from maproom.engine.errors import InputError


def import_file(path: Path, what: str) -> ModuleType:
    if not path.is_file() or path.suffix != ".py":
        raise InputError(f"There is no {what} file {path}.")
    name = f"_{path.stem}_{hashlib.sha256(bytes(path.resolve())).hexdigest()[:8]}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == spec.origin]
        line = f" (line {own[-1].lineno})" if own else ""
        raise InputError(
            f"{path} cannot be loaded: {type(error).__name__}: {error}{line}"
        ) from error
    return module
