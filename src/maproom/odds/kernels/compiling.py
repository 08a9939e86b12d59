"""The ways in which a kernel is compiled."""

import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from threading import get_ident
from typing import Any, TypeVar, cast

import numba
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
_INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
_HOT = {"_nrt": False, "fastmath": {"contract", "reassoc"}}


class _NotOnDiskError(Exception):
    pass


class _Refusal(event.Listener):
    def __init__(self) -> None:
        self._thread = get_ident()

    def on_start(self, _: event.Event) -> None:
        if get_ident() == self._thread:
            raise _NotOnDiskError

    def on_end(self, _: event.Event) -> None:
        pass


def done_without_compiling(work: Callable[[], object]) -> bool:
    """Do some work, but give it up if it needs a kernel that is not yet on disk."""
    watching: Any = event.install_listener
    try:
        with watching("numba:compile", _Refusal()):
            work()
    except _NotOnDiskError:
        return False
    return True


def _compile_once(compile: Callable[[Any], object], lock: Path, signature: Any) -> object:
    """A process that needs what another is compiling waits for it, and does not start afresh."""
    if done_without_compiling(partial(compile, signature)):
        return compile(signature)
    from filelock import FileLock  # noqa: PLC0415 - slow to import, and seldom needed

    with FileLock(lock):
        return compile(signature)


@cache
def _fingerprint(folder: Path) -> int:
    return zlib.crc32(b"".join(map(Path.read_bytes, sorted(folder.glob("*.py")))))


def entry(function: F) -> F:
    """Called from Python, kept on disk, and free to run beside other threads."""
    # Numba's cache would miss a change to a helper in another file; a new name does not.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent):08x}"
    options = {"cache": True, "nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    kernel = _njit(**options)(function)
    lock = Path(kernel.stats.cache_path, f"{function.__name__}.lock")
    kernel.compile = partial(_compile_once, kernel.compile, lock)
    return cast(F, kernel)


def allocating(function: F) -> F:
    """Called only from other kernels."""
    return cast(F, _njit(**_INNER)(function))


def hot(function: F) -> F:
    """As `allocating`, but it makes no array, so it is spared the counting of references."""
    return cast(F, _njit(**_INNER, **_HOT)(function))


def inlined(function: F) -> F:
    """As `hot`, for a function that would cost more to hand its tables to than to run."""
    return cast(F, _njit(**_INNER, **_HOT, forceinline=True)(function))
