"""Names as people type them: in any case and spacing, with or without accents and plurals."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from maproom.engine.errors import AmbiguousNameError, unknown
from maproom.engine.wording import listed


def id_for(what: str, typed: str, titles: Mapping[str, str]) -> str:
    """The id that is meant, by itself or by its title. `what` is for the error."""
    if typed in titles:
        return typed
    for spell in plain, _singular:
        wanted = spell(typed)
        found = [id for id in titles if spell(id) == wanted] or [
            id for id, title in titles.items() if spell(title) == wanted
        ]
        if wanted and len(found) == 1:
            return found[0]
        if wanted and found:
            raise AmbiguousNameError(f"{typed[:80]!r} could be {listed(sorted(found)[:8], 'or')}.")
    raise unknown(what, typed, titles)


@lru_cache(maxsize=8192)
def plain(name: str) -> str:
    """Its letters and digits. A sign or a gap between digits stays: -1.5 is not 15."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("&", "and").strip()
    marked = re.sub(r"^-(?=\d)|(?<=\d)[\W_]+(?=\d)", "\0", letters)
    return "".join(each for each in marked if each.isalnum() or each == "\0")


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def _singular(name: str) -> str:
    """Both names are cut alike, so it need not be good English."""
    return re.sub(r"(?<=\D)(?:ies|es|[esy])$", "", plain(name))
