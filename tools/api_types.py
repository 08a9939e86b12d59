"""Writes the client's types from the server's structs: `python -m tools.api_types`."""

import importlib
import json
from pathlib import Path

from msgspec import Struct, inspect

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "web/src/api/types.ts"
HEADER = "// Written by `python -m tools.api_types` from the server's structs. Do not edit.\n"
SCALARS = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def bodies() -> list[type]:
    """The structs of each `server/*messages.py`, and any that it lists in `OTHER_BODIES`."""
    found: list[type] = []
    for path in sorted((ROOT / "src/maproom/server").glob("*messages.py")):
        module = importlib.import_module(f"maproom.server.{path.stem}")
        found += getattr(module, "OTHER_BODIES", ())
        found += (
            each
            for each in vars(module).values()
            if isinstance(each, type) and issubclass(each, Struct) and each.__struct_fields__
        )
    return found


def spell(kind: inspect.Type, structs: dict[str, inspect.StructType]) -> str:
    """A type in TypeScript. The structs that it names are added to `structs`."""
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__
            if structs.setdefault(name, kind).cls is not kind.cls:
                raise TypeError(f"Two structs are called {name}")
            return name
        case inspect.UnionType():
            return " | ".join(spell(each, structs) for each in kind.types)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.ListType() | inspect.VarTupleType():
            item = spell(kind.item_type, structs)
            return f"({item})[]" if " | " in item else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(spell(each, structs) for each in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {spell(kind.value_type, structs)}>"
    return SCALARS[type(kind)]


def interface(kind: inspect.StructType, structs: dict[str, inspect.StructType]) -> str:
    omits = kind.cls.__struct_config__.omit_defaults
    lines = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag_field else []
    for field in kind.fields:
        mark = "?" if omits and not field.required else ""
        lines.append(f"{field.encode_name}{mark}: {spell(field.type, structs)}")
    body = "".join(f"  {line};\n" for line in lines)
    return f"export interface {kind.cls.__name__} {{\n{body}}}\n"


def typescript() -> str:
    structs: dict[str, inspect.StructType] = {}
    for kind in inspect.multi_type_info(bodies()):
        spell(kind, structs)
    written: dict[str, str] = {}
    while names := structs.keys() - written.keys():
        written.update({name: interface(structs[name], structs) for name in names})
    return "\n".join([HEADER, *(written[name] for name in sorted(written))])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
