"""A scenario's options, as they are typed."""

from maproom.engine.errors import InputError


def read_options(pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or ():
        if "=" not in pair:
            raise InputError(f"--option takes KEY=VALUE, not {pair!r}.")
    return dict(pair.split("=", 1) for pair in pairs or ())
