"""Natural Earth's provinces and rivers, projected onto the sheet."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

import shapefile
import shapely
from shapely.affinity import translate
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from tools.boards.projection import Projection
from tools.boards.recipe import RecipeError

PROVINCES = "cultural/ne_10m_admin_1_states_provinces_lakes.shp"
RIVERS = "physical/ne_50m_rivers_lake_centerlines.shp"


class Atlas:
    def __init__(self, folder: Path, projection: Projection) -> None:
        self.folder = folder
        self.projection = projection
        self._index: dict[tuple[str, str], list[int]] = defaultdict(list)
        outlines = []
        with shapefile.Reader(folder / PROVINCES) as reader:
            for number, entry in enumerate(
                reader.iterShapeRecords(fields=["adm0_a3", "name", "region"])
            ):
                country = entry.record["adm0_a3"]
                for name in {"", entry.record["name"], entry.record["region"]}:
                    self._index[country, name].append(number)
                outlines.append(shape(entry.shape))
        simple = shapely.coverage_simplify(outlines, 0.02)
        self._provinces = [
            self._place(shapely.make_valid(each, method="structure")) for each in simple
        ]

    @cached_property
    def land(self) -> BaseGeometry:
        return shapely.union_all([self.take(country) for country, name in self._index if not name])

    def take(self, text: str) -> BaseGeometry:
        if text == "*":
            return self.land
        numbers = []
        for clause in text.split(";"):
            country, _, names = clause.strip().partition("/")
            for name in map(str.strip, names.split(",")):
                if (country, name) not in self._index:
                    raise RecipeError(f'Natural Earth has no "{country}/{name}"')
                numbers += self._index[country, name]
        return shapely.union_all([self._provinces[number] for number in numbers])

    def rivers(self, names: set[str]) -> BaseGeometry:
        with shapefile.Reader(self.folder / RIVERS, encodingErrors="replace") as reader:
            found = [each for each in reader.iterShapeRecords() if each.record["name"] in names]
        if missing := names - {each.record["name"] for each in found}:
            raise RecipeError(f"Natural Earth has no river {', '.join(sorted(missing))}")
        return shapely.union_all(
            [self._place(shape(each.shape)) for each in found if each.shape.points]
        )

    def _place(self, outline: BaseGeometry) -> BaseGeometry:
        """The frame may run past the 180th meridian, so each lap of the globe is tried."""
        frame = self.projection.frame
        window = shapely.box(frame.west, frame.south, frame.east, frame.north)
        west, _, east, _ = outline.bounds
        pieces = [
            self.projection.shape(translate(outline, lap) & window)
            for lap in (-360, 0, 360)
            if west + lap < frame.east and east + lap > frame.west
        ]
        return shapely.union_all(shapely.make_valid(pieces, method="structure") if pieces else [])
