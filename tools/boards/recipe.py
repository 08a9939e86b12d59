"""What a recipe may say. Places are degrees east and north; sizes are chart units."""

import tomllib
from pathlib import Path
from typing import Any, Literal

import msgspec

Place = tuple[float, float]


class RecipeError(Exception):
    """A recipe asks for something that cannot be drawn."""


class Part(msgspec.Struct, forbid_unknown_fields=True):
    """A table of a recipe, in which a misspelt key is an error."""


class Lens(Part):
    """Enlarges or shrinks an ellipse, fading out beyond its radii (in degrees)."""

    at: Place
    radii: Place
    zoom: float
    stiffness: float = 1.0  # a stiff area keeps its shape, and a slack one takes up the strain


class Frame(Part):
    id: str
    folder: str  # of the output, from the repository's root
    west: float
    east: float
    south: float
    north: float
    width: int
    height: int | None = None
    projection: Literal["miller", "mercator"] = "miller"
    lenses: list[Lens] = []
    detail: float = 4.5  # wiggles smaller than this are smoothed away
    least_island: float = 260  # by area
    least_lake: float = 2500  # by area
    least_border: float = 18  # shorter contacts are closed to a point
    least_room: float = 26  # the radius to which islets are fattened
    standing: str = "house"

    @property
    def wrap(self) -> bool:
        return self.east - self.west == 360


class Stroke(Part):
    """One stroke of paint: what `take`, `within` and `disc` have in common."""

    take: str = ""  # "AUT; DEU/Bayern, Hessen; FRA/Bretagne", or "*" for all land
    within: str = ""  # "lon lat, lon lat, ...": an outline, or two corners of a box
    straight: bool = False  # `within` is ruled, where otherwise it wanders like a frontier
    disc: tuple[float, float, float] | None = None  # lon, lat, radius
    size: float | None = None  # an islet: its longer side is enlarged to this
    at: Place | None = None  # where an islet is moved to
    fatten: float = 0


Strokes = str | Stroke | list[str | Stroke]


class Sea(Part):
    within: str
    ruled: bool = False  # `within` is in chart units, so that its lines are straight on the sheet
    name: str = ""
    scattered: bool = False  # keeps pieces that do not touch, as a chain of lakes must


class Channel(Part):
    """Water cut through the land, so that a narrow strait shows."""

    along: str
    width: float


class River(Part):
    courses: list[str] = []  # names in Natural Earth's rivers
    across: list[str] = []  # "zone neighbour neighbour ...": they lie across it from the zone
    joins: list[str] = []  # "zone zone zone ...": a navigable chain


class Passage(Part):
    seas: tuple[str, str]
    canal: str = ""  # its course, to be drawn


class Caption(Part):
    text: str
    at: Place
    size: int


class Recipe(Part):
    frame: Frame
    land: dict[str, Strokes]  # painted in order: a later zone covers an earlier one
    seas: dict[str, Sea] = {}  # likewise, beneath all land
    wastes: dict[str, Stroke] = {}  # land that is no zone, painted last
    channels: dict[str, Channel] = {}
    passages: dict[str, Passage] = {}
    rivers: dict[str, River] = {}
    railways: dict[str, str] = {}  # "zone zone zone ...": a chain
    stations: dict[str, Place] = {}  # where a zone's railways meet, if not at its anchor
    impassable: dict[str, list[str]] = {}  # "zone neighbour neighbour ..."
    approaches: dict[str, list[str]] = {}  # by terrain: "zone entered-from entered-from ..."
    captions: list[Caption] = []


def read_recipe(folder: Path) -> Recipe:
    """Merges the folder's TOML files in the order of their names."""
    merged: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        for key, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
            merged[key] = merged.get(key, {}) | table if isinstance(table, dict) else table
    try:
        return msgspec.convert(merged, Recipe)
    except msgspec.ValidationError as error:
        raise RecipeError(f"{folder}: {error}") from error


def strokes_of(entry: Strokes) -> list[Stroke]:
    entries = entry if isinstance(entry, list) else [entry]
    return [Stroke(take=each) if isinstance(each, str) else each for each in entries]


def places(text: str) -> list[Place]:
    try:
        return [(float(lon), float(lat)) for lon, lat in map(str.split, text.split(","))]
    except ValueError as error:
        raise RecipeError(f'Expected "lon lat, lon lat, ...", not "{text}"') from error
