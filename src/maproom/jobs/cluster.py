"""Running jobs on a Dask cluster. Its workers need Maproom, but none of the caller's files."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

import cloudpickle

from maproom.engine.errors import InputError
from maproom.jobs.identity import code_version
from maproom.jobs.pools import Call, Pool

SECONDS_TO_CONNECT = 10


@contextmanager
def dask_cluster(address: str) -> Iterator[Pool]:
    client = _connect(address.strip())
    version = code_version()

    # Nested, so that it is sent whole: the scheduler needs no Maproom, and a worker can say so.
    def run(call: bytes) -> object:
        try:
            from maproom.jobs import identity, worker  # noqa: PLC0415
        except ImportError as error:
            raise LookupError(f"A Dask worker cannot load Maproom ({error}).") from None
        if identity.code_version() != version:
            raise LookupError("A Dask worker has another version of Maproom, or edited files.")
        return worker.answer_to(call)

    def submit(call: Call) -> Future[Any]:
        outer: Future[Any] = Future()
        sent = client.submit(run, cloudpickle.dumps(call), pure=False)
        held.add(sent)

        def deliver(_: object) -> None:
            held.discard(sent)
            try:
                answer = sent.result()
            except LookupError as error:
                answer = InputError(f"{error} Install this one there, and start it again.")
            except BaseException as error:
                answer = _lost(address, error)
            if isinstance(answer, Exception):
                outer.set_exception(answer)
            else:
                outer.set_result(answer)

        sent.add_done_callback(deliver)
        return outer

    def room() -> int:
        if client.status != "running":
            raise _lost(address, "the scheduler has gone")
        try:
            return 2 * int(sum(client.nthreads().values()))
        except OSError as error:
            raise _lost(address, error) from None

    held: set[Any] = set()
    with client:
        yield Pool(submit, room)


def _connect(address: str) -> Any:
    try:
        import distributed  # noqa: PLC0415 - an extra
    except ImportError:
        raise InputError("Dask is missing. Install Maproom with its `cluster` extra.") from None
    if not address:
        raise InputError("The scheduler's address is empty. It looks like tcp://HOST:8786.")
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (ValueError, TypeError) as error:
        reason = f"{address[:80]!r} is not an address like tcp://HOST:8786 ({str(error)[:200]})."
    except OSError:
        reason = f"No Dask scheduler answers at {address[:80]}."
    raise InputError(reason)


def _lost(address: str, cause: object) -> InputError:
    why = str(cause)[:200].rstrip(".") or type(cause).__name__
    return InputError(f"The cluster at {address} failed: {why}. Run this again to resume.")
