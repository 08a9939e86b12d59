"""The form as a tree of fields, which the browser draws and which checks what is typed."""

import re
from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.names import id_for, plain
from maproom.games.gathering_storm.transition.form import Form
from maproom.games.gathering_storm.transition.values import Book

TAG = "event"
MOST_ROWS = 2000
TRACK_NAMES = {"russo-german": "Russo-German", "us-axis": "US-Axis", "us-japanese": "US-Japanese"}
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class FormField(Struct, frozen=True, omit_defaults=True):
    key: str
    label: str
    kind: Literal["number", "tick", "choice", "group", "list"]
    required: bool = False
    default: Any = None
    least: int = 0
    most: int = 0
    choices: dict[str, str] = {}
    fields: tuple["FormField", ...] = ()
    """A group's fields; or a group for each kind of row in a list, keyed by its `event`."""


def form_fields(book: Book) -> FormField:
    return _field(book, "", inspect.type_info(Form))


def _field(book: Book, key: str, kind: inspect.Type, label: str = "") -> FormField:
    names: dict[str, str] = {}
    if isinstance(kind, inspect.Metadata):
        label = (kind.extra_json_schema or {}).get("title", label)
        names, kind = book.choices.get((kind.extra or {}).get("choices", ""), {}), kind.type
    match kind:
        case inspect.IntType():
            return FormField(key, label, "number", default=0, least=kind.ge or 0, most=kind.le or 0)
        case inspect.BoolType():
            return FormField(key, label, "tick", default=False)
        case inspect.LiteralType():
            names = {each: _spoken(each) for each in sorted(map(str, kind.values))}
        case inspect.DictType():
            each = tuple(_field(book, id_, kind.value_type, name) for id_, name in names.items())
            return FormField(key, label, "group", fields=each)
        case inspect.StructType():
            members = tuple(_member(book, member) for member in kind.fields)
            return FormField(key, label, "group", fields=members)
        case inspect.ListType():
            item = kind.item_type
            rows = item.types if isinstance(item, inspect.UnionType) else (item,)
            return FormField(key, label, "list", fields=tuple(_row(book, row) for row in rows))
    return FormField(key, label, "choice", choices=names)


def _spoken(choice: str) -> str:
    return TRACK_NAMES.get(choice) or choice.replace("-", " ").capitalize()


def _member(book: Book, member: inspect.Field) -> FormField:
    field = replace(_field(book, member.name, member.type), required=member.required)
    return field if member.default is msgspec.NODEFAULT else replace(field, default=member.default)


def _row(book: Book, row: inspect.Type) -> FormField:
    assert isinstance(row, inspect.StructType)
    return _field(book, str(row.tag or ""), row, row.cls.__doc__ or "")


def read_form(book: Book, typed: object) -> Form:
    """A form from plain data, however its names are cased and spaced."""
    return msgspec.convert(_tidy(form_fields(book), typed, ""), Form)


def _tidy(field: FormField, typed: Any, place: str) -> Any:
    if field.kind == "group":
        return _tidy_group(field, typed, place)
    if field.kind == "list":
        if not isinstance(typed, list) or len(typed) > MOST_ROWS:
            raise _fault(place, f"this is a list of up to {MOST_ROWS}, each under [[{place}]].")
        return [_tidy_row(field, row, f"{place} {at}") for at, row in enumerate(typed, 1)]
    text = str(typed).strip()
    if field.kind == "choice":
        return _spelt("choice", text, field.choices, place)
    if field.kind == "tick":
        if text.lower() not in TRUTHS:
            raise _fault(place, f"{text[:40]!r} is not true or false.")
        return TRUTHS[text.lower()]
    whole = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0)?", text)
    if not whole or not field.least <= int(whole[1]) <= field.most:
        raise _fault(
            place, f"{text[:40]!r} is not a whole number from {field.least} to {field.most}."
        )
    return int(whole[1])


def _tidy_group(group: FormField, typed: Any, place: str) -> dict[str, Any]:
    if not isinstance(typed, dict):
        raise _fault(place, "this is a table of fields, not one value.")
    fields, tidy = {field.key: field for field in group.fields}, {}
    labels = {key: field.label for key, field in fields.items()}
    for name, value in typed.items():
        key = _spelt("field", name, labels, place)
        if key in tidy:
            raise _fault(place, f"{key} is given twice.")
        tidy[key] = _tidy(fields[key], value, f"{place}.{key}".lstrip("."))
    for key, field in fields.items():
        if field.required and key not in tidy:
            raise _fault(place, f"{key} is missing.")
    return tidy


def _tidy_row(rows: FormField, typed: Any, place: str) -> dict[str, Any]:
    kinds = {row.key: row for row in rows.fields}
    if "" in kinds or not isinstance(typed, dict):
        return _tidy_group(rows.fields[0], typed, place)
    tag = next((name for name in typed if plain(name) == TAG), None)
    if tag is None:
        raise _fault(place, f"{TAG} is missing.")
    kind = _spelt(TAG, str(typed[tag]), {key: row.label for key, row in kinds.items()}, place)
    rest = {name: value for name, value in typed.items() if name != tag}
    return {TAG: kind, **_tidy_group(kinds[kind], rest, place)}


def _spelt(what: str, typed: str, names: dict[str, str], place: str) -> str:
    try:
        return id_for(what, re.sub("(?i)autumn", "fall", typed), names)
    except InputError as error:
        raise _fault(place, str(error)) from None


def _fault(place: str, fault: str) -> InputError:
    return InputError(f"In the form, at {place}: {fault}" if place else f"In the form: {fault}")
