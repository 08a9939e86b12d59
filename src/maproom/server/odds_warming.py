"""Getting the odds kernels ready while the server is already answering."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

COMPILE = "from maproom.games.calculators import warm_up; warm_up()"


@contextmanager
def warming() -> Iterator[None]:
    """Another process fills the cache on disk: compiling here would slow every move."""
    compiler = subprocess.Popen(
        [sys.executable, "-P", "-c", COMPILE],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    stopping = threading.Event()

    def load() -> None:
        from numba.core.compiler_lock import global_compiler_lock  # noqa: PLC0415

        from maproom.games.calculators import warm_up  # noqa: PLC0415

        # A bot that wants odds meanwhile waits at this lock, and then finds them in the cache.
        with global_compiler_lock:
            compiler.wait()
        if compiler.returncode == 0 and not stopping.is_set():
            warm_up()

    loader = threading.Thread(target=load, name="odds")
    loader.start()
    try:
        yield
    finally:
        stopping.set()
        compiler.terminate()
        loader.join()
