"""Reading TOML as people type it."""

import io
import re
import tomllib
import unicodedata

from maproom.engine.errors import InputError
from maproom.engine.game import Tables

MOST_CHARACTERS = 256 * 1024
MOST_DOTS_IN_A_LINE = 100

_TEXT = r'''"""[\s\S]*?(?:"""|\Z)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*'''
_TOKEN = re.compile(rf"{_TEXT}|(?P<words>\w[\w'-]*(?:[ \t]+\w[\w'-]*)*)")


def parse_toml(text: str) -> Tables:
    """An `InputError`'s text follows the name of the file."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"it is over the limit of {MOST_CHARACTERS // 1024} KB.")
    text = unicodedata.normalize("NFKC", text.removeprefix("\ufeff"))
    text = io.StringIO(text, newline=None).read()
    # tomllib needs memory by the square of a dotted key's depth.
    if any(line.count(".") > MOST_DOTS_IN_A_LINE for line in re.sub(_TEXT, "", text).split("\n")):
        raise InputError("its keys are nested too deeply.")
    try:
        return tomllib.loads(_TOKEN.sub(_quoted, text))
    except RecursionError:
        raise InputError("its values are nested too deeply.") from None
    except ValueError as error:
        reason = re.sub(r", column \d+", "", str(error))[:200]
        raise InputError(f"it is not valid TOML. {reason}.") from None


def _quoted(token: re.Match[str]) -> str:
    """People leave the quotes off names: `[zones.Western Germany]`, `owner = Italy`."""
    words = token["words"]
    if not words or not (words[0].isalpha() or " " in words):
        return token[0]
    return words.lower() if words.lower() in ("true", "false") else f'"{words}"'
