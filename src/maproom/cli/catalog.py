"""`maproom scenarios` and `maproom rules`."""

import textwrap
from typing import Annotated

import typer

from maproom.cli.printing import JsonFlag, print_json, print_table


def scenarios(as_json: JsonFlag = False) -> None:
    """List the scenarios, with their seats and expansions."""
    from maproom.games import catalog

    if as_json:
        print_json(
            [
                {
                    "id": scenario.id,
                    "title": scenario.title,
                    "sides": list(scenario.sides),
                    "seats": [seat.id for seat in scenario.seats],
                    "expansions": [expansion.id for expansion in scenario.expansions],
                    "options": {setting.id: setting.choices for setting in scenario.settings},
                }
                for scenario in catalog.scenarios()
            ]
        )
        return
    print_table(
        ("Scenario", "Title", "Seats", "Expansions"),
        (
            (
                scenario.id,
                scenario.title,
                ", ".join(seat.id for seat in scenario.seats),
                ", ".join(e.id + " (on)" * e.default for e in scenario.expansions),
            )
            for scenario in catalog.scenarios()
        ),
    )


def rules(
    query: Annotated[list[str] | None, typer.Argument(help="A rule's id, or words.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Look rules up, each with its standing."""
    from maproom.engine.rules import find_rules
    from maproom.games import catalog

    words = " ".join(query or ())
    found = find_rules(catalog.rules().values(), words)
    if as_json:
        print_json(found)
        return
    for rule in found:
        print(f"{rule.id}  {rule.title} ({rule.standing})")
        print(textwrap.indent(textwrap.fill(rule.text, 76), "    "), end="\n\n")
    if not found:
        print(f"No rule mentions {words!r}.")
