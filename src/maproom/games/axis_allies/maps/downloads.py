"""The maps that TripleA has downloaded on this machine."""

from pathlib import Path


def downloaded() -> dict[str, Path]:
    """Each folder or zip, by its name. None is opened until it is added."""
    try:
        paths = sorted((Path.home() / "triplea" / "downloadedMaps").iterdir())
    except (OSError, RuntimeError):
        return {}
    return {
        path.name: path
        for path in paths
        if path.name.isprintable()
        and not path.name.startswith(".")
        and (path.is_dir() or path.suffix.lower() == ".zip")
    }
