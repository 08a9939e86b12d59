"""python -m tools.boards RECIPE NATURAL_EARTH"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import shapely

from tools.boards.atlas import PROVINCES, Atlas
from tools.boards.chart import draw_chart
from tools.boards.links import find_links
from tools.boards.mosaic import Contacts, contacts_of, tile
from tools.boards.output import write_board
from tools.boards.paint import paint
from tools.boards.projection import Projection
from tools.boards.recipe import Recipe, RecipeError, read_recipe

ROOT = Path(__file__).parents[2]


def build(recipe: Recipe, natural_earth: Path) -> None:
    projection = Projection(recipe.frame)
    atlas = Atlas(natural_earth, projection)
    shapes = tile(paint(recipe, atlas), recipe, projection)
    contacts = contacts_of(shapes)
    for doubt in doubts(recipe, contacts):
        print(doubt)
    links = find_links(recipe, contacts)
    chart = draw_chart(recipe, atlas, shapes, contacts, links)
    write_board(ROOT / recipe.frame.folder, recipe, chart, links)


def doubts(recipe: Recipe, contacts: Contacts) -> Iterator[str]:
    """Places where a player could not tell whether two zones touch."""
    for kind in (recipe.land, recipe.seas):
        corners: dict[tuple[float, ...], set[str]] = defaultdict(set)
        for pair, contact in contacts.items():
            if set(pair) <= kind.keys():
                if contact.length < 1.5 * recipe.frame.least_border:
                    yield f"Short border: {', '.join(pair)}"
                for corner in shapely.get_coordinates(contact.boundary):
                    corners[tuple(corner)].update(pair)
        for zones in corners.values():
            if len(zones) > 3:
                yield f"Meet at a corner: {', '.join(sorted(zones))}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.boards", description="Builds a board.")
    parser.add_argument("recipe", type=Path, help="a folder such as tools/boards/global_war")
    parser.add_argument("natural_earth", type=Path, help=f"the folder that holds {PROVINCES}")
    arguments = parser.parse_args()
    if not (arguments.natural_earth / PROVINCES).exists():
        parser.error(f"{arguments.natural_earth} does not hold {PROVINCES}")
    try:
        build(read_recipe(arguments.recipe), arguments.natural_earth)
    except RecipeError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
