"""Routes that add, list and remove TripleA maps."""

import tempfile
import threading
from collections.abc import AsyncIterator, Callable
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Request, Response

from maproom.engine.errors import unknown
from maproom.games import catalog
from maproom.games.axis_allies.maps import installed, sources
from maproom.games.axis_allies.maps.downloads import downloaded
from maproom.server.map_messages import Maps
from maproom.server.wire import body, chunks, read_body, reply

router = APIRouter(prefix="/api/maps")

MOST_FOLDER_BYTES = sources.MOST_BYTES_IN_ALL * 4 // 3

# Drawing a map takes much memory, so they go one at a time.
_adding = threading.Lock()


async def _zip_file(request: Request) -> AsyncIterator[IO[bytes]]:
    """On disk, since a map's zip is mostly pictures that are never read."""
    with tempfile.TemporaryFile() as file:
        async for chunk in chunks(request, sources.MOST_ZIP_BYTES):
            file.write(chunk)
        yield file


async def _folder(request: Request) -> bytes:
    return await read_body(request, MOST_FOLDER_BYTES)


@router.get("")
def maps() -> Response:
    return reply(Maps([label.summary for label in installed.labels()], list(downloaded())))


@router.post("")
def add_zip(file: Annotated[IO[bytes], Depends(_zip_file)]) -> Response:
    return _add(lambda: sources.files_in_zip(file))


@router.post("/folder")
def add_folder(data: Annotated[bytes, Depends(_folder)]) -> Response:
    return _add(lambda: sources.files_given(data))


@router.post("/downloaded")
def add_downloaded(name: Annotated[str, Depends(body(str))]) -> Response:
    found = downloaded()
    if name not in found:
        raise unknown("downloaded map", name, found)
    return _add(lambda: sources.files_at(found[name]))


@router.delete("/{scenario_id}")
def remove(scenario_id: str) -> Response:
    installed.remove(scenario_id)
    return Response(status_code=204)


def _add(files: Callable[[], sources.MapFiles]) -> Response:
    from maproom.games.axis_allies.maps.adding import add_map  # noqa: PLC0415 - Shapely is slow

    with _adding:
        return reply(add_map(files(), catalog.shipped_ids()), 201)
