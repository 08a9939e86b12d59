"""The first launch: kernels are compiled once, and not in the worker that players wait on."""

import os
import subprocess
import sys
import time
from concurrent.futures import Future
from functools import partial
from pathlib import Path

KERNEL = """
from maproom.odds.kernels.compiling import done_without_compiling, entry

@entry
def double(number):
    return 2 * number

was_ready = done_without_compiling(lambda: double(1))
print(was_ready, double(21), len(double.stats.cache_misses) > 0, len(double.stats.cache_hits) > 0)
"""


def test_a_kernel_is_compiled_only_when_allowed_and_then_read_from_disk(tmp_path):
    (script := tmp_path / "kernel.py").write_text(KERNEL, encoding="utf-8")
    run = partial(subprocess.check_output, [sys.executable, script], text=True)
    assert [run().split(), run().split()] == [
        ["False", "42", "True", "False"],
        ["True", "42", "False", "True"],
    ]


def write_pid_when_told(folder):
    while not Path(folder, "go").exists():
        time.sleep(0.01)
    Path(folder, "pid").write_text(str(os.getpid()), encoding="utf-8")


def test_the_page_is_told_of_compiling_while_the_worker_stays_free(client, tmp_path, monkeypatch):
    served = client.app.state.services
    assert client.get("/api/odds/compiling").json() is False
    lacking, sent = Future(), []
    lacking.set_result([warm_up := partial(write_pid_when_told, tmp_path)])
    with monkeypatch.context() as patch:
        patch.setattr(served.bots, "send", lambda call: sent.append(call) or lacking)
        served.warming.start()
        assert client.get("/api/odds/compiling").json() is True
        (tmp_path / "go").touch()
        while client.get("/api/odds/compiling").json():
            time.sleep(0.02)
    assert sent[-1] is warm_up, "The worker then loads what was compiled."
    assert int((tmp_path / "pid").read_text(encoding="utf-8")) != os.getpid()
