"""Maproom: a table for WWII grand-strategy board games that knows the rules.

Begin with `maproom.start("europe-1941")`. docs/python.md is the manual.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from maproom.api import *  # noqa: F403


# The command line imports this package too, so nothing is loaded until it is asked for.
def __getattr__(name: str) -> Any:
    from importlib import import_module, util  # noqa: PLC0415

    is_module = util.find_spec(f"{__name__}.{name}") is not None
    if not is_module and (name == "__all__" or not name.startswith("_")):
        api = import_module("maproom.api")
        if name in ("__all__", *api.__all__):
            return getattr(api, name)
    raise AttributeError(f"module 'maproom' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__getattr__("__all__"))
