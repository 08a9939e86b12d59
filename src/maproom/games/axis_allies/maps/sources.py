"""The files of a map, taken from a folder or a zip within limits. Nothing is unpacked to disk."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

import msgspec

from maproom.engine.errors import InputError

MB = 2**20
MOST_ZIP_BYTES = 512 * MB
MOST_FILE_BYTES = 16 * MB
MOST_BYTES_IN_ALL = 48 * MB
MOST_FILES = 50_000
MOST_LISTING_BYTES = 8 * MB
MOST_GAMES = 40
MOST_MARKUP = 400_000
"""Tags and attributes in a game file. Each takes far more room in memory than on disk."""

POLYGONS, CENTRES, PROPERTIES = "polygons.txt", "centers.txt", "map.properties"
PICTURE_FOLDERS = ("basetiles", "relieftiles", "units", "flags", "sounds")

Opener = Callable[[], IO[bytes]]


@dataclass(frozen=True)
class MapFiles:
    games: dict[str, bytes]
    """Each game file, by its name."""
    polygons: str
    centres: str
    properties: str


def files_at(path: Path) -> MapFiles:
    """The map in a folder or a zip, or one game file of a map's folder."""
    if path.is_dir():
        return _gather(dict(_walk(path)))
    if not path.is_file():
        raise InputError(f"There is no folder or file at {path}.")
    if path.suffix.lower() == ".xml":
        return _one_game(path.absolute())
    with path.open("rb") as file:
        return files_in_zip(file)


def files_in_zip(file: IO[bytes]) -> MapFiles:
    _check_size("The zip", file.seek(0, os.SEEK_END), MOST_ZIP_BYTES)
    file.seek(0)
    if file.read(2) != b"PK":
        raise InputError("This is not a TripleA map. Give the map's folder, or its zip.")
    with _as_damage(), zipfile.ZipFile(_Sipped(file)) as archive:
        members = {member.filename: member for member in archive.infolist()}
        return _gather({name: partial(_unzip, archive, each) for name, each in members.items()})


def files_given(text: bytes) -> MapFiles:
    """The map among the files that a browser picked from a folder: JSON of Base64 by path."""
    _check_count(text.count(b":"))
    try:
        files = msgspec.json.decode(text, type=dict[str, bytes])
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"The folder cannot be read: {str(error)[:200]}") from None
    return _gather({name: partial(io.BytesIO, data) for name, data in files.items()})


def _one_game(path: Path) -> MapFiles:
    for folder in path.parents[:3]:
        beside = {name: folder / name for name in (POLYGONS, CENTRES, PROPERTIES)}
        if beside[POLYGONS].is_file():
            beside[f"games/{path.name}"] = path
            return _gather({name: _opener(each) for name, each in beside.items() if each.is_file()})
    raise InputError(f"{path.name} is not in a map's folder: there is no {POLYGONS} above it.")


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _walk(root: Path) -> Iterator[tuple[str, Opener]]:
    seen, top = 0, root.resolve()
    for folder, inner, names in os.walk(root):
        seen += len(inner) + len(names)
        _check_count(seen)
        inner[:] = [n for n in inner if n[0] != "." and n.lower() not in PICTURE_FOLDERS]
        for path in (Path(folder, name) for name in names if _is_wanted(name.lower())):
            if not path.resolve().is_relative_to(top):
                raise InputError(f"{path.name!r} is a link to a file outside the map's folder.")
            if path.is_file():
                yield path.relative_to(root).as_posix(), _opener(path)


def _is_wanted(name: str) -> bool:
    return name in (POLYGONS, CENTRES, PROPERTIES) or name.endswith(".xml")


