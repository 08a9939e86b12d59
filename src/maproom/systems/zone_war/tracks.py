"""The moves of a turn, and which of them are drawn as arrows."""

from collections.abc import Iterable

from msgspec import Struct

from maproom.engine.scene import Line


class Track(Struct, frozen=True):
    """A move made this turn."""

    nation: str
    path: tuple[str, ...]
    attack: bool


def arrows(
    tracks: Iterable[Track], contested: set[str], *, attacking: bool, regrouping: bool
) -> tuple[Line, ...]:
    """An arrow goes when its battle is over, and all have gone before units are placed."""
    return tuple(
        Line(track.path, "attack" if track.attack else "move", track.nation)
        for track in tracks
        if track.path[1:]
        and (attacking or (not track.attack if regrouping else track.path[-1] in contested))
    )
