"""The teaching map's files, to be packed and spoiled in many ways."""

import io
import zipfile
from pathlib import Path

from maproom.games import catalog

TEACHING_MAP = catalog.GAMES / "axis_allies/data/europe-1941"

SHARED = Path(__file__).parents[4] / "shared"
GAME = "games/europe-1941.xml"
ADDED = "small-war"


def sample(changes=None, prefix=""):
    """The files by path, under a name of their own. A change of None takes a file out."""
    files = {
        path.relative_to(TEACHING_MAP).as_posix(): path.read_bytes()
        for path in TEACHING_MAP.rglob("*.*")
    }
    files[GAME] = files[GAME].replace(b"Europe 1941", b"Small War")
    for name, change in (changes or {}).items():
        files[name] = change(files[name]) if callable(change) else change
    return {prefix + name: data for name, data in files.items() if data is not None}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unpacked(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
