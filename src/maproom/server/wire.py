"""Bodies in and out. msgspec reads and writes them, within a limit of size."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar

import msgspec
from fastapi import HTTPException, Request, Response

from maproom.engine.errors import InputError
from maproom.server.messages import Problem

T = TypeVar("T")
MB = 2**20
MOST_BODY_BYTES = MB
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def problem(status: int, message: str, rule: str = "") -> Response:
    return reply(Problem(message, rule), status)


async def chunks(request: Request, most: int) -> AsyncIterator[bytes]:
    too_large = HTTPException(413, f"That is too large. The limit is {most // MB} MB.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    async for chunk in request.stream():
        most -= len(chunk)
        if most < 0:
            raise too_large
        yield chunk


async def read_body(request: Request, most: int) -> bytes:
    data = bytearray()
    async for chunk in chunks(request, most):
        data += chunk
    return bytes(data)


def body(kind: type[T]) -> Callable[[Request], Awaitable[T]]:
    """A dependency that gives a route its JSON body: `Annotated[Act, Depends(body(Act))]`."""

    async def read(request: Request) -> T:
        data = await read_body(request, MOST_BODY_BYTES)
        if _NUL.search(data):
            raise InputError("That holds a NUL character. If it is a file, save it as UTF-8 text.")
        try:
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"The request cannot be read: {str(error)[:200]}") from None

    return read