def _gather(listing: Mapping[str, Opener]) -> MapFiles:
    _check_count(len(listing))
    paths = {_inside(name): opener for name, opener in listing.items()}
    # Archivers and editors leave hidden twins of files about.
    paths = {
        path: opener
        for path, opener in paths.items()
        if _is_wanted(path.name.lower())
        and not any(part.startswith((".", "__MACOSX")) for part in path.parts)
    }
    root = _root(list(paths))
    beside = {path.name.lower(): path for path in paths if path.parent == root}
    if CENTRES not in beside:
        raise InputError(f"This map has no {CENTRES} beside its {POLYGONS}.")
    room = MOST_BYTES_IN_ALL

    def read(path: PurePosixPath) -> bytes:
        nonlocal room
        with paths[path]() as file:
            data = file.read(MOST_FILE_BYTES + 1)
        _check_size(repr(path.name[:80]), len(data), MOST_FILE_BYTES)
        room -= len(data)
        _check_size("The map's text", MOST_BYTES_IN_ALL - room, MOST_BYTES_IN_ALL)
        return data

    def text(name: str) -> str:
        data = read(beside[name]) if name in beside else b""
        if b"\0" in data:
            raise InputError(f"{name} is not UTF-8 text. Save it as UTF-8.")
        return data.decode("utf-8-sig", "replace")

    games = {str(path.relative_to(root)): read(path) for path in _games(list(paths), root)}
    for name, data in games.items():
        if data.count(b"<") + data.count(b"=") > MOST_MARKUP:
            limit = f"the limit is {MOST_MARKUP:,} tags and attributes"
            raise InputError(f"{name[-80:]!r} is too large: {limit}.")
    return MapFiles(games, text(POLYGONS), text(CENTRES), text(PROPERTIES))


def _inside(name: str) -> PurePosixPath:
    path = PurePosixPath(name.replace("\\", "/")) if len(name) < 1000 else None
    if path is None or path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", name):
        raise InputError(f"This map holds a path that leads outside it: {name[:80]!r}.")
    return path


def _root(paths: list[PurePosixPath]) -> PurePosixPath:
    """The folder that holds the drawing. A map may keep other skins further down."""
    roots = sorted(
        (path.parent for path in paths if path.name.lower() == POLYGONS),
        key=lambda root: len(root.parts),
    )
    if not roots:
        raise InputError(f"This is not a whole TripleA map: it has no {POLYGONS}.")
    folders = {path.parent.parent for path in paths if path.parent.name.lower() == "games"}
    playable = [root for root in roots if root in folders] or roots
    if len(playable) > 1 and playable[0] not in playable[1].parents:
        raise InputError("There are several maps here. Add them one at a time.")
    return playable[0]


def _games(paths: list[PurePosixPath], root: PurePosixPath) -> list[PurePosixPath]:
    below = [path for path in paths if path.suffix.lower() == ".xml" and root in path.parents]
    games = [path for path in below if path.relative_to(root).parts[0].lower() == "games"] or below
    if not games:
        raise InputError("This map has no game file: there is no XML file in its games folder.")
    if len(games) > MOST_GAMES:
        raise InputError(f"This map has more game files than the limit of {MOST_GAMES}.")
    return sorted(games)


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    _check_size(repr(PurePosixPath(member.filename).name[:80]), member.file_size, MOST_FILE_BYTES)
    # zipfile unpacks the other methods with no bound on memory, and TripleA reads none of them.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("This zip is packed by an unusual method. Zip it again with Deflate.")
    if member.flag_bits & 1:
        raise InputError("This zip is locked with a password.")
    return archive.open(member)


class _Sipped(io.RawIOBase):
    """A zip whose list of files is bounded: zipfile reads the list whole, and first."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def read(self, size: int = -1) -> bytes:
        start = self._file.tell()
        is_listing = self._file.read(4) == b"PK\x01\x02"
        self._file.seek(start)
        if is_listing:
            _check_size("The zip's list of files", size, MOST_LISTING_BYTES)
        return self._file.read(min(size, MOST_FILE_BYTES + 1))


@contextmanager
def _as_damage() -> Iterator[None]:
    damage = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError
    try:
        yield
    except (*damage, ValueError, OverflowError) as error:
        raise InputError("This zip is cut short or damaged. Download it again.") from error


def _check_count(files: int) -> None:
    if files > MOST_FILES:
        raise InputError(f"This is too large for a map: it holds over {MOST_FILES:,} files.")


def _check_size(what: str, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{what} is too large: the limit is {most // MB} MB.")
