"""The form as a TOML file, and the sheet as CSV."""

import csv
import io
import json
from collections.abc import Iterator
from typing import Any

import msgspec

from maproom.engine.errors import InputError
from maproom.engine.typed_toml import parse_toml
from maproom.games.gathering_storm.transition.fields import TAG, FormField, form_fields, read_form
from maproom.games.gathering_storm.transition.figures import Figure
from maproom.games.gathering_storm.transition.form import Form
from maproom.games.gathering_storm.transition.values import Book

HEAD = (
    "# How a game of Gathering Storm ended. `maproom transition THIS_FILE` gives the start sheet."
)
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
MOST_CHOICES_LISTED = 6


def parse_form(book: Book, text: str) -> Form:
    try:
        typed = parse_toml(text)
    except InputError as error:
        raise InputError(f"The form cannot be read: {error}") from None
    return read_form(book, typed)


def form_text(book: Book, form: Form) -> str:
    """Every field is written, so that the file can be filled in."""
    return "\n".join([HEAD, *_lines(form_fields(book), msgspec.to_builtins(form), "")]) + "\n"


def _lines(group: FormField, values: dict[str, Any], path: str) -> Iterator[str]:
    for field in group.fields:
        if not field.fields:
            line = f"{field.key} = {json.dumps(values.get(field.key, field.default))}"
            yield f"{line:40}# {note}" if (note := _note(field)) else line
    for field in group.fields:
        if field.kind == "group":
            yield f"\n[{path}{field.key}]  # {field.label}"
            yield from _lines(field, values[field.key], f"{path}{field.key}.")
        elif field.kind == "list":
            yield from _rows(field, values[field.key], f"{path}{field.key}")


def _note(field: FormField) -> str:
    if 0 < len(field.choices) <= MOST_CHOICES_LISTED:
        return ", ".join(field.choices)
    plain = field.label.lower().replace(" ", "_").replace("-", "_") == field.key.replace("-", "_")
    return "" if plain else field.label


def _rows(field: FormField, rows: list[dict[str, Any]], path: str) -> Iterator[str]:
    yield f"\n# {field.label}: a [[{path}]] table for each, with"
    for kind in field.fields:
        tag = f'{TAG} = "{kind.key}", ' if kind.key else ""
        yield f"#   {tag}{', '.join(each.key for each in kind.fields)}"
    for row in rows:
        yield f"[[{path}]]"
        yield from (f"{key} = {json.dumps(value)}" for key, value in row.items())


def csv_text(figures: list[Figure]) -> str:
    """Numbers stay numbers. Text that a spreadsheet would run is marked as text."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(Figure.__struct_fields__)
    for figure in figures:
        writer.writerow(map(_cell, msgspec.structs.astuple(figure)))
    return out.getvalue()


def _cell(value: int | str) -> int | str:
    runs = isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS)
    return f"'{value}" if runs else value
