"""The client's bundle and the charts: zipped once, and cached by the browser."""

import gzip
import hashlib
import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from maproom.games import catalog
from maproom.server.access import Keys, Served, any_key, holder_of

STATIC = Path(__file__).with_name("static")
HASHED_NAME = re.compile(r".+-[A-Z0-9]{8}\.\w+")
# The built-in table only: Windows' registry can call a script plain text.
TYPES = mimetypes.MimeTypes()

router = APIRouter()


@router.get("/api/charts/{chart_id}", dependencies=[Depends(any_key)])
def chart(request: Request, served: Served, keys: Keys, chart_id: str, game: str = "") -> Response:
    """With a `game`, the chart that it keeps of its own map, if it does."""
    if game:
        holder_of(served, keys, game)
    kept = catalog.own_map(served.library.open(game).game.tables) if game else None
    if not kept and (path := catalog.chart_paths().get(chart_id)):
        return _send(request, path)
    drawing = kept.drawing.encode() if kept else catalog.added_drawing(chart_id)
    if drawing is None:
        raise HTTPException(404, "There is no such chart.")
    return _answer(request, "chart.json", *_pack(drawing))


@router.api_route("/{name:path}", methods=["GET", "HEAD"])
def client(request: Request, name: str) -> Response:
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*.*")}
    if (name or "index.html") in files:
        return _send(request, files[name or "index.html"])
    if not name:
        raise HTTPException(503, "The client has not been built. Run `make play`.")
    raise HTTPException(404, "There is nothing at this address.")


def _send(request: Request, path: Path) -> Response:
    return _answer(request, path.name, *_zipped(path, path.stat().st_mtime_ns))


def _answer(request: Request, name: str, zipped: bytes, tag: str) -> Response:
    lasting = HASHED_NAME.fullmatch(name)
    headers = {
        "ETag": tag,
        "Cache-Control": "private, max-age=31536000, immutable" if lasting else "private, no-cache",
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    kind = TYPES.guess_type(name)[0] or "application/octet-stream"
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Response(gzip.decompress(zipped), headers=headers, media_type=kind)


@lru_cache(maxsize=64)
def _zipped(path: Path, modified: int) -> tuple[bytes, str]:
    return _pack(path.read_bytes())


@lru_cache(maxsize=8)
def _pack(data: bytes) -> tuple[bytes, str]:
    return gzip.compress(data, compresslevel=6), f'W/"{hashlib.sha256(data).hexdigest()[:32]}"'
