"""`maproom maps`: adding, listing and removing TripleA maps."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from maproom.cli.printing import JsonFlag, print_json

if TYPE_CHECKING:
    from maproom.games.axis_allies.maps.installed import AddedScenario

maps = typer.Typer(help="Add TripleA maps, to play Axis & Allies.")


@maps.command()
def add(
    path: Annotated[Path, typer.Argument(help="A map's folder or zip, or one of its game files.")],
    as_json: JsonFlag = False,
) -> None:
    """Install a TripleA map. Each of its games becomes a scenario."""
    from maproom.games import catalog
    from maproom.games.axis_allies.maps.adding import add_map
    from maproom.games.axis_allies.maps.downloads import downloaded
    from maproom.games.axis_allies.maps.sources import files_at

    if not path.exists():
        path = downloaded().get(str(path), path)
    addition = add_map(files_at(path), catalog.shipped_ids())
    for reason in addition.passed_over:
        print(f"Not added: {reason}", file=sys.stderr)
    _show(addition.scenarios, as_json)


@maps.command("list")
def list_maps(as_json: JsonFlag = False) -> None:
    """List the scenarios that were added, and the maps that TripleA has downloaded."""
    from maproom.games.axis_allies.maps import installed
    from maproom.games.axis_allies.maps.downloads import downloaded

    added = [label.summary for label in installed.labels()]
    _show(added, as_json)
    if not as_json and not added:
        print("No map has been added.")
    if not as_json and (found := downloaded()):
        print("\nTripleA has downloaded these. Add one with `maproom maps add NAME`.")
        print(*(f"  {name}" for name in found), sep="\n")


@maps.command()
def remove(scenario: Annotated[str, typer.Argument(help="See `maproom maps list`.")]) -> None:
    """Take an added scenario off the list. Games already started are kept, and still open."""
    from maproom.games.axis_allies.maps import installed

    installed.remove(scenario)


def _show(scenarios: list["AddedScenario"], as_json: bool) -> None:
    if as_json:
        print_json(scenarios)
        return
    for each in scenarios:
        print(f"{each.id}: {each.title}")
        print(f"  {each.territories} territories, {each.connections} connections.", end=" ")
        print("Not enforced:" if each.unsupported else "All its rules are enforced.")
        for name in each.unsupported:
            print(f"    {name}")
