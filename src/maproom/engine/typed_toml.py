"""Reading TOML as people type it."""

import io
import json
import re
import tomllib
import unicodedata
from typing import Any

from maproom.engine.errors import InputError

MOST_CHARACTERS = 256 * 1024
MOST_DOTS_IN_A_LINE = 100

_TEXT = r'''"""[\s\S]*?(?:"""|\Z)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*'''
_CURLY = r"[\u201c-\u201e][^\u201c-\u201e\n]*[\u201c\u201d]|\u2018[^\u2018\u2019\n]*\u2019"
_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)
_TOKEN = re.compile(rf"{_TEXT}|(?P<curly>{_CURLY})|(?P<words>\w[\w'-]*(?:[ \t]+\w[\w'-]*)*)")


def parse_toml(text: str) -> dict[str, Any]:
    """An `InputError`'s text follows the name of the file."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"it is over the limit of {MOST_CHARACTERS // 1024} KB.")
    text = unicodedata.normalize("NFKC", text.removeprefix("\ufeff"))
    text = io.StringIO(text, newline=None).read()
    text = _FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)
    if text.startswith("{\\rtf"):
        raise InputError("it is rich text. Save it as plain text.")
    lines = text.split("\n")
    text = _TOKEN.sub(_quoted, text)
    # tomllib needs memory by the square of a dotted key's depth.
    if any(line.count(".") > MOST_DOTS_IN_A_LINE for line in re.sub(_TEXT, "", text).split("\n")):
        raise InputError("its keys are nested too deeply.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError("its values are nested too deeply.") from None
    except ValueError as error:
        reason = re.sub(r", column \d+", "", str(error))[:200]
        number = re.search(r"at line (\d+)", reason)
        line = f": {lines[int(number[1]) - 1].strip()[:60]!r}" if number else ""
        raise InputError(f"it is not valid TOML. {reason}{line}.") from None


def _quoted(token: re.Match[str]) -> str:
    """People leave the quotes off names: `[zones.Western Germany]`, `owner = Italy`.

    And their editors curl the quotes that they do type.
    """
    if token["curly"]:
        return json.dumps(token[0][1:-1], ensure_ascii=False)
    words = token["words"]
    if not words or not (words[0].isalpha() or " " in words):
        return token[0]
    return words.lower() if words.lower() in ("true", "false") else f'"{words}"'
