"""The ways in which a kernel is compiled."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
_INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
_HOT = {"_nrt": False, "fastmath": {"contract", "reassoc"}}


@cache
def _fingerprint(folder: Path) -> int:
    return zlib.crc32(b"".join(map(Path.read_bytes, sorted(folder.glob("*.py")))))


def entry(function: F) -> F:
    """Called from Python, kept on disk, and free to run beside other threads."""
    # Numba's cache would miss a change to a helper in another file; a new name does not.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent):08x}"
    options = {"cache": True, "nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(F, _njit(**options)(function))


def allocating(function: F) -> F:
    """Called only from other kernels."""
    return cast(F, _njit(**_INNER)(function))


def hot(function: F) -> F:
    """As `allocating`, but it makes no array, so it is spared the counting of references."""
    return cast(F, _njit(**_INNER, **_HOT)(function))


def inlined(function: F) -> F:
    """As `hot`, for a function that would cost more to hand its tables to than to run."""
    return cast(F, _njit(**_INNER, **_HOT, forceinline=True)(function))
